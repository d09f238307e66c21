"""A water model of the user's own."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.i18n import tr
from rs_deep.output.staging import Staging
from rs_deep.packages import require
from rs_deep.paths import with_extension
from rs_deep.raster.labels import Labels
from rs_deep.raster.opening import open_image
from rs_deep.raster.source import ImageSource, as_sources
from rs_deep.reading.provenance import joined, provenance
from rs_deep.report.metrics import Confusion
from rs_deep.report.page import Report, format_percent
from rs_deep.water.agreement import is_colour
from rs_deep.water.classes import UNKNOWN, WATER, water_classes
from rs_deep.water.detect import detector_of, make_detector, small_model_for
from rs_deep.water.examples import SMALL_TILES, read_examples


@dataclass(frozen=True)
class WaterTraining:
    iou: float | None  # on the held-out labels; None where all lie in one place
    iou_before: float | None


@gdal_errors()
def train_water(
    sources: ImageSource | Sequence[ImageSource],
    labels: Labels,
    output: str | Path,
    *,
    report: str | Path | None = None,
    bands: str | None = None,
    model: str | Path | None = None,
    water_class: str | None = None,
    full: bool = False,
    steps: int | None = None,
    feedback: Feedback | None = None,
) -> WaterTraining:
    """Fine-tune `model`, or the bundled one that fits; with `full`, train the paper's ResNet-34 network afresh.

    Args:
        sources: One image or several, each a path or a `Source`.
        labels: Points, polygons or a raster of water and land.
        output: The model file to write; without an extension it gets .onnx.
        report: An HTML page to write.
        bands: What the file does not say, as in "green=2,nir=4,scale=0.0001,nodata=-9999".
        model: The model to start from: a file or a bundled model's name.
        water_class: The classes that are water, with commas between them. Needed unless each class is plainly water or
            land.
        full: Train the ResNet-34 network from random weights.
        steps: Steps of gradient descent; by default 300, or 2,000 with `full`.
        feedback: Takes the log and the progress, and may cancel.
    """
    feedback = feedback or Feedback()
    output, report = with_extension(output, ".onnx"), report and with_extension(report, ".html")
    require("torch", "onnx")
    from rs_deep.water.colour_tuning import TILES, ColourTuning
    from rs_deep.water.tuning import Tuning

    images = [open_image(source, feedback) for source in as_sources(sources)]
    detectors = [make_detector(images[0], bands, model, feedback)]
    if full and is_colour(detectors[0].model.card):
        detectors = [detector_of(detectors[0].reading, small_model_for(detectors[0].reading), feedback)]
    start, tiles = detectors[0].model, TILES if is_colour(detectors[0].model.card) else SMALL_TILES
    detectors += [make_detector(image, bands, start.path, feedback) for image in images[1:]]
    with Staging([*(file for image in images for file in image.files), *labels.files, start.path]) as stage:
        path, page = stage.path(output), stage.path(report) if report else None
        examples = read_examples(detectors, labels, water_class, feedback, tiles)
        tuning = (
            ColourTuning(start, examples, feedback.part(0, 0.2)) if tiles is TILES else Tuning(start, examples, full)
        )
        feedback.info(tr("Training on {device}.").format(device=tuning.device.type.upper()))
        steps, held_out = steps or (2000 if full else 300), examples.held_out
        tuning.fit(~held_out, steps, tuning.rate, feedback.part(0.2 * (tiles is TILES), 0.75))
        matrices = []
        if held_out.any():
            truth = examples.labels[held_out]
            for earlier in (False, True):
                mapped = tuning.classify(held_out, earlier)[truth != UNKNOWN]
                matrices.append(Confusion.from_labels(truth[truth != UNKNOWN], mapped.astype(int), water_classes()))
            tuning.fit(held_out | True, steps // 3 + 1, tuning.rate / 2, feedback.part(0.75, 1))
        ious = [float(matrix.iou[WATER]) for matrix in matrices]
        origin = joined(provenance(detector.reading) for detector in detectors)
        card = replace(
            start.card,
            name=Path(output).stem,
            description=tr("Trained from {model}.").format(model=start.card.name),
            training_data=(*(image.name for image in images), *start.card.training_data),
            scores={"held-out IoU": ious[0]} if ious else {},
            settings={**start.card.settings, "provenance": origin},
        )
        tuning.save(card, path)
        if page:
            _report(card.name, matrices, 2 * tiles.cell * detectors[0].inputs.shrink).write(page, origin)
    return WaterTraining(*([iou if iou == iou else None for iou in ious] or [None, None]))


def _report(name: str, matrices: list[Confusion], block_px: int) -> Report:
    report = Report(tr("Water model {name}").format(name=name))
    if not matrices:
        report.warning(tr("The labels lie too close together to hold any out, so the accuracy is not known."))
        return report
    after, before = (format_percent(matrix.iou[WATER]) for matrix in matrices)
    report.figures({tr("Water IoU"): after, tr("Water IoU before training"): before})
    report.paragraph(
        tr(
            "These figures come from blocks of {side} pixels that were left out of training. "
            "The saved model then learned from those too."
        ).format(side=block_px)
    )
    report.confusion(matrices[0])
    return report
