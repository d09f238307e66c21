"""The README's animation, recorded in a real QGIS window: python -m scripts.animation docs/images/teach.webp."""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path
from typing import Any

from scripts import samples
from scripts.desktop import as_analyst

# Each class's strokes on the Raleigh sample, as columns and rows.
STROKES = {
    "water": [[(166, 173), (176, 176), (187, 175)]],
    "forest": [[(250, 166), (262, 162), (275, 158)], [(236, 250), (234, 265), (232, 282)]],
    "town": [[(398, 78), (402, 96), (405, 116)], [(84, 176), (94, 174), (102, 176)]],
    "grass": [[(258, 304), (276, 306), (300, 298)]],
    "suburb": [[(196, 112), (214, 108), (234, 118)], [(322, 214), (312, 222), (300, 226)]],
}
_SCREEN, _QUALITY = "1120x760", 42


def record(user: Any, imagery: str) -> list[int]:
    """Runs in QGIS. Saves the frames, and returns how many milliseconds each lasts."""
    from qgis.core import QgsContrastEnhancement, QgsMultiBandColorRenderer, QgsRasterMinMaxOrigin, QgsVector
    from qgis.PyQt.QtCore import QPoint, QRect
    from qgis.PyQt.QtGui import QPainter
    from qgis.PyQt.QtWidgets import QDockWidget

    layer = user.open(imagery)
    lasting: list[int] = []
    layer.setRenderer(QgsMultiBandColorRenderer(layer.dataProvider(), 3, 2, 1))
    stretch = QgsContrastEnhancement.ContrastEnhancementAlgorithm.StretchToMinimumMaximum
    layer.setContrastEnhancement(stretch, QgsRasterMinMaxOrigin.Limits.CumulativeCut)
    user.window.findChild(QDockWidget, "Layers").hide()
    page = user.teach()
    user.canvas.setExtent(layer.extent().scaled(0.62, layer.extent().center() + QgsVector(190, 640)))
    user.canvas.refresh()

    def frame(milliseconds: int, brush: Any = None) -> None:
        user.pause(50)
        user.wait_for(lambda: not user.canvas.isDrawing())
        picture = user.window.grab(QRect(user.canvas.mapTo(user.window, QPoint()), user.dock.geometry().bottomRight()))
        if brush:
            cursor, painter = user.canvas.cursor().pixmap(), QPainter(picture)
            painter.drawPixmap(brush - cursor.rect().center(), cursor)
            painter.end()
        picture.save(str(user.folder / f"frame{len(lasting):03}.png"))
        lasting.append(milliseconds)

    for name, lines in STROKES.items():
        user.enter(page.classes.name, name)
        user.settle()
        for line in lines:
            user.stroke(*line, on_the_way=lambda place: frame(130, place))
            user.settle()
            frame(600)
    lasting[-1] = 2500
    return lasting


def main(output: Path) -> None:
    from PIL import Image

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        lasting = as_analyst(folder, "scripts.animation:record", _SCREEN, imagery=samples.raleigh(folder))
        first, *others = (Image.open(path).convert("RGB") for path in sorted(folder.glob("frame*.png")))
        first.save(output, save_all=True, append_images=others, duration=lasting, quality=_QUALITY, minimize_size=True)
    print(f"{output}: {output.stat().st_size:,} bytes")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
