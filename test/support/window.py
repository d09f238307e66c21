"""A user at a real QGIS window. Run by `qgis --code`; RSDEEP_VISIT names the visit, its folder and its files."""

import json
import os
import time
import traceback
from pathlib import Path

from qgis.core import QgsApplication, QgsProcessingContext, QgsProject
from qgis.PyQt.QtCore import QEventLoop, Qt, QTimer
from qgis.PyQt.QtWidgets import QApplication, QDockWidget, QPushButton, QTreeView
from qgis.utils import iface

VISIT = json.loads(os.environ["RSDEEP_VISIT"])
FOLDER = Path(VISIT["folder"])
SEEN = {}


def pause(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(messages())
        pause(20)


def picture(name, widget=None):
    pause(200)
    wait_for(lambda: not iface.mapCanvas().isDrawing())
    shot = widget.grab() if widget else QApplication.primaryScreen().grabWindow(0)
    shot.save(str(FOLDER / f"{name}.png"))


def messages():
    return [item.text() for item in iface.messageBar().items() if item.title() == "RS Deep"]


def press(text):
    buttons = [button for item in iface.messageBar().items() for button in item.findChildren(QPushButton)]
    next(button for button in buttons if button.text() == text).click()


def install_zip():
    import pyplugin_installer

    pyplugin_installer.instance().installFromZipFile(VISIT["zip"])


def open_dialog(name, parameters=None):
    """As a double click in the Toolbox does, but without blocking."""
    import processing

    dialog = processing.createAlgorithmDialog(f"rsdeep:{name}", parameters or {})
    dialog.show()
    return dialog


def run(dialog):
    finished = []
    dialog.algorithmFinished.connect(lambda succeeded, _: finished.append(succeeded))
    dialog.runButton().click()
    return finished


def toolbox():
    """The names under RS Deep, with the Toolbox shown and searched."""
    dock = iface.mainWindow().findChild(QDockWidget, "ProcessingToolbox")
    dock.show()
    dock.searchBox.setText("rsdeep")
    pause(300)
    model = dock.findChild(QTreeView).model()

    def names(parent):
        for index in (model.index(row, 0, parent) for row in range(model.rowCount(parent))):
            yield from names(index) if model.rowCount(index) else [index.data()]

    return list(names(dock.findChild(QTreeView).rootIndex()))


def extract_water():
    imagery = iface.addRasterLayer(VISIT["imagery"], Path(VISIT["imagery"]).stem)
    dialog = open_dialog("extractwater")
    finished = run(dialog)
    wait_for(lambda: finished)
    results = [layer for layer in QgsProject.instance().mapLayers().values() if layer is not imagery]
    SEEN["layers"] = {layer.name(): [item.label for item in layer.renderer().classes()] for layer in results}
    return dialog


def newcomer():
    """No onnxruntime: the ZIP, the offer, a map. Then training, which brings the offer back."""
    install_zip()
    SEEN["offer"] = messages()
    picture("offer", iface.messageBar())
    press("Install")
    wait_for(lambda: not any("Installing" in text for text in messages()))
    SEEN["installed"] = messages()
    extract_water().close()
    picture("newcomer")
    finished = run(open_dialog("trainhyperspectral", VISIT["training"]))
    wait_for(lambda: finished)
    pause(100)
    SEEN["second offer"] = messages()


def regular():
    install_zip()
    SEEN["offer"], SEEN["toolbox"] = messages(), toolbox()
    iface.messageBar().clearWidgets()
    iface.mainWindow().findChild(QDockWidget, "Browser").hide()
    extract_water().close()
    iface.mapCanvas().zoomByFactor(0.5)
    picture("qgis")

    dialog = open_dialog("extractwater", {"INPUT": VISIT["large"], "OUTPUT": str(FOLDER / "cancelled" / "water.tif")})
    finished, ticks, timer = run(dialog), [], QTimer()
    timer.setTimerType(Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.monotonic()))
    timer.start(10)
    tasks = QgsApplication.taskManager().activeTasks
    wait_for(lambda: finished or (len(ticks) > 100 and any(task.progress() > 0 for task in tasks())))
    SEEN["answered while running"] = not finished
    SEEN["longest freeze s"] = max(later - earlier for earlier, later in zip(ticks, ticks[1:]))
    start = time.monotonic()
    dialog.cancelButton().click()
    wait_for(dialog.runButton().isEnabled)
    SEEN["cancel s"], SEEN["cancelled run succeeded"] = time.monotonic() - start, any(finished)
    dialog.close()


