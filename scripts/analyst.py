"""Someone at the Teach dock with a mouse and a keyboard. It runs inside QGIS: see `scripts.desktop.as_analyst`."""

from __future__ import annotations

import importlib
import json
import os
import sys
import time
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from qgis import utils
from qgis.core import QgsPointXY
from qgis.PyQt.QtCore import QEvent, QEventLoop, QPoint, QPointF, Qt, QTimer
from qgis.PyQt.QtGui import QMouseEvent
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QAction, QApplication, QDockWidget, QFileDialog, QLineEdit

_PLAIN, _PATIENCE_S = Qt.KeyboardModifier.NoModifier, 300


class Analyst:
    def __init__(self, folder: Path) -> None:
        self.folder, self.iface, self.canvas = folder, utils.iface, utils.iface.mapCanvas()
        self.window = self.iface.mainWindow()
        self.window.setGeometry(QApplication.primaryScreen().geometry())
        self.window.findChild(QDockWidget, "Browser").hide()
        self.iface.messageBar().clearWidgets()
        self.dialogs: list[str] = []  # the kinds of those that were answered
        self.pause(100)
        self.load_s = self.load()

    def load(self) -> float:
        """Returns the seconds of CPU."""
        start = time.thread_time()
        if not (utils.loadPlugin("rsdeep") and utils.startPlugin("rsdeep")):
            raise RuntimeError("The plugin did not load.")
        return time.thread_time() - start

    def pause(self, milliseconds: int) -> None:
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()

    def wait_for(self, condition: Callable[[], Any]) -> None:
        deadline = time.monotonic() + _PATIENCE_S
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError
            self.pause(10)

    def settle(self) -> None:
        self.wait_for(lambda: not self.page.is_busy)

    def open(self, file: str) -> Any:
        self.imagery = self.iface.addRasterLayer(file, Path(file).stem)
        self.pause(100)
        self.iface.zoomToActiveLayer()
        return self.imagery

    def teach(self, job: int = 0) -> Any:
        """Press the toolbar's button, and choose the job."""
        action = self.window.findChild(QAction, "rsdeepTeachAction")
        if not action.isChecked():
            self.press(self.iface.pluginToolBar().widgetForAction(action))
        self.dock = self.window.findChild(QDockWidget, "rsdeepTeach")
        self.page = self.dock.paint
        self.page.job.setCurrentIndex(job)
        self.window.activateWindow()
        self.pause(100)
        return self.page

    def press(self, button: Any) -> None:
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)

    def enter(self, box: QLineEdit, text: str) -> None:
        box.setFocus()
        QTest.keyClicks(box, text)
        QTest.keyClick(box, Qt.Key.Key_Return)

    def key(self, key: Any, modifier: Any = _PLAIN) -> None:
        self.canvas.setFocus()
        QTest.keyClick(self.canvas, key, modifier)

    def on_screen(self, column: float, row: float) -> QPoint:
        """Where the centre of a pixel of the imagery is on the canvas."""
        layer, box = self.imagery, self.imagery.extent()
        x = box.xMinimum() + (column + 0.5) * box.width() / layer.width()
        y = box.yMaximum() - (row + 0.5) * box.height() / layer.height()
        point = self.canvas.mapSettings().layerToMapCoordinates(layer, QgsPointXY(x, y))
        return self.canvas.getCoordinateTransform().transform(point).toQPointF().toPoint()

    def stroke(
        self, *pixels: Sequence[float], erase: bool = False, on_the_way: Callable[[QPoint], None] | None = None
    ) -> None:
        """A click on one pixel (column, row), or a drag through several."""
        button, none = Qt.MouseButton.RightButton if erase else Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
        first, *others = places = [self.on_screen(*pixel) for pixel in pixels]
        moves = [(QEvent.Type.MouseMove, place, none, button) for place in others]
        press, release = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease
        for kind, place, changed, held in ((press, first, button, button), *moves, (release, places[-1], button, none)):
            QApplication.sendEvent(self.canvas.viewport(), QMouseEvent(kind, QPointF(place), changed, held, _PLAIN))
            if on_the_way and kind != release:
                on_the_way(place)

    def save(self, button: Any, name: str) -> Path:
        """Press the button, and type the name into the dialog that asks for it."""

        def answer() -> None:
            dialog = QApplication.activeModalWidget()
            self.dialogs.append(type(dialog).__name__)
            if isinstance(dialog, QFileDialog):
                box = dialog.findChild(QLineEdit, "fileNameEdit")
                box.setText(str(self.folder / name))
            dialog.accept()

        QTimer.singleShot(0, answer)
        self.press(button)
        self.window.activateWindow()
        return self.folder / name

    def picture(self, name: str, widget: Any = None) -> None:
        self.pause(200)
        self.wait_for(lambda: not self.canvas.isDrawing())
        (widget or self.window).grab().save(str(self.folder / f"{name}.png"))


def arrive() -> None:
    QTimer.singleShot(0, _visit)


def _visit() -> None:
    plan = json.loads(os.environ["RSDEEP_VISIT"])

    def leave(**seen: Any) -> None:
        (Path(plan["folder"]) / "seen.json").write_text(json.dumps(seen, default=str))
        os._exit(0)

    sys.excepthook = lambda *error: leave(error="".join(traceback.format_exception(*error)))  # of any slot too
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    analyst, (module, function) = Analyst(Path(plan["folder"])), plan["function"].split(":")
    leave(result=getattr(importlib.import_module(module), function)(analyst, **plan["arguments"]))
