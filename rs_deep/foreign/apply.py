"""Someone else's ONNX model on a raster."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from rs_deep.classes import MapClass
from rs_deep.engine.mapping import map_raster, map_windows, output_grid
from rs_deep.engine.reader import Readable
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.foreign.classifier import Classifier
from rs_deep.foreign.metadata import read_metadata
from rs_deep.foreign.segmenter import Segmenter, unsupported
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.area import Area, files_of
from rs_deep.geo.grid import Grid
from rs_deep.i18n import tr
from rs_deep.learning.band_list import listed_bands, split_bands
from rs_deep.models.card import METADATA_KEY
from rs_deep.models.file import model_path, open_session, read_onnx
from rs_deep.models.protobuf import without_opset_22
from rs_deep.output.raster import ClassRaster
from rs_deep.output.staging import Staging
from rs_deep.raster.band import RGB
from rs_deep.raster.image import Image
from rs_deep.raster.opening import open_image, open_raster
from rs_deep.raster.source import ImageSource
from rs_deep.raster.warp import warp
from rs_deep.reading.choice import read_image
from rs_deep.reading.differences import never
from rs_deep.reading.provenance import provenance

_MOST_ENLARGEMENT = 8


@dataclass(frozen=True)
class AppliedModel:
    output: Path
    classes: tuple[MapClass, ...]


@gdal_errors()
def apply_model(
    source: ImageSource,
    output: str | Path,
    *,
    model: str | Path,
    bands: str | Sequence[int] | None = None,
    scale: float | None = None,
    resolution_m: float | None = None,
    area: Area | None = None,
    feedback: Feedback | None = None,
) -> AppliedModel:
    """Map classes, on the imagery's grid, with a Deepness segmentation model or a classifier from skl2onnx.

    Args:
        source: A raster or a product: its path, or a `Source`.
        output: The GeoTIFF to write.
        model: The ONNX file.
        bands: Band numbers in the model's order, as in "3,2,1", then settings as elsewhere, such as "nodata=0".
        scale: Stored values are multiplied by it.
        resolution_m: The pixel size at which a segmentation model runs: by default its own, and with 0 the imagery's.
        area: The part to map; by default all.
        feedback: Takes the log and the progress, and may cancel.
    """
    feedback = feedback or Feedback()
    image = open_image(source, feedback)
    model = model_path(model)
    predict, own_resolution = _load(model, image, scale, feedback)
    numbers, overrides = split_bands(bands)
    reading = read_image(image, overrides, never, feedback, every_band=True)
    image = _select(reading.image, numbers, predict, feedback)
    with Staging([*image.files, model, *files_of(area)], provenance(reading, model.name)) as stage:
        writer = ClassRaster(stage, output, output_grid(image, area), predict.classes)
        grid = _working_grid(image.grid, own_resolution if resolution_m is None else resolution_m, feedback)
        if grid == image.grid:
            _run(image, predict, writer, area, feedback)
        else:
            resampled, between = warp(image, grid, "bilinear"), stage.scratch() / "classes.tif"
            around = area and _around(writer.grid, grid)
            with Staging() as inner:
                first = ClassRaster(inner, between, output_grid(resampled, around), predict.classes)
                _run(resampled, predict, first, around, feedback.part(0, 0.9))
            classes = warp(open_raster(between), writer.grid)
            for window, seen, known in map_windows(image, lambda *_: True, area=area, feedback=feedback.part(0.9, 1)):
                writer.write(window, classes.read(window).data[0] if seen else None, known)
    return AppliedModel(Path(output), predict.classes)


def _load(path: Path, image: Image, scale: float | None, feedback: Feedback) -> tuple[Segmenter | Classifier, float]:
    content, entries = read_onnx(path)
    if METADATA_KEY in entries:
        raise RsDeepError(
            tr("{file} is an RS Deep model: run it with the algorithm of its job.").format(file=path.name)
        )
    if scale is not None and not 0 < scale < math.inf:
        raise RsDeepError(tr("The scale must be greater than 0."))
    metadata, session = read_metadata(entries, path.name), open_session(without_opset_22(content), path.name, feedback)
    rank = len(session.inputs[0].shape) if len(session.inputs) == 1 else 0
    if rank == 2:
        return Classifier(session, content, path.name, scale or 1), 0
    if rank != 4:
        raise unsupported(path.name)
    if scale is None and np.dtype(image.dtype) != np.uint8:
        message = tr(
            "The model expects 8-bit values and {image} holds {type}: "
            "give the SCALE that brings its values to 0-255, such as 0.085 for 0-3000."
        )
        raise RsDeepError(message.format(image=image.name, type=np.dtype(image.dtype).name))
    if len(session.outputs) > 1:
        feedback.warn(tr("The model has several outputs; the first is mapped."))
    return Segmenter(session, metadata, path.name, scale or 1), metadata.resolution_m or 0


def _select(image: Image, numbers: list[str], predict: Segmenter | Classifier, feedback: Feedback) -> Image:
    """Without `numbers`, a network gets red, green and blue if they are known, or else the first ones."""
    count, chosen = predict.band_count, list(image.bands)
    if numbers:
        chosen = listed_bands(image.bands, numbers)
    elif isinstance(predict, Segmenter):
        colours = [band for role in RGB for band in image.bands if band.role == role]
        chosen = colours if count == len(colours) == 3 else chosen[:count]
    if count and len(chosen) != count:
        message = tr("The model takes {needed} bands and got {found}: say which in BANDS.")
        raise RsDeepError(message.format(needed=count, found=len(chosen)))
    numbered = ", ".join(str(band.number) for band in chosen)
    feedback.info(tr("Bands given to the model: {bands}.").format(bands=numbered))
    return image.select(chosen)


def _working_grid(grid: Grid, resolution_m: float, feedback: Feedback) -> Grid:
    size = grid.pixel_size_m if grid.transform else None
    if resolution_m and size is None:
        feedback.warn(tr("The imagery's pixel size is unknown, so it is not resampled for the model."))
    if not resolution_m or size is None or all(abs(side / resolution_m - 1) < 0.02 for side in size):
        return grid
    sizes = {"model": f"{resolution_m:.3g}", "image": f"{grid.resolution_m:.3g}"}
    if min(size) > _MOST_ENLARGEMENT * resolution_m:
        message = tr(
            "The model is for pixels of {model} m and these have {image} m: set RESOLUTION to 0 to run anyway."
        )
        raise RsDeepError(message.format(**sizes))
    feedback.info(tr("Resampling from {image} m to {model} m for the model.").format(**sizes))
    width, height = (max(1, round(n * side / resolution_m)) for n, side in zip((grid.width, grid.height), size))
    factors = (1, grid.width / width, grid.height / height) * 2
    return replace(grid, width=width, height=height, transform=tuple(a * b for a, b in zip(grid.affine, factors)))


def _around(part: Grid, working: Grid) -> Area:
    """The output's extent and a working pixel more."""
    x, y = part.to_map(np.array([0, 0, part.width, part.width]), np.array([0, part.height, 0, part.height]))
    step = sum(abs(working.affine[index]) for index in (1, 2, 4, 5))
    return Area(extent=(x.min() - step, y.min() - step, x.max() + step, y.max() + step))


def _run(
    image: Readable, predict: Segmenter | Classifier, writer: ClassRaster, area: Area | None, feedback: Feedback
) -> None:
    margin = predict.margin + -predict.margin % predict.stride  # whole tiles, wherever the image or the area ends
    windows: dict[str, Any] = {
        "margin": margin,
        "align": predict.stride,
        "size": max(256, predict.stride),
        "cost": predict.cost,
    }
    map_raster(image, predict, [writer], feedback=feedback, area=area, **windows)
