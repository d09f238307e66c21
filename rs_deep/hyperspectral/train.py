"""A model trained from labelled pixels or a spectral library."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.hyperspectral.bands import read_cube
from rs_deep.hyperspectral.context import reach
from rs_deep.hyperspectral.inputs import Inputs
from rs_deep.hyperspectral.library import Library, library_samples
from rs_deep.hyperspectral.machine import Machine, fit_machine
from rs_deep.hyperspectral.report import training_report
from rs_deep.hyperspectral.samples import Samples, read_samples
from rs_deep.i18n import tr
from rs_deep.learning.folds import NEVER
from rs_deep.models.card import Card
from rs_deep.models.file import save_model
from rs_deep.output.staging import Staging
from rs_deep.packages import require
from rs_deep.paths import with_extension
from rs_deep.raster.labels import Labels
from rs_deep.raster.opening import open_image
from rs_deep.raster.source import ImageSource, Source
from rs_deep.reading.differences import in_units, never
from rs_deep.reading.provenance import joined, provenance
from rs_deep.report.metrics import Confusion
from rs_deep.report.page import format_percent

MOST_LAYERS = 8  # in depth, and channels in width


@dataclass(frozen=True)
class Training:
    output: Path
    report: Path | None
    confusion: Confusion  # of the samples held out in five-fold validation, blocked in space
    depth: int
    width: int
    context_px: int


@gdal_errors()
def train_hyperspectral(
    sources: ImageSource | Sequence[ImageSource],
    labels: Labels | Library,
    output: str | Path,
    *,
    report: str | Path | None = None,
    bands: str | None = None,
    spatial: bool = True,
    depth: int | None = None,
    width: int | None = None,
    feedback: Feedback | None = None,
) -> Training:
    """Learn classes from one cube or several, and write the model.

    Args:
        sources: The cubes. With a `Library` they only limit the wavelengths, and there may be none.
        labels: Labelled pixels, or a spectral `Library`.
        output: The model file to write; without an extension it gets .onnx.
        report: An HTML page to write.
        bands: What the files do not say, as in "scale=0.0001,nodata=-9999".
        spatial: Use a pixel's surroundings where validation shows that they help.
        depth: The kernel's layers, from 1 to 8; by default chosen by validation.
        width: Its channels, likewise.
        feedback: Takes the log and the progress, and may cancel.
    """
    feedback = feedback or Feedback()
    output, report = with_extension(output, ".onnx"), report and with_extension(report, ".html")
    require("onnx")
    sources = [sources] if isinstance(sources, (str, os.PathLike, Source)) else sources
    if not sources and not isinstance(labels, Library):
        raise RsDeepError(tr("Give the imagery that the labels lie on (INPUT)."))
    if any(size is not None and not 1 <= size <= MOST_LAYERS for size in (depth, width)):
        raise RsDeepError(tr("Depth and width must be from 1 to {most}.").format(most=MOST_LAYERS))
    images = [open_image(source, feedback) for source in sources]
    with Staging([*labels.files, *(file for image in images for file in image.files)]) as stage:
        model_path, report_path = stage.path(output), stage.path(report) if report else None
        cubes = [read_cube(image, bands, in_units if len(images) > 1 else never, feedback) for image in images]
        if isinstance(labels, Library):
            samples, names = library_samples(labels, cubes, feedback), [Path(labels.path).name]
        else:
            samples, names = read_samples(cubes, labels, spatial, feedback.part(0, 0.3)), [i.name for i in images]
        origin = joined(provenance(cube.reading) for cube in cubes if not isinstance(labels, Library))
        machine = fit_machine(samples.features, samples.labels, samples.folds, feedback.part(0.3, 1), depth, width)
        confusion, warning = _validation(samples, machine, feedback)
        write_model(
            samples,
            machine,
            model_path,
            origin=origin,
            name=Path(output).stem,
            training_data=tuple(names),
            resolution_m=images[0].grid.resolution_m if machine.scales > 1 else None,
            scores={
                "overall_accuracy": confusion.overall,
                "average_accuracy": confusion.average,
                "kappa": confusion.kappa,
            },
        )
        if report_path:
            training_report(Path(output).stem, samples, machine, confusion, warning).write(report_path, origin)
        feedback.check()
    feedback.progress(1)
    cascade = machine.chosen.cascade
    return Training(
        Path(output), Path(report) if report else None, confusion, cascade.depth, cascade.width, reach(machine.scales)
    )


def write_model(
    samples: Samples, machine: Machine, path: Path, origin: Mapping[str, str] | None = None, **about: Any
) -> None:
    """`about` holds the card's name, scores and the like, and `origin` the provenance of the training images."""
    from rs_deep.hyperspectral.export import export

    cascade = machine.chosen.cascade
    learned = {
        "C": machine.chosen.penalty,
        "provenance": dict(origin or {}),
        "scale_weights": cascade.views.tolist(),
        "layer_weights": cascade.layers.tolist(),
    }
    card = Card(
        job="hyperspectral",
        classes=samples.classes,
        wavelengths_nm=tuple(samples.bands.wavelengths.tolist()),
        units=samples.bands.units,
        context_px=reach(machine.scales),
        settings={**Inputs(samples.bands, samples.projection, machine.scales).settings(), **learned},
        **about,
    )
    save_model(export(machine), card, path)


def _validation(samples: Samples, machine: Machine, feedback: Feedback) -> tuple[Confusion, str]:
    """The held-out samples' confusion, and a warning if that leaves classes out."""
    held = samples.folds != NEVER
    truth, found = ([samples.classes[i].id for i in side[held]] for side in (samples.labels, machine.held_out))
    confusion = Confusion.from_labels(truth, found, samples.classes)
    if confusion.total:
        message = tr("Accuracy on {count} held-out samples: {accuracy}.")
        feedback.info(message.format(count=confusion.total, accuracy=format_percent(confusion.overall)))
    warning = ""
    if untested := [item.name for item, count in zip(samples.classes, confusion.reference_counts) if not count]:
        message = tr("These classes have a single polygon or sample, so they are learned but not validated: {classes}.")
        feedback.warn(warning := message.format(classes=", ".join(untested)))
    return confusion, warning
