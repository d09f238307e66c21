"""From an image and labels to a map, in one step."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rs_deep.classes import MapClass
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.area import Area, files_of
from rs_deep.hyperspectral.bands import read_cube
from rs_deep.hyperspectral.classify import JOB, MapWriter
from rs_deep.hyperspectral.report import training_report
from rs_deep.hyperspectral.train import Options, learn, source_list
from rs_deep.i18n import tr
from rs_deep.models.file import load_model
from rs_deep.output.staging import Staging
from rs_deep.packages import require
from rs_deep.paths import with_extension
from rs_deep.raster.labels import Labels
from rs_deep.raster.opening import open_image
from rs_deep.raster.source import ImageSource
from rs_deep.reading.differences import in_units, never
from rs_deep.reading.provenance import provenance
from rs_deep.report.metrics import Confusion


@dataclass(frozen=True)
class PixelMap:
    output: Path
    classes: tuple[MapClass, ...]
    confusion: Confusion  # of the samples held out in five-fold validation, blocked in space
    method: str  # "dws-mkl", "forest" or "blend"
    pixels: dict[int, int]  # by class id
    areas_km2: dict[int, float]  # likewise; empty without a CRS


@gdal_errors()
def classify_pixels(
    source: ImageSource,
    labels: Labels,
    output: str | Path,
    *,
    confidence: str | Path | None = None,
    report: str | Path | None = None,
    model_file: str | Path | None = None,
    areas: str | Path | None = None,
    min_area_m2: float = 0,
    unknown_id: int | None = None,
    more_sources: Sequence[ImageSource] = (),
    bands: str | None = None,
    spatial: bool = True,
    method: str = "auto",
    area: Area | None = None,
    feedback: Feedback | None = None,
) -> PixelMap:
    """Learn classes from labelled pixels, and write each pixel's class id.

    Args:
        source: Colour, multispectral, radar or hyperspectral imagery: its path, or a `Source`.
        labels: Points, polygons or a raster.
        output: The GeoTIFF to write.
        confidence: A GeoTIFF to write of the probability that the class is right.
        report: An HTML page to write.
        model_file: Where to keep the model, which `classify_hyperspectral` applies to other images.
        areas: A table to write of each class's area.
        min_area_m2: Smaller patches join their largest neighbour.
        unknown_id: The id for pixels that are unlike every class; by default they get the likeliest class.
        more_sources: More imagery that the labels lie on. It is learned from, but not mapped.
        bands: The bands to use and what the file does not say, as in "1-4,7,nodata=-9999".
        spatial: Use a pixel's surroundings where validation shows that they help.
        method: "dws-mkl", "forest" or "blend"; with "auto", validation chooses.
        area: The part to map; by default all. Labels outside it count too.
        feedback: Takes the log and the progress, and may cancel.
    """
    feedback, options = feedback or Feedback(), Options(spatial, method)
    require("onnx", "onnxruntime")
    images = [open_image(item, feedback) for item in (source, *source_list(more_sources))]
    with Staging([*labels.files, *files_of(area), *(file for image in images for file in image.files)]) as stage:
        model_path = stage.path(with_extension(model_file, ".onnx")) if model_file else stage.scratch() / "model.onnx"
        report_path = stage.path(with_extension(report, ".html")) if report else None
        writer = MapWriter(stage, images[0], area, output, confidence, areas, min_area_m2, unknown_id)
        cubes = [read_cube(image, bands, in_units if len(images) > 1 else never, feedback) for image in images]
        name = Path(model_file or output).stem
        learned = learn(cubes, labels, options, name, model_path, feedback.part(0, 0.4))
        stage.metadata.update(provenance(cubes[0].reading, name))
        classes, sizes = writer.write(cubes[0], load_model(model_path, JOB), False, feedback.part(0.4, 1))
        if report_path:
            title = tr("Classification of {name}").format(name=images[0].name)
            training_report(title, learned, sizes.rows(classes)).write(report_path, learned.origin)
        feedback.check()
    method = learned.classifier.learner.method
    return PixelMap(Path(output), classes, learned.confusion, method, sizes.pixels, sizes.km2)
