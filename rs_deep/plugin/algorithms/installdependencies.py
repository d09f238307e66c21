"""Install the Python packages that QGIS does not bring."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from qgis.core import QgsProcessingOutputString

from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin import parameters
from rs_deep.plugin.algorithm import Algorithm
from rs_deep.plugin.installer.folder import SETS, packages_folder, purposes
from rs_deep.plugin.values import Values


class InstallDependencies(Algorithm):
    NEEDS = ()

    def displayName(self) -> str:
        return tr("Install dependencies")

    def shortHelpString(self) -> str:
        return tr(
            "You need an internet connection, and no administrator. You get the Python packages that RS Deep uses, "
            "in your QGIS profile and ready without a restart. Nothing that QGIS brings is changed."
        )

    def tags(self) -> list[str]:
        return self.search_words(
            tr("install,setup,packages,pip,onnxruntime,torch"), "missing,module,requirements,sklearn"
        )

    def define(self) -> Iterable[Any]:
        yield parameters.choice("PACKAGES", tr("Packages for"), purposes())
        yield QgsProcessingOutputString("INSTALLED", tr("Installed packages"))

    def work(self, values: Values, feedback: Feedback) -> dict[str, Any]:
        from rs_deep.plugin.installer.install import install

        installed = install(SETS[values["PACKAGES"]], feedback)
        if installed:
            feedback.info(tr("The packages are in {folder}.").format(folder=packages_folder()))
        else:
            feedback.info(tr("Everything is installed already."))
        return {"INSTALLED": " ".join(installed)}
