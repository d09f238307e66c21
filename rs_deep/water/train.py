"""A water model of the user's own."""

from __future__ import annotations

import importlib.util
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rs_deep.engine.mapping import output_grid
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.area import Area, files_of
from rs_deep.i18n import tr
from rs_deep.learning.trained import Trained
from rs_deep.output.raster import ClassRaster
from rs_deep.output.staging import Staging
from rs_deep.packages import require
from rs_deep.paths import with_extension
from rs_deep.raster.labels import Labels
from rs_deep.raster.opening import open_image
from rs_deep.raster.source import ImageSource, as_sources
from rs_deep.reading.provenance import joined, provenance
from rs_deep.report.page import Report, format_percent
from rs_deep.water.agreement import is_colour
from rs_deep.water.change import Change, measure_change
from rs_deep.water.classes import LAND, WATER, not_observed, water_classes
from rs_deep.water.detect import Detector, detector_of, make_detector, small_model_for
from rs_deep.water.examples import WaterLabels, read_water_labels, trained_metadata
from rs_deep.water.extract import WaterOptions, water_windows
from rs_deep.water.methods import Learned, afresh, by_correction, by_tuning

_LARGE_CHANGE = 0.05  # of the unlabelled pixels


@dataclass(frozen=True)
class WaterTraining:
    iou: float | None  # on the held-out labels; None where all lie in one place
    iou_before: float | None
    changed: float | None  # the share of the unlabelled pixels whose class is not the starting model's


@gdal_errors()
def train_water(
    sources: ImageSource | Sequence[ImageSource],
    labels: Labels,
    output: str | Path,
    *,
    report: str | Path | None = None,
    water_map: str | Path | None = None,
    bands: str | None = None,
    model: str | Path | None = None,
    water_class: str | None = None,
    correct: bool | None = None,
    full: bool = False,
    weights: str | Path | None = None,
    steps: int | None = None,
    area: Area | None = None,
    feedback: Feedback | None = None,
) -> WaterTraining:
    """Fine-tune or correct `model`, or the bundled one that fits; with `full`, train the paper's network afresh.

    Args:
        sources: One image or several, each a path or a `Source`.
        labels: Points, polygons or a raster of water and land.
        output: The model file to write; without an extension it gets .onnx.
        report: An HTML page to write.
        water_map: A GeoTIFF to write of the new model's map of the first image.
        bands: What the file does not say, as in "green=2,nir=4,scale=0.0001,nodata=-9999".
        model: The model to start from: a file or a bundled model's name.
        water_class: The classes that are water, with commas between them. Needed unless each class is plainly water or
            land.
        correct: Leave the network as it is and add a small head, in seconds. By default only where torch is absent.
        full: Train the ResNet-34 network from ImageNet weights, which are fetched once, and from the labels alone.
        weights: A .safetensors file of those weights, to use instead.
        steps: Steps of gradient descent; by default 300, or 2,000 with `full`.
        area: The part of `water_map` to map; by default all. Labels outside it count too.
        feedback: Takes the log and the progress, and may cancel.
    """
    feedback = feedback or Feedback()
    output, report = with_extension(output, ".onnx"), report and with_extension(report, ".html")
    if (weights and not full) or (correct and full):
        raise RsDeepError(tr("WEIGHTS are for the full ResNet-34 network (METHOD=1), which corrects no other model."))
    images = [open_image(source, feedback) for source in as_sources(sources)]
    before = [make_detector(images[0], bands, model, feedback)]
    start = before[0].model
    correct = not full and _corrects(correct, start.card.settings.get("corrected"), feedback)
    require("onnx", *["torch"] * (not correct))
    before += [make_detector(image, bands, start.path, feedback) for image in images[1:]]
    detectors = before
    if full and is_colour(start.card):
        detectors = [detector_of(item.reading, small_model_for(before[0].reading), feedback) for item in before]
    files = [*(file for image in images for file in image.files), *labels.files, *files_of(area), start.path, weights]
    with Staging(files) as stage:
        path, page = stage.path(output), stage.path(report) if report else None
        grid = output_grid(before[0].image, area)
        raster = None
        if water_map:
            raster = ClassRaster(stage, water_map, grid, water_classes(), transparent=[LAND], unseen=not_observed())
        found = read_water_labels(detectors, labels, water_class, feedback)
        share = 0.3 if correct else 0.85
        if correct:
            learned = by_correction(detectors, found, feedback.part(0, share))
        elif full:
            learned = afresh(detectors, found, steps or 2000, weights, feedback.part(0, share))
        else:
            learned = by_tuning(detectors, found, steps or 300, feedback.part(0, share))
        ious = [float(matrix.iou[WATER]) for matrix in learned.matrices]
        origin = _save(learned, detectors, found, Path(output).stem, path)
        after = [detector_of(detector.reading, path, feedback) for detector in before]
        rest = feedback.part(share, 1)
        change = measure_change(before, after, found.found, rest.part(0, 0.5 if raster else 1))
        if change:
            (feedback.warn if change.total > _LARGE_CHANGE else feedback.info)(_in_words(change))
        if raster:
            stage.metadata.update({**after[0].provenance, **trained_metadata(after[0])})
            for window, classes in water_windows(after[0], WaterOptions(), area, stage, rest.part(0.5, 1)):
                raster.write(window, classes)
        if page:
            _report(Path(output).stem, learned, detectors[0].inputs.shrink, change).write(page, origin)
        feedback.check()
    iou, iou_before = [iou if iou == iou else None for iou in ious] or [None, None]
    return WaterTraining(iou, iou_before, change.total if change else None)


