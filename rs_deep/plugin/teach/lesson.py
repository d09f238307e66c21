"""One job on one layer: its labels, and the preview that is kept between strokes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from qgis.core import QgsCoordinateTransform, QgsCsException, QgsGeometry, QgsProject, QgsRasterLayer
from qgis.gui import QgsMapCanvas

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin.teach.jobs import Call, Job
from rs_deep.plugin.teach.labels import LabelLayer, free_path


class Lesson:
    """Its methods are for the main thread. The work that they return is for one other."""

    def __init__(self, imagery: QgsRasterLayer, job: Job, canvas: QgsMapCanvas) -> None:
        self.job, self.labels = job, LabelLayer(imagery, job.key, job.classes)
        self.imagery_id, self.name, self._canvas = imagery.id(), imagery.name(), canvas
        self.has_file = imagery.providerType() == "gdal"
        self.bands: str | None = None
        self.model: str | None = None
        self._preview: tuple[Any, Any] = (None, None)  # what it was made from, and itself

    def paint(self, shape: QgsGeometry, value: str | None) -> None:
        """The shape is in the canvas's CRS."""
        shape = self._on_imagery(shape)
        if shape.intersects(self._imagery.extent()):
            self.labels.paint(shape, value)

    def sketching(self) -> Callable[[Feedback], Any]:
        from rs_deep.geo.area import Area
        from rs_deep.plugin.layers import source_from_layer

        given, labels = (source_from_layer(self._imagery), self.bands, self.model), self.labels.read()
        settings = self._canvas.mapSettings()
        box = settings.outputExtentToLayerExtent(self._imagery, settings.visibleExtent())
        box = box.intersect(self._imagery.extent())
        if box.isEmpty():
            raise RsDeepError(tr("The imagery is not in view."))
        view, crs = Area((box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum())), settings.destinationCrs()
        wkt = "" if crs == self._imagery.crs() else crs.toWkt()

        def work(feedback: Feedback) -> Any:
            made_from, preview = self._preview
            if made_from != given:
                preview = self.job.preview(*given, feedback)
                self._preview = given, preview
            sketch = preview.draw(labels, view, feedback)
            return sketch and sketch.in_crs(wkt)

        return work

    def rest(self) -> None:
        """Free the preview's memory."""
        self._preview = None, None

    def saving_view(self) -> Callable[[Feedback], Any]:
        """For a layer without a file. The work gives the `Source` of a new one."""
        from rs_deep.geo.area import Area
        from rs_deep.output.staging import Staging
        from rs_deep.plugin.basemap import Basemap, fitting_resolution
        from rs_deep.plugin.layers import source_from_layer

        source: Any = source_from_layer(self._imagery)
        box, crs, path = self._canvas.extent(), self._canvas.mapSettings().destinationCrs(), free_path(self.name, "tif")
        view = Area((box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum()), crs.toWkt())
        part = (view, fitting_resolution(box, crs, self._canvas)) if isinstance(source, Basemap) else ()

        def work(feedback: Feedback) -> Any:
            with Staging() as stage:
                source.save(stage.path(path), *part, feedback)
            return path

        return work

    def parameters(self, call: Call, output: Any) -> dict[str, Any]:
        layer: Any = self.labels.layer
        given = {"INPUT": self.imagery_id, self.job.labels: layer.id(), "BANDS": self.bands, "MODEL": self.model}
        return {**{name: value for name, value in given.items() if value}, **call.settings, call.output: output}

    @property
    def _imagery(self) -> QgsRasterLayer:
        return QgsProject.instance().mapLayer(self.imagery_id)

    def _on_imagery(self, shape: QgsGeometry) -> QgsGeometry:
        shape, crs = QgsGeometry(shape), self._canvas.mapSettings().destinationCrs()
        try:
            shape.transform(QgsCoordinateTransform(crs, self._imagery.crs(), QgsProject.instance()))
        except QgsCsException:
            return QgsGeometry()
        return shape
