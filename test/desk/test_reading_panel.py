"""The dialog shows how a layer is read, and offers the other readings."""

import numpy as np
import pytest
from qgis.core import QgsApplication, QgsProcessingContext, QgsRasterLayer
from qgis.PyQt.QtCore import QCoreApplication

from rs_deep.plugin.reading_panel import ReadingPanel
from support.rasters import SIX, even_backscatter, landscape, patch, read, write


@pytest.fixture
def dialog(project):
    return QgsApplication.processingRegistry().algorithmById("rsdeep:extractwater").createCustomParametersWidget(None)


def shown(dialog, layer=None):
    panel = dialog.findChild(ReadingPanel)
    if layer:
        dialog.mainWidget().wrappers["INPUT"].setParameterValue(layer, QgsProcessingContext())
    while panel.is_busy:
        QCoreApplication.processEvents()
    return panel


def test_a_doubt_is_settled_without_typing(dialog, project, run_algorithm, tmp_path):
    doubtful = project.addMapLayer(QgsRasterLayer(str(write(tmp_path / "vv.tif", even_backscatter(), ("VV",))), "a"))
    clear = project.addMapLayer(
        QgsRasterLayer(str(write(tmp_path / "six.tif", landscape(patch((9, 50), (9, 50))), SIX)), "b")
    )
    panel, bands = shown(dialog, doubtful), dialog.mainWidget().wrappers["BANDS"]
    assert "several ways" in panel.text.text() and not panel.choices.isHidden()

    panel.choices.activated.emit(panel.choices.findText("amplitude = DN"))
    assert "amplitude = DN, from BANDS" in shown(dialog).text.text()
    run_algorithm("extractwater", INPUT=doubtful, BANDS=bands.parameterValue(), OUTPUT=tmp_path / "w.tif")
    assert read(tmp_path / "w.tif").mean() > 0.9

    assert "reflectance = DN / 10000" in shown(dialog, clear).text.text()
    assert not bands.parameterValue()
    picture = panel.picture.pixmap().toImage()
    assert picture.pixelColor(15, 15).green() < picture.pixelColor(80, 60).green()


def test_what_cannot_be_read_says_why(dialog, project, tmp_path):
    empty = write(tmp_path / "<b>empty.tif", np.zeros((6, 9, 9), np.int16))
    assert "&lt;b&gt;empty.tif has no valid pixel" in shown(dialog, str(empty)).text.text()
