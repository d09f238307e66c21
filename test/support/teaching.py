"""What an `Analyst` does for the tests of the Teach dock. It runs inside QGIS."""

import sys

import numpy as np
import processing
from osgeo import gdal
from qgis import utils
from qgis.core import QgsApplication, QgsCoordinateReferenceSystem, QgsProject, QgsRasterLayer, QgsRectangle
from qgis.gui import QgsGui
from qgis.PyQt.QtCore import QEvent, Qt
from qgis.PyQt.QtWidgets import QAction, QDockWidget, QGraphicsPixmapItem

PROJECT = QgsProject.instance()


def history():
    if hasattr(QgsGui, "historyProviderRegistry"):
        return [item.entry["python_command"] for item in QgsGui.historyProviderRegistry().queryEntries()]
    from processing.core.ProcessingLog import ProcessingLog

    return [item.text for item in ProcessingLog.getLogEntries()]


def overlays(user):
    return sum(isinstance(item, QGraphicsPixmapItem) for item in user.canvas.scene().items())


def colour_at(user, *pixel):
    user.picture("canvas", user.canvas)
    return user.canvas.viewport().grab().toImage().pixelColor(user.on_screen(*pixel)).name()


def five_classes(user, imagery, strokes):
    seen = {"dock imported at start": "rs_deep.plugin.teach.dock" in sys.modules}
    seen["menu"] = [
        action.text() for menu in user.iface.rasterMenu().actions() if menu.menu() for action in menu.menu().actions()
    ]
    user.open(imagery)
    page = user.teach()
    user.picture("empty")
    for name, lines in strokes.items():
        user.enter(page.classes.name, name)
        for line in lines:
            user.stroke(*line)
    user.settle()
    user.picture("classes")
    labels, first = page.lesson.labels.layer, page.overlay.sketch.classes
    seen["strokes"], seen["previewed"] = labels.featureCount(), len(np.unique(first[first > 0]))

    shapes = sorted(feature.geometry().asWkt() for feature in labels.getFeatures())
    user.key(Qt.Key.Key_1)
    seen["first class"] = page.classes.current.value
    user.stroke(*list(strokes.values())[-1][0])
    user.stroke(list(strokes.values())[1][0][0], erase=True)
    user.settle()
    seen["moved"] = float((page.overlay.sketch.classes != first).mean())
    user.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    user.press(page.undo)
    user.settle()
    seen["undone"] = shapes == sorted(feature.geometry().asWkt() for feature in labels.getFeatures())
    seen["moved after undo"] = float((page.overlay.sketch.classes != first).mean())
    page.doubt.click()
    user.picture("doubt")
    seen["doubt"] = float((page.overlay.sketch.doubt > 0).mean())
    page.doubt.click()
    np.save(user.folder / "preview.npy", page.overlay.sketch.classes)

    for button, name in ((page.map_all, "cover"), (page.save_model, "mine")):
        user.save(button, name)
        user.settle()
    user.picture("saved")
    result = next(layer for layer in PROJECT.mapLayers().values() if layer.source().endswith("cover.tif"))
    seen["legend"] = {item.label: item.color.name() for item in result.renderer().classes()}
    seen["classes"] = {item.title: item.colour for item in page.lesson.labels.classes}
    seen["dialogs"], seen["history"] = user.dialogs, history()

    PROJECT.write(str(user.folder / "project.qgz"))
    PROJECT.clear()
    PROJECT.read(str(user.folder / "project.qgz"))
    page.imagery.setLayer(next(layer for layer in PROJECT.mapLayers().values() if layer.source() == imagery))
    user.settle()
    seen["reopened"] = [item.title for item in page.lesson.labels.classes], page.lesson.labels.layer.featureCount()
    seen["offered"] = offered(user, "classifyhyperspectral")
    return seen


def offered(user, algorithm):
    dialog = processing.createAlgorithmDialog(f"rsdeep:{algorithm}", {})
    dialog.show()
    dialog.model_box.setCurrentIndex(1)
    dialog.model_box.activated.emit(1)
    user.picture(algorithm, dialog)
    is_shown, model = dialog.model_box.isVisible(), dialog.createProcessingParameters()["MODEL"]
    imagery = PROJECT.mapLayer(dialog.createProcessingParameters()["INPUT"])
    dialog.close()
    return is_shown and imagery.bandCount() > 1 and model


