"""A model trained from labelled pixels or a spectral library."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.hyperspectral.bands import Cube, read_cube
from rs_deep.hyperspectral.classifier import METHODS, fit_classifier
from rs_deep.hyperspectral.learned import Learned
from rs_deep.hyperspectral.library import Library, library_samples
from rs_deep.hyperspectral.report import method_name, training_report
from rs_deep.hyperspectral.samples import read_samples
from rs_deep.i18n import tr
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
    method: str  # "dws-mkl", "forest" or "blend"


@dataclass(frozen=True)
class Options:
    spatial: bool
    method: str
    depth: int | None = None
    width: int | None = None

    def __post_init__(self) -> None:
        if self.method not in METHODS:
            raise RsDeepError(tr("The method must be one of {methods}.").format(methods=", ".join(METHODS)))
        if any(size is not None and not 1 <= size <= MOST_LAYERS for size in (self.depth, self.width)):
            raise RsDeepError(tr("Depth and width must be from 1 to {most}.").format(most=MOST_LAYERS))


@gdal_errors()
def train_hyperspectral(
    sources: ImageSource | Sequence[ImageSource],
    labels: Labels | Library,
    output: str | Path,
    *,
    report: str | Path | None = None,
    bands: str | None = None,
    spatial: bool = True,
    method: str = "auto",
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
        bands: The bands to use and what the files do not say, as in "1-60,scale=0.0001".
        spatial: Use a pixel's surroundings where validation shows that they help.
        method: "dws-mkl", "forest" or "blend"; with "auto", validation chooses, unless a depth or a width is given.
        depth: The layers of DWS-MKL's kernel, from 1 to 8; by default chosen by validation.
        width: Its channels, likewise.
        feedback: Takes the log and the progress, and may cancel.
    """
    feedback = feedback or Feedback()
    output, report = with_extension(output, ".onnx"), report and with_extension(report, ".html")
    require("onnx")
    options = Options(spatial, "dws-mkl" if method == "auto" and (depth or width) else method, depth, width)
    if not source_list(sources) and not isinstance(labels, Library):
        raise RsDeepError(tr("Give the imagery that the labels lie on (INPUT)."))
    images, name = [open_image(source, feedback) for source in source_list(sources)], Path(output).stem
    with Staging([*labels.files, *(file for image in images for file in image.files)]) as stage:
        model_path, report_path = stage.path(output), stage.path(report) if report else None
        cubes = [read_cube(image, bands, in_units if len(images) > 1 else never, feedback) for image in images]
        learned = learn(cubes, labels, options, name, model_path, feedback)
        if report_path:
            training_report(tr("Hyperspectral model {name}").format(name=name), learned).write(
                report_path, learned.origin
            )
        feedback.check()
    feedback.progress(1)
    cascade, method = learned.classifier.machine.chosen.cascade, learned.classifier.learner.method
    shape = (cascade.depth, cascade.width, learned.inputs.context_px)
    return Training(Path(output), Path(report) if report else None, learned.confusion, *shape, method)


def source_list(sources: ImageSource | Sequence[ImageSource]) -> Sequence[ImageSource]:
    return [sources] if isinstance(sources, (str, os.PathLike, Source)) else sources


def learn(
    cubes: Sequence[Cube], labels: Labels | Library, options: Options, name: str, path: Path, feedback: Feedback
) -> Learned:
    """Train, log how well that went, and write the model to a staged `path`."""
    if isinstance(labels, Library):
        samples, sources, read = library_samples(labels, cubes, feedback), [Path(labels.path).name], []
    else:
        samples = read_samples(cubes, labels, options.spatial, feedback.part(0, 0.3))
        sources, read = [cube.image.name for cube in cubes], [provenance(cube.reading) for cube in cubes]
    classifier = fit_classifier(samples, feedback.part(0.3, 1), options.method, options.depth, options.width)
    learned = Learned(samples, classifier, joined(read) if read else {})
    confusion = learned.confusion
    feedback.info(tr("Method: {method}.").format(method=method_name(classifier.learner.method)))
    if confusion.total:
        message = tr("Accuracy on {count} held-out samples: {accuracy}.")
        feedback.info(message.format(count=confusion.total, accuracy=format_percent(confusion.overall)))
    if learned.warning:
        feedback.warn(learned.warning)
    learned.save(
        path,
        name=name,
        training_data=tuple(sources),
        resolution_m=cubes[0].image.grid.resolution_m if learned.inputs.context_px else None,
        scores={"overall_accuracy": confusion.overall, "average_accuracy": confusion.average, "kappa": confusion.kappa},
    )
    return learned
