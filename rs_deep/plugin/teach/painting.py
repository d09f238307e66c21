"""The page for painting: it passes strokes to the labels, labels to the preview, and both to the algorithms."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from html import escape
from pathlib import Path
from typing import Any

from qgis.core import Qgis, QgsGeometry, QgsProcessingOutputLayerDefinition, QgsProject, QgsSettings
from qgis.PyQt.QtCore import QDir, QTimer
from qgis.PyQt.QtWidgets import QFileDialog

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr
from rs_deep.plugin import project_models
from rs_deep.plugin.background import Background
from rs_deep.plugin.imagery import likely_imagery
from rs_deep.plugin.teach.brush import Brush
from rs_deep.plugin.teach.class_list import on_key
from rs_deep.plugin.teach.form import Form
from rs_deep.plugin.teach.jobs import jobs
from rs_deep.plugin.teach.lesson import Lesson
from rs_deep.plugin.teach.overlay import Overlay
from rs_deep.plugin.teach.run import Run

_SETTLING_MS = 200  # after the view has moved
_LAST_FOLDER = "Processing/LastOutputPath"


class PaintPage(Form):
    def __init__(self, iface: Any) -> None:
        super().__init__()
        self._iface, self._canvas, self._jobs, self._is_active = iface, iface.mapCanvas(), jobs(), False
        self.lesson: Lesson | None = None
        self._saved = "", False  # the name of the last run's file, and whether it is a map
        self.brush, self.overlay = Brush(self._canvas), Overlay(self._canvas, self)
        self._background, self._run, self._wait = Background(self), Run(self), QTimer(self)
        self._wait.setSingleShot(True)
        self._undo_key = on_key(self, "Ctrl+Z", self.undo.click)
        self.job.addItems([job.title for job in self._jobs])
        self.overlay.set_opacity(self.opacity.value())
        if layer := likely_imagery(iface.activeLayer()):
            self.imagery.setLayer(layer)
        self._connect()
        self._update()

    @property
    def is_busy(self) -> bool:
        return self._wait.isActive() or self._background.is_busy or self._run.is_busy

    def set_active(self, is_active: bool) -> None:
        if is_active != self._is_active:
            self._is_active = is_active
            self._begin()

    def shut(self) -> None:
        for signal, slot in self._outside:
            signal.disconnect(slot)
        self._background.shut()
        self._run.shut()
        self.brush.deleteLater()

    def _connect(self) -> None:
        self._outside = [
            (self._canvas.extentsChanged, self._moved),
            (self._canvas.destinationCrsChanged, self._begin),
            (self._canvas.mapToolSet, self._update),
            (QgsProject.instance().layersRemoved, self._layers_removed),
        ]
        for signal, slot in (
            *self._outside,
            (self.imagery.layerChanged, self._begin),
            (self.job.currentIndexChanged, self._begin),
            (self.bands.editingFinished, self._configure),
            (self.model.activated, self._configure),
            (self.classes.picked, partial(self._set_painting, True)),
            (self.classes.added, lambda name: self._with_lesson(lambda own: own.labels.add_class(name))),
            (self.classes.renamed, lambda *names: self._with_lesson(lambda own: own.labels.rename_class(*names))),
            (self.classes.removed, lambda name: self._with_lesson(lambda own: own.labels.remove_class(name))),
            (self.undo.clicked, lambda: self._with_lesson(lambda own: own.labels.undo())),
            (self.map_all.clicked, lambda: self._with_lesson(lambda own: self._start(own, own.job.map))),
            (self.save_model.clicked, lambda: self._with_lesson(lambda own: self._start(own, own.job.model))),
            (self.save_view.clicked, lambda: self._with_lesson(self._save_view)),
            (self._wait.timeout, lambda: self._with_lesson(self._sketch)),
            (self.painting.clicked, self._set_painting),
            (self.brush.painted, self._stroke),
            (self.brush_width.valueChanged, self._update),
            (self.opacity.valueChanged, self.overlay.set_opacity),
            (self.doubt.toggled, self.overlay.set_doubting),
            (self.cancel.clicked, self._run.cancel),
            (self._background.failed, self._failed),
            (self._background.progressed, self._preview_progressed),
            (self._run.progressed, self._show_progress),
            (self._run.ended, self._ended),
        ):
            signal.connect(slot)

    def _begin(self) -> None:
        """The page, the layer or the job has changed."""
        self._background.cancel()
        self.overlay.show(None)
        layer, job, old = self.imagery.currentLayer(), self._jobs[self.job.currentIndex()], self.lesson
        if layer is None or not layer.isValid():
            self.lesson = None
        elif not (old and old.imagery_id == layer.id() and old.job is job):
            if not (old and old.imagery_id == layer.id()):
                self.bands.clear()
            self.lesson = Lesson(layer, job, self._canvas)
            self.lesson.labels.changed.connect(self._relabelled)
        if old and not (self._is_active and old is self.lesson):
            old.rest()
        self._list_models()
        self._set_painting(True)
        self.status.setText(job.hint if self.lesson else tr("Add imagery to the project."))
        if self.lesson and not self.lesson.has_file:
            self.status.setText(tr("This layer has no file. Zoom to the place, and save the view to teach on."))
        self._configure()

    def _list_models(self) -> None:
        chosen, job = self.model.currentData(), self._jobs[self.job.currentIndex()].starts_from
        self.model.clear()
        self.model.addItem(tr("The best for the imagery"), None)
        for path in project_models.listed(job):
            self.model.addItem(project_models.title(path), str(path))
        self.model.setCurrentIndex(max(0, self.model.findData(chosen)))
        self.model.setEnabled(bool(job))

    def _configure(self) -> None:
        if self.lesson:
            self.lesson.bands, self.lesson.model = self.bands.text().strip() or None, self.model.currentData()
        self._relabelled()

    def _layers_removed(self) -> None:
        if self.lesson and QgsProject.instance().mapLayer(self.lesson.imagery_id) is None:
            self._begin()
        elif self.lesson and self.lesson.labels.layer is None:
            self._relabelled()

    def _relabelled(self) -> None:
        self._wait.start(0)
        self._update()

    def _moved(self) -> None:
        self._wait.start(_SETTLING_MS)

    def _update(self) -> None:
        lesson = self.lesson if self.lesson and self.lesson.has_file else None
        self.classes.fill(lesson.labels.classes if lesson else [], bool(lesson and not lesson.job.classes))
        is_painting, current = self._canvas.mapTool() is self.brush, self.classes.current
        self.brush.set_look(self.brush_width.value(), current.colour if current else "#ffffff")
        self.painting.setEnabled(bool(lesson))
        self.painting.setChecked(is_painting)
        self._undo_key.setEnabled(is_painting)
        self.undo.setEnabled(bool(lesson and lesson.labels.can_undo))
        layer = lesson.labels.layer if lesson else None
        can_run = layer is not None and layer.featureCount() > 0 and not self._run.is_busy
        self.map_all.setEnabled(can_run)
        self.save_model.setEnabled(bool(can_run and lesson and lesson.job.model))
        self.save_view.setVisible(bool(self.lesson and not lesson))
        self.cancel.setVisible(self._run.is_busy)

    def _preview_progressed(self, percent: float) -> None:
        if not self._run.is_busy:
            self._show_progress(percent)

    def _show_progress(self, percent: float) -> None:
        self.progress.setValue(round(percent))

    def _set_painting(self, wanted: bool) -> None:
        if wanted and self._is_active and self.lesson and self.lesson.has_file:
            self._canvas.setMapTool(self.brush)
        elif self._canvas.mapTool() is self.brush:
            self._iface.actionPan().trigger()
        self._update()

    def _with_lesson(self, action: Callable[[Lesson], None]) -> None:
        try:
            if self.lesson:
                action(self.lesson)
        except RsDeepError as error:
            self.status.setText(str(error))
            self._update()

    def _stroke(self, shape: QgsGeometry, erases: bool) -> None:
        current = self.classes.current
        if erases or current:
            self._with_lesson(lambda lesson: lesson.paint(shape, None if erases or not current else current.value))

    def _sketch(self, lesson: Lesson) -> None:
        if self._is_active and lesson.has_file:
            self._background.start(lesson.sketching(), partial(self._sketched, lesson))

    def _sketched(self, lesson: Lesson, sketch: Any) -> None:
        self.overlay.show(sketch)
        texts = [tr("Paint where the map is wrong.") if sketch and not lesson.job.classes else lesson.job.hint]
        if sketch and sketch.is_coarse:
            texts.append(tr("This preview is rough: zoom in for a true one."))
        self.status.setText(" ".join(texts))

    def _failed(self, text: str) -> None:
        self.overlay.show(None)
        self.status.setText(text)

    def _save_view(self, lesson: Lesson) -> None:
        def add(path: Path) -> None:
            self.imagery.setLayer(self._iface.addRasterLayer(str(path), path.stem))

        self._background.start(lesson.saving_view(), add)

    def _start(self, lesson: Lesson, call: Any) -> None:
        path = self._ask_file(f"{lesson.name}_{lesson.job.key}", call.extension)
        if path and lesson is self.lesson and lesson.labels.layer is not None:
            output: Any = path
            if call is lesson.job.map:
                output = QgsProcessingOutputLayerDefinition(path, QgsProject.instance())
            self._run.start(call.algorithm, lesson.parameters(call, output))
            self._saved = Path(path).name, call is lesson.job.map
            self._update()

    def _ask_file(self, name: str, extension: str) -> str:
        folder = QgsProject.instance().homePath() or QgsSettings().value(_LAST_FOLDER, QDir.homePath())
        dialog = QFileDialog(self, tr("Save as"), folder, f"{extension.upper()} (*.{extension})")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(extension)
        dialog.selectFile(f"{name}.{extension}")
        path = dialog.selectedFiles()[0] if dialog.exec() else ""
        dialog.deleteLater()
        if path:
            QgsSettings().setValue(_LAST_FOLDER, str(Path(path).parent))
        return path

    def _ended(self, succeeded: bool, notes: list[str]) -> None:
        self._show_progress(0)
        if succeeded:
            name, is_map = self._saved
            if is_map:  # the preview would hide it
                self._wait.stop()
                self._background.cancel()
                self.overlay.show(None)
            self._list_models()
            self.status.setText(" ".join([tr("Saved {file}.").format(file=name), *notes]))
        elif notes:
            self._iface.messageBar().pushMessage("RS Deep", escape(notes[0]), Qgis.MessageLevel.Critical, 0)
        self._update()