def dialogs():
    """Every algorithm's dialog and batch dialog, in an empty project and in one with only a raster."""
    from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog

    install_zip()
    SEEN["opened"] = []
    for project in ("empty", "raster"):
        for algorithm in QgsApplication.processingRegistry().providerById("rsdeep").algorithms():
            batch = BatchAlgorithmDialog(algorithm.create(), parent=iface.mainWindow())
            for dialog in (open_dialog(algorithm.name()), batch):
                dialog.show()
                pause(1)
                if VISIT.get("pictures") and project == "raster" and dialog is not batch:
                    dialog.resize(860, 620)
                    picture(f"dialog-{algorithm.name()}", dialog)
                dialog.close()
            SEEN["opened"].append(algorithm.name())
        iface.addRasterLayer(VISIT["imagery"], "imagery")


def doubt():
    """A layer that can be read in two ways: the panel asks, and the run takes what is picked."""
    install_zip()
    iface.addRasterLayer(VISIT["imagery"], Path(VISIT["imagery"]).stem)
    dialog = open_dialog("extractwater")
    dialog.resize(860, 520)
    (panel,) = dialog.reading_panels
    wait_for(lambda: not panel.is_busy)
    SEEN["asked"] = panel.text.text()
    panel.choices.showPopup()
    pause(300)
    QApplication.primaryScreen().grabWindow(0, *dialog.geometry().getRect()).save(str(FOLDER / "reading.png"))
    panel.choices.hidePopup()
    panel.choices.activated.emit(1)
    wait_for(lambda: not panel.is_busy)
    SEEN["picked"] = panel.text.text()
    picture("picked", dialog)
    finished = run(dialog)
    wait_for(lambda: finished)
    SEEN["finished"] = finished


def example_and_batch():
    """The flood example from its dialog, then two rows of the batch dialog."""
    from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog

    install_zip()
    SEEN["toolbox"] = toolbox()
    dialog = open_dialog("Flood from two products", VISIT["products"])
    finished = run(dialog)
    wait_for(lambda: finished)
    SEEN["example"] = {layer.name(): layer.renderer().type() for layer in QgsProject.instance().mapLayers().values()}
    QgsProject.instance().clear()

    algorithm = QgsApplication.processingRegistry().createAlgorithmById("rsdeep:extractwater")
    batch = BatchAlgorithmDialog(algorithm, parent=iface.mainWindow())
    panel = batch.mainWidget()
    panel.addRow()
    context = QgsProcessingContext()
    for row, (name, product) in zip(panel.wrappers, VISIT["products"].items()):
        row[panel.parameter_to_column["INPUT"]].setParameterValue(product, context)
        output = panel.tblParameters.cellWidget(panel.wrappers.index(row) + 1, panel.parameter_to_column["OUTPUT"])
        output.setValue(str(FOLDER / f"{name}.tif"))
    panel.checkLoadLayersOnCompletion.setChecked(True)
    batch.runButton().click()
    wait_for(lambda: QgsProject.instance().count() > 1)
    SEEN["batch"] = [layer.renderer().type() for layer in QgsProject.instance().mapLayers().values()]


def main():
    try:
        iface.mainWindow().setGeometry(QApplication.primaryScreen().geometry())
        pause(100)
        globals()[VISIT["name"]]()
    except BaseException:
        SEEN["error"] = traceback.format_exc()
    (FOLDER / "seen.json").write_text(json.dumps(SEEN))
    os._exit(0)


QTimer.singleShot(0, main)
