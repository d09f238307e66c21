"""What QGIS calls to load and unload the plugin."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsApplication

from rs_deep.plugin import settings
from rs_deep.plugin.algorithm import ON_MISSING_MODULE
from rs_deep.plugin.installer.folder import activate
from rs_deep.plugin.provider import Provider
from rs_deep.plugin.translator import load_translation


class Plugin:
    def __init__(self, iface: Any) -> None:
        self._iface = iface
        self._provider: Provider | None = None
        self._offer: Any = None

    def initProcessing(self) -> None:
        if self._provider is None:
            activate()
            load_translation()
            self._provider = Provider()
            QgsApplication.processingRegistry().addProvider(self._provider)
            self._provider.add_examples()
            self._provider.algorithmsLoaded.emit()

    def initGui(self) -> None:
        from rs_deep.plugin.installer.offer import Offer

        self.initProcessing()
        settings.add_to_options(self._provider)
        self._offer = Offer(self._iface.messageBar())
        ON_MISSING_MODULE.append(self._offer.needed.emit)
        self._offer.at_start()

    def unload(self) -> None:
        ON_MISSING_MODULE.clear()
        if self._offer is not None:
            self._offer.close()
        settings.remove_from_options()
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider("rsdeep")
            self._provider = None
