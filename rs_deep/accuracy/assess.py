"""A map against reference labels."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from osgeo import gdal

from rs_deep.accuracy.design import supported
from rs_deep.accuracy.olofsson import AreaEstimate, estimate_areas
from rs_deep.accuracy.polygon_map import sample_polygons
from rs_deep.accuracy.raster_map import sample_raster
from rs_deep.accuracy.sample import Sample
from rs_deep.accuracy.table import write_table
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.features import Features, read_features
from rs_deep.i18n import tr
from rs_deep.output.staging import Staging
from rs_deep.paths import with_extension
from rs_deep.raster.labels import Labels
from rs_deep.raster.source import ImageSource
from rs_deep.report.axes import format_number, format_percent
from rs_deep.report.metrics import Confusion
from rs_deep.report.page import Report


@dataclass(frozen=True)
class Assessment:
    confusion: Confusion
    areas: AreaEstimate | None  # in km², or pixels for a map without a CRS; None where a mapped class has no sample
    trained_samples: int = 0  # how many of the samples the map's model learned from, if the map records that


@gdal_errors()
def assess_accuracy(
    source: ImageSource | Features,
    labels: Labels,
    report: str | Path | None = None,
    *,
    table: str | Path | None = None,
    map_field: str = "class",
    zero_is_class: bool | None = None,
    random_sample: bool | None = None,
    feedback: Feedback | None = None,
) -> Assessment:
    """Compare a map with labels. Numbers are matched with its class ids, and texts with its class names.

    Args:
        source: A class raster, or polygons.
        labels: The reference, which the model was not trained on.
        report: An HTML page to write.
        table: A table to write, with a row for each class: its areas, its accuracies and its row of the matrix.
        map_field: The field that holds the classes of a map of polygons.
        zero_is_class: Whether 0 is a class; by default it is if the map or the labels have such a class.
        random_sample: Whether the labels are a random sample, which confidence intervals need; by default points and
            scattered pixels are, and polygons are not.
        feedback: Takes the log and the progress, and may cancel.
    """
    feedback = feedback or Feedback()
    if isinstance(source, Features) or is_vector(source):
        sample = sample_polygons(read_features(source), map_field, labels, bool(zero_is_class), feedback)  # type: ignore[arg-type]
    else:
        sample = sample_raster(source, labels, zero_is_class, feedback)
    confusion, warnings = sample.confusion, list(sample.warnings)
    if sample.trained:
        message = tr(
            "The map was trained on {count} of these {total} samples, and they flatter it. "
            "For an honest figure, label the points of Sample a map (rsdeep:samplemap)."
        )
        warnings.insert(0, message.format(count=sample.trained, total=confusion.total))
    areas = _areas(sample, sample.scattered if random_sample is None else random_sample, warnings)
    for warning in warnings:
        feedback.warn(warning)
    message = tr("Overall accuracy {accuracy} on {count} samples.")
    feedback.info(message.format(accuracy=format_percent(confusion.overall), count=confusion.total))
    with Staging([*sample.files, *labels.files]) as stage:
        if report:
            _report(sample, areas, warnings).write(stage.path(with_extension(report, ".html")))
        if table:
            write_table(stage, table, sample, areas)
        feedback.check()
    return Assessment(confusion, areas, sample.trained)


def _areas(sample: Sample, is_random: bool, warnings: list[str]) -> AreaEstimate | None:
    """With only those intervals that the sample supports. What is withheld is explained in `warnings`."""
    confusion = sample.confusion
    unsampled = np.flatnonzero((sample.areas > 0) & (confusion.mapped_counts == 0))
    if unsampled.size:
        message = tr("Areas are not estimated, because no label lies on what is mapped as {classes}.")
        warnings.append(message.format(classes=", ".join(confusion.classes[index].name for index in unsampled)))
        return None
    areas, reason = supported(estimate_areas(confusion, sample.areas), confusion, is_random, sample.trained)
    warnings += [reason] * bool(reason)
    return areas


def is_vector(source: ImageSource) -> bool:
    try:
        return isinstance(source, (str, Path)) and bool(
            gdal.OpenEx(str(source).partition("|")[0], gdal.OF_VECTOR).GetLayerCount()
        )
    except (RuntimeError, AttributeError):
        return False


def _report(sample: Sample, areas: AreaEstimate | None, warnings: list[str]) -> Report:
    report, classes = Report(tr("Accuracy of {map}").format(map=sample.name)), sample.confusion.classes
    for warning in warnings:
        report.warning(warning)
    report.confusion(sample.confusion)
    names, colours = [item.name for item in classes], [item.colour for item in classes]
    report.bar_plot(names, sample.confusion.f1, value_label="F1", colours=colours, percent=True)
    if areas is None:
        return report
    report.heading(tr("Area estimates"))
    report.paragraph(
        tr(
            "These figures weight each mapped class by its area (Olofsson et al. 2014), and ± marks a 95 % confidence "
            "interval. They hold only if the labels are a random sample within each mapped class, not chosen by hand."
        )
    )
    report.figures({tr("Area-weighted accuracy"): _share(areas.overall, areas.overall_margin)})
    mapped, estimated = (f"{name} ({sample.unit})" for name in (tr("Mapped area"), tr("Estimated area")))
    report.table(
        [tr("Class"), mapped, estimated, tr("User's accuracy"), tr("Producer's accuracy")],
        zip(
            classes,
            areas.mapped,
            map(_amount, areas.area, areas.area_margin),
            map(_share, areas.users, areas.users_margin),
            map(_share, areas.producers, areas.producers_margin),
        ),
    )
    report.bar_plot(names, areas.area, value_label=estimated, colours=colours, errors=areas.area_margin)
    return report


def _amount(value: float, margin: float) -> str:
    return format_number(value) + (f" ± {format_number(margin)}" if np.isfinite(margin) else "")


def _share(value: float, margin: float) -> str:
    return format_percent(value) + (f" ± {format_number(100 * margin, 1)}" if np.isfinite(margin) else "")
