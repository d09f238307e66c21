"""The threads, the memory and the device, under Settings > Options > Processing > Providers."""

from __future__ import annotations

import os
from typing import Any

from qgis.core import QgsProcessingProvider, QgsSettings

from rs_deep.compute import DEVICES, MEMORY_MB
from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr

_THREADS, _MEMORY, _DEVICE = "RSDEEP_THREADS", "RSDEEP_MEMORY_MB", "RSDEEP_DEVICE"
_added: list[str] = []


def compute_limits() -> dict[str, Any]:
    """Arguments for `compute.using`. An environment variable of a setting's name comes before the setting."""
    threads, memory, device = (
        os.environ.get(name) or QgsSettings().value(f"Processing/Configuration/{name}", default)
        for name, default in ((_THREADS, 0), (_MEMORY, MEMORY_MB), (_DEVICE, "auto"))
    )
    for name, value in ((_THREADS, threads), (_MEMORY, memory)):
        if not str(value).isdecimal():
            raise RsDeepError(tr("The setting {name} must be a whole number.").format(name=name))
    # The options page stores the position in its list.
    by_position = {str(position): name for position, name in enumerate(DEVICES)}
    device = by_position.get(str(device), str(device).lower())
    return {"threads": int(threads), "memory_mb": int(memory), "device": device}


def add_to_options(provider: QgsProcessingProvider) -> None:
    from processing.core.ProcessingConfig import ProcessingConfig, Setting

    group = provider.name()
    ProcessingConfig.settingIcons[group] = provider.icon()
    for setting in (
        Setting(group, _THREADS, tr("Threads (0 for one a core)"), 0, valuetype=Setting.INT),
        Setting(group, _MEMORY, tr("Memory for a run (MB)"), MEMORY_MB, valuetype=Setting.INT),
        Setting(group, _DEVICE, tr("Device"), DEVICES[0], valuetype=Setting.SELECTION, options=list(DEVICES)),
    ):
        ProcessingConfig.addSetting(setting)
        setting.read()
        _added.append(setting.name)


def remove_from_options() -> None:
    while _added:
        from processing.core.ProcessingConfig import ProcessingConfig

        ProcessingConfig.removeSetting(_added.pop())
