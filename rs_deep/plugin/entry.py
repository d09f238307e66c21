"""What QGIS calls to load and unload the plugin."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsApplication

from rs_deep.plugin import settings
from rs_deep.plugin.provider import Provider


class Plugin:
    def __init__(self, iface: Any) -> None:
        self._iface = iface
        self._provider: Provider | None = None

    def initProcessing(self) -> None:
        if self._provider is None:
            self._provider = Provider()
            QgsApplication.processingRegistry().addProvider(self._provider)

    def initGui(self) -> None:
        self.initProcessing()
        settings.add_to_options(self._provider)

    def unload(self) -> None:
        settings.remove_from_options()
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider("rsdeep")
            self._provider = None
