"""How the chosen layer will be read, shown under it in an algorithm's dialog, with the other readings to pick from."""

from __future__ import annotations

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from html import escape
from typing import Any

from qgis.core import QgsProcessingContext, QgsProcessingUtils, QgsProject, QgsRasterLayer
from qgis.PyQt.QtCore import QSize, Qt, QTimer
from qgis.PyQt.QtGui import QIcon, QImage, QPixmap
from qgis.PyQt.QtWidgets import QComboBox, QGridLayout, QLabel, QSizePolicy, QWidget

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin.background import Stoppable
from rs_deep.plugin.layers import source_from_layer
from rs_deep.plugin.values import are_files
from rs_deep.raster.opening import open_image
from rs_deep.raster.source import ImageSource, Source

_SIDE, _ICON = 96, 40
_POLL_MS, _TYPING_MS = 30, 250
_READER = ThreadPoolExecutor(1, thread_name_prefix="rsdeep-dialog")


@dataclass
class _Seen:
    facts: dict[str, str] = field(default_factory=dict)
    picture: Any = None
    problem: str = ""
    choices: list[tuple[str, str, Any]] = field(default_factory=list)  # a label, the text of BANDS, a picture


class ReadingPanel(QWidget):
    """`imagery` and `bands` are the wrappers of the two parameters. The file is read on another thread."""

    def __init__(self, imagery: Any, bands: Any, algorithm: Any) -> None:
        super().__init__()
        self._imagery, self._bands = imagery, bands
        self._job = algorithm.differences(), algorithm.LISTS_BANDS
        self._picked, self._feedback = "", Stoppable()
        self._future: Future[_Seen] | None = None
        self.picture, self.text, self.choices = QLabel(), QLabel(), QComboBox()
        self.text.setWordWrap(True)
        self.text.setTextFormat(Qt.TextFormat.RichText)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.choices.setIconSize(QSize(_ICON, _ICON))
        self.choices.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 4)
        layout.addWidget(self.picture, 0, 0, 2, 1, Qt.AlignmentFlag.AlignTop)
        layout.addWidget(self.text, 0, 1)
        layout.addWidget(self.choices, 1, 1)
        layout.setColumnStretch(1, 1)
        self._wait, self._poll = QTimer(self), QTimer(self)
        self._wait.setSingleShot(True)
        self._wait.timeout.connect(self._read)
        self._poll.timeout.connect(self._show)
        self.choices.activated.connect(self._pick)
        imagery.widgetValueHasChanged.connect(self._other_imagery)
        bands.widgetValueHasChanged.connect(self._other_bands)
        self.hide()
        self._wait.start(0)

    @property
    def is_busy(self) -> bool:
        return self._wait.isActive() or self._poll.isActive()

    def _other_imagery(self) -> None:
        """What was picked for one layer would misread the next."""
        if self._picked and self._bands.parameterValue() == self._picked:
            self._set_bands("")
        self._wait.start(0)

    def _other_bands(self) -> None:
        self._wait.start(_TYPING_MS)

    def _pick(self, index: int) -> None:
        self._set_bands(self.choices.itemData(index))
        self._wait.start(0)

    def _set_bands(self, text: str) -> None:
        self._picked = text
        self._bands.setParameterValue(text, QgsProcessingContext())

    def _read(self) -> None:
        self._feedback.stopped, self._feedback = True, Stoppable()
        source = _source(self._imagery.parameterValue())
        if source is None:
            self._poll.stop()
            self.hide()
            return
        self._future = _READER.submit(_look, source, self._bands.parameterValue() or "", *self._job, self._feedback)
        self._poll.start(_POLL_MS)

    def _show(self) -> None:
        if not (self._future and self._future.done()):
            return
        self._poll.stop()
        seen = self._future.result()
        lines = [f'<b style="color:#d55e00">{escape(seen.problem)}</b>'] * bool(seen.problem)
        self.text.setText("<br>".join(lines + [f"<i>{escape(a)}:</i> {escape(b)}" for a, b in seen.facts.items()]))
        self.picture.setPixmap(_pixmap(seen.picture))
        self.choices.clear()
        self.choices.addItem(tr("Choose how to read it…") if seen.problem else tr("Read it another way…"), "")
        for label, text, picture in seen.choices:
            self.choices.addItem(QIcon(_pixmap(picture)), label, text)
        self.choices.setCurrentIndex(max(0, self.choices.findData(self._bands.parameterValue() or "")))
        self.choices.setVisible(len(seen.choices) > 1)
        self.show()


def _source(value: Any) -> ImageSource | None:
    """None for no layer, and for one that has no file."""
    value = next(iter(value), None) if isinstance(value, list) else value
    if isinstance(value, str):
        context = QgsProcessingContext()
        context.setProject(QgsProject.instance())
        value = QgsProcessingUtils.mapLayerFromString(value, context, False) or value
    source: Any = source_from_layer(value) if isinstance(value, QgsRasterLayer) else value
    return source if isinstance(source, Source) or are_files(source) else None


def _look(source: ImageSource, bands: str, differ: str, lists_bands: bool, feedback: Feedback) -> _Seen:
    from rs_deep.gdal_errors import gdal_errors
    from rs_deep.learning.band_list import split_bands
    from rs_deep.reading import differences
    from rs_deep.reading.choice import Ambiguous, brief, find_readings, settle
    from rs_deep.reading.preview import preview

    seen = _Seen()
    if lists_bands:
        bands = split_bands(bands)[1]
    try:
        with gdal_errors():
            image = open_image(source)
            try:
                readings = find_readings(image, None, feedback)
                seen.choices = [(brief(one, readings), one.bands_text, preview(one, _SIDE)) for one in readings]
            except RsDeepError:
                if not bands:
                    raise
            readings = find_readings(image, bands, feedback) if bands else readings
            seen.picture = preview(readings[0], _SIDE) if bands else seen.choices[0][2]
            seen.facts = settle(readings, getattr(differences, differ)).facts()
    except Ambiguous:
        seen.problem = tr("This can be read in several ways that give different maps. Choose the one that looks right.")
    except RsDeepError as error:
        seen.problem = str(error)
    return seen


def _pixmap(picture: Any) -> QPixmap:
    if picture is None:
        return QPixmap()
    height, width = picture.shape[:2]
    content = picture.tobytes()
    return QPixmap.fromImage(QImage(content, width, height, 4 * width, QImage.Format.Format_RGBA8888).copy())
