"""What QGIS calls to load and unload the plugin."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsApplication

from rs_deep.plugin import settings
from rs_deep.plugin.installer.folder import activate
from rs_deep.plugin.missing import ON_MISSING_MODULE
from rs_deep.plugin.provider import Provider
from rs_deep.plugin.translator import load_translation


class Plugin:
    def __init__(self, iface: Any) -> None:
        self._iface = iface
        self._provider: Provider | None = None
        self._offer: Any = None
        self._teach: Any = None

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
        from rs_deep.plugin.teach.button import TeachButton

        self.initProcessing()
        settings.add_to_options(self._provider)
        self._offer = Offer(self._iface.messageBar())
        ON_MISSING_MODULE.append(self._offer.needed.emit)
        self._offer.at_start()
        self._teach = TeachButton(self._iface)

    def unload(self) -> None:
        ON_MISSING_MODULE.clear()
        if self._teach is not None:
            self._teach.remove()
            self._teach = None
        if self._offer is not None:
            self._offer.close()
        settings.remove_from_options()
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider("rsdeep")
            self._provider = None