def water_and_similar(user, imagery, wrong, photo):
    user.open(imagery)
    PROJECT.setCrs(QgsCoordinateReferenceSystem("EPSG:3857"))
    user.canvas.setRotation(20)
    user.canvas.zoomToFullExtent()
    page, seen = user.teach(1), {}
    page.opacity.setValue(100)
    user.settle()
    seen["before"] = colour_at(user, wrong[0] + 20, wrong[1])
    user.stroke(wrong)
    user.settle()
    seen["after"] = colour_at(user, wrong[0] + 20, wrong[1])
    user.picture("water")
    for button, name in ((page.map_all, "water.tif"), (page.save_model, "reeds.onnx")):
        user.save(button, name)
        user.settle()
    seen["offered"] = offered(user, "extractwater")

    user.iface.newProject(False)
    user.open(photo)  # it has no place on the map
    user.teach(2)
    user.stroke((40, 40))
    user.settle()
    user.picture("similar")
    seen["alike"] = int(page.overlay.sketch.classes[40, 40])
    user.save(page.map_all, "alike.gpkg")
    user.settle()
    seen["layers"] = [layer.name() for layer in PROJECT.mapLayers().values()]
    return seen


def interruptions(user, imagery):
    """Each way to leave, during a preview and during a run."""
    ways = {
        "remove the labels": lambda: PROJECT.removeMapLayer(user.page.lesson.labels.layer),
        "remove the imagery": lambda: PROJECT.removeMapLayer(user.imagery),
        "close the project": PROJECT.clear,
        "close the dock": lambda: user.dock.close(),
        "unload": lambda: utils.unloadPlugin("rsdeep"),
    }
    seen = {}
    for way, leave in ways.items():
        user.open(imagery)
        page = user.teach(1)
        user.stroke((300, 300))
        user.save(page.map_all, f"{way}.tif")
        user.pause(300)
        was_busy = page.cancel.isVisible()
        leave()
        if way == "close the dock":
            page.cancel.click()
        if way.startswith("remove"):
            user.press(page.cancel)
        user.wait_for(lambda: not QgsApplication.taskManager().countActiveTasks())
        user.pause(300)
        has_brush = type(user.canvas.mapTool()).__name__ == "Brush"
        seen[way] = {"busy": was_busy, "left": overlays(user) + has_brush if way != "remove the labels" else 0}
        PROJECT.clear()
    QgsApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    seen["gone"] = [
        user.window.findChild(*item) for item in ((QDockWidget, "rsdeepTeach"), (QAction, "rsdeepTeachAction"))
    ]
    user.load()
    user.open(imagery)
    seen["back"] = user.teach().isVisible()
    return seen


def points(user, imagery, sample):
    user.open(imagery)
    layer = user.iface.addVectorLayer(sample, "sample", "ogr")
    user.teach()
    user.dock.pages.setCurrentIndex(1)
    page, centres = user.dock.points, []
    for key in (Qt.Key.Key_2, Qt.Key.Key_1, Qt.Key.Key_Backspace, Qt.Key.Key_2):
        centres.append(tuple(user.canvas.center()))
        user.key(key)
    user.enter(page.other, "marsh")
    user.picture("points")
    features = list(layer.getFeatures())[:4]
    places = [tuple(feature.geometry().asPoint()) for feature in features]
    return {
        "answers": [feature["reference"] or None for feature in features],
        "centred": bool(np.allclose(centres, [places[at] for at in (0, 1, 2, 1)], rtol=0, atol=0.01)),
        "status": page.status.text(),
    }


def basemap(user, uri):
    user.imagery = PROJECT.addMapLayer(QgsRasterLayer(uri, "tiles", "wms"))
    user.pause(200)
    user.canvas.setExtent(QgsRectangle(0, 0, 152, 152))
    dialog, finished = (
        processing.createAlgorithmDialog("rsdeep:extractwater", {"OUTPUT": str(user.folder / "w.tif")}),
        [],
    )
    dialog.algorithmFinished.connect(lambda succeeded, _: finished.append(succeeded))
    dialog.show()
    dialog.runButton().click()
    user.wait_for(lambda: finished)
    dialog.close()
    result = gdal.Open(str(user.folder / "w.tif"))
    seen = {"finished": finished, "history": history()}
    seen["size"] = [result.RasterXSize / user.canvas.width(), result.RasterYSize / user.canvas.height()]
    page = user.teach(1)
    page.imagery.setLayer(user.imagery)
    user.picture("basemap")
    user.press(page.save_view)
    user.wait_for(lambda: page.overlay.sketch)
    seen["taught on"] = page.imagery.currentLayer().providerType()
    return seen