def _corrects(asked: bool | None, is_corrected: object, feedback: Feedback) -> bool:
    if is_corrected and not asked:
        feedback.info(tr("The model has a correction, which fine-tuning would lose, so it is corrected further."))
    return bool(is_corrected) or (importlib.util.find_spec("torch") is None if asked is None else asked)


def _save(
    learned: Learned, detectors: Sequence[Detector], labels: WaterLabels, name: str, path: Path
) -> dict[str, str]:
    """Returns the provenance of the images. The card keeps the places of the starting model's labels too."""
    card, origin = learned.card, joined(provenance(detector.reading) for detector in detectors)
    trained = Trained.of(labels.found, [detector.image.grid for detector in detectors])
    earlier = Trained.from_text(card.settings.get("trained_on")).places
    card = replace(
        card,
        name=name,
        training_data=tuple(dict.fromkeys([*(item.reading.whole.name for item in detectors), *card.training_data])),
        scores={"held-out IoU": float(learned.matrices[0].iou[WATER])} if learned.matrices else {},
        settings={**card.settings, "provenance": origin, "trained_on": Trained([*trained.places, *earlier]).to_text()},
    )
    learned.save(card, path)
    return origin


def _in_words(change: Change) -> str:
    message = tr("Outside the labels, {water} of the pixels changed from land to water, and {land} from water to land.")
    text = message.format(water=format_percent(change.to_water), land=format_percent(change.to_land))
    return f"{text} {tr('That is estimated from a part of the imagery.')}" if change.is_sample else text


def _report(name: str, learned: Learned, shrink: int, change: Change | None) -> Report:
    report = Report(tr("Water model {name}").format(name=name))
    titles = tr("Water IoU"), tr("Water IoU before training")
    figures = {title: format_percent(matrix.iou[WATER]) for title, matrix in zip(titles, learned.matrices)}
    report.figures({**figures, tr("Changed outside the labels"): format_percent(change.total)} if change else figures)
    if change:
        advice = tr("No label tells whether that is right: look at the new map.")
        (report.warning if change.total > _LARGE_CHANGE else report.paragraph)(f"{_in_words(change)} {advice}")
    if not learned.matrices:
        report.warning(tr("The labels lie too close together to hold any out, so the accuracy is not known."))
        return report
    report.paragraph(
        tr(
            "These figures come from blocks of {side} pixels that were left out of training. "
            "The saved model then learned from those too."
        ).format(side=learned.block * shrink)
    )
    report.confusion(learned.matrices[0])
    return report
