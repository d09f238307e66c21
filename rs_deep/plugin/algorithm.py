"""What every algorithm shares. A subclass names itself, lists its parameters and makes one call to the core."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputDefinition,
)
from qgis.PyQt.QtCore import QCoreApplication, QThread
from qgis.PyQt.QtGui import QIcon

from rs_deep import compute
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.packages import require
from rs_deep.paths import RESOURCES
from rs_deep.plugin import project_models
from rs_deep.plugin.destinations import Destinations
from rs_deep.plugin.missing import tell_of_missing_module
from rs_deep.plugin.settings import compute_limits
from rs_deep.plugin.values import Values


def icon_path(name: str) -> str:
    return str(RESOURCES / "icons" / f"{name}.svg")


class Algorithm(QgsProcessingAlgorithm):
    """The id is the name of the subclass's module. Subclasses also give displayName, shortHelpString and tags."""

    GROUP = "tools"  # or "water", "scenes", "pixels", "hyperspectral"
    NEEDS: tuple[str, ...] = ("onnxruntime",)  # modules that every run imports
    LISTS_BANDS = False  # whether BANDS may begin with the numbers of the bands to use

    def define(self) -> Iterable[Any]:
        """The parameters, and the outputs that are not files, in the dialog's order."""
        raise NotImplementedError

    def check(self, values: Values) -> None:
        """Raise `RsDeepError` for a mistake that shows before the run. On the main thread: read no pixels."""

    def work(self, values: Values, feedback: Feedback) -> dict[str, Any]:
        """Do the work, on a background thread. Returns the outputs that are not files."""
        raise NotImplementedError

    def name(self) -> str:
        return type(self).__module__.rpartition(".")[2]

    def groupId(self) -> str:
        return self.GROUP

    def group(self) -> str:
        names = {"water": tr("Water and floods"), "scenes": tr("Scenes"), "hyperspectral": tr("Hyperspectral")}
        names["pixels"] = tr("Land cover")
        return names.get(self.GROUP, tr("Tools"))

    def search_words(self, translated: str, english: str) -> list[str]:
        """Tags from two lists with commas. The second holds in every language, since manuals and courses use it."""
        return list(dict.fromkeys(f"{translated},{english}".split(",")))

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def svgIconPath(self) -> str:
        return icon_path(self.name())

    def createInstance(self) -> Algorithm:
        return type(self)()

    def createCustomParametersWidget(self, parent: Any = None) -> Any:
        if self.parameterDefinition("BANDS") is None:
            return None
        from rs_deep.plugin.dialog import make_dialog

        return make_dialog(self.create(), parent)

    def differences(self) -> str:
        """The function of `reading.differences` by which the job tells whether a doubt matters."""
        return {"water": "in_water", "scenes": "in_colour"}.get(self.GROUP, "in_units")

    def model_job(self) -> str:
        """The job in the card of the models that it takes or trains; empty for others' models."""
        return {"pixels": "hyperspectral", "tools": ""}.get(self.GROUP, self.GROUP)

    def preprocessParameters(self, parameters: dict[str, Any]) -> dict[str, Any]:
        """Only dialogs call this, so the history has what it adds."""
        if self.parameterDefinition("RESOLUTION") is None:
            return parameters
        from rs_deep.plugin.basemap import with_view

        return with_view(self, parameters)

    def initAlgorithm(self, configuration: Any = None) -> None:
        for item in self.define():
            if isinstance(item, QgsProcessingOutputDefinition):
                self.addOutput(item)
            else:
                self.addParameter(item)

    def checkParameterValues(self, parameters: dict[str, Any], context: QgsProcessingContext) -> tuple[bool, str]:
        acceptable, message = super().checkParameterValues(parameters, context)
        if not acceptable:
            return False, message
        try:
            self.check(Values(self, parameters, context))
        except RsDeepError as error:
            return False, str(error)
        return True, ""

    def prepareAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> bool:
        # An exception here would reach a script as "There were errors executing the algorithm", so it waits.
        self._failure: RsDeepError | None = None
        try:
            self._limits = compute_limits()
            self._destinations = Destinations(self, parameters, context)
            self._values = Values(self, parameters, context, self._destinations.paths)
        except RsDeepError as error:
            self._failure = error
        return True

    def processAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        from rs_deep.gdal_errors import gdal_errors

        try:
            if self._failure:
                raise self._failure
            self.check(self._values)
            require(*self.NEEDS)
            log = _Feedback(feedback or QgsProcessingFeedback())
            with gdal_errors(), compute.using(**self._limits), self._values.running(log):
                results = self.work(self._values, log)
                return {**self._destinations.results(), **results}
        except RsDeepError as error:
            tell_of_missing_module(error)
            raise QgsProcessingException(str(error)) from None
        finally:
            if session := sys.modules.get("rs_deep.models.session"):
                session.release_sessions()

    def postProcessAlgorithm(self, context: QgsProcessingContext, feedback: QgsProcessingFeedback) -> dict[str, Any]:
        self._destinations.reload_earlier_layers(context)
        self._destinations.style_when_loaded(context, self._values.input_name)
        for definition in self.destinationParameterDefinitions() if context.project() else ():
            path = self._destinations.paths.get(definition.name())
            if path and definition.defaultFileExtension() == "onnx" and _is_main_thread():
                project_models.remember(context.project(), self.model_job(), path)
        return {}


def _is_main_thread() -> bool:
    """The steps of a Processing model may end on another, which must not change the project."""
    return QThread.currentThread() == QCoreApplication.instance().thread()


class _Feedback(Feedback):
    def __init__(self, feedback: QgsProcessingFeedback) -> None:
        self._feedback = feedback

    def info(self, text: str) -> None:
        self._feedback.pushInfo(text)

    def warn(self, text: str) -> None:
        self._feedback.pushWarning(text)

    def progress(self, fraction: float) -> None:
        self._feedback.setProgress(100 * fraction)

    def cancelled(self) -> bool:
        return self._feedback.isCanceled()
