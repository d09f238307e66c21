"""A scene model of the user's own classes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from rs_deep.engine.stream import stream
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.i18n import tr
from rs_deep.learning.calibration import calibrate
from rs_deep.learning.folds import NEVER, one_fold
from rs_deep.models.card import Card
from rs_deep.models.catalogue import bundled_path
from rs_deep.models.file import IR_VERSION, save_model
from rs_deep.models.session import Session
from rs_deep.output.staging import Staging
from rs_deep.packages import require
from rs_deep.paths import with_extension
from rs_deep.raster.labels import Labels
from rs_deep.raster.opening import open_image
from rs_deep.raster.source import ImageSource, as_sources
from rs_deep.reading.provenance import provenance
from rs_deep.report.metrics import Confusion
from rs_deep.report.page import Report
from rs_deep.scenes.background import lookalikes
from rs_deep.scenes.classify import cells_for, write_map
from rs_deep.scenes.colours import Colours
from rs_deep.scenes.examples import Examples, from_folder, from_labels
from rs_deep.scenes.head import Head
from rs_deep.scenes.model import SceneModel
from rs_deep.scenes.scoring import Scorer

METHODS = ("svm", "finetune", "jmnet")
_JM_NET_PX = 128


@dataclass(frozen=True)
class SceneTraining:
    accuracy: float | None  # on examples left out; None where there were too few


@gdal_errors()
def train_scenes(
    sources: ImageSource | Sequence[ImageSource],
    labels: Labels | None,
    output: str | Path,
    *,
    report: str | Path | None = None,
    scene_map: str | Path | None = None,
    method: str = "svm",
    bands: str | None = None,
    cell_size_m: float | None = None,
    epochs: int | None = None,
    feedback: Feedback | None = None,
) -> SceneTraining:
    """Learn scene classes from examples, and write the model.

    Args:
        sources: One image or several; without `labels`, a folder with a subfolder of images for each class.
        labels: Points, polygons or a raster of classes. A single class is learned against the rest of the imagery.
        output: The model file to write; without an extension it gets .onnx.
        report: An HTML page to write.
        scene_map: A vector file to write of the first image's cells, as `classify_scenes` would with the new model.
        method: "svm" on the bundled features, "finetune" to tune them first, or "jmnet" from random weights.
        bands: What the file does not say, as in "green=2,nir=4,scale=0.0001,nodata=-9999".
        cell_size_m: An example's side; by default it follows the polygons and the resolution.
        epochs: Of a network's training; by default 15 to fine-tune and 80 for JM-Net.
        feedback: Takes the log and the progress, and may cancel.
    """
    feedback, sources = feedback or Feedback(), as_sources(sources)
    if method not in METHODS:
        raise RsDeepError(tr("The method must be one of {methods}.").format(methods=", ".join(METHODS)))
    if scene_map and labels is None:
        raise RsDeepError(tr("A map needs imagery: give INPUT and labels, or leave MAP empty."))
    output, report = with_extension(output, ".onnx"), report and with_extension(report, ".html")
    require("onnx", *["torch"] * (method != "svm"))
    backbone = SceneModel.load(bundled_path("scenes-backbone"), None)
    side, reading = _JM_NET_PX if method == "jmnet" else backbone.side, feedback.part(0, 0.1)
    if labels is None:
        names, examples = [Path(str(sources[0])).name], from_folder(str(sources[0]), bands, side, reading)
    else:
        images = [open_image(source, feedback) for source in sources]
        names, examples = (
            [image.name for image in images],
            from_labels(images, labels, bands, cell_size_m, side, reading),
        )
    with Staging(examples.files) as stage:
        path, page = stage.path(output), stage.path(report) if report else None
        learning, features = feedback.part(0.1, 0.6 if scene_map else 1), None
        if examples.has_background:
            features = _features(examples.pictures, backbone, learning.part(0, 0.5))
            kept = ~lookalikes(features, examples.labels == 0)
            examples, features, learning = examples.take(kept), features[kept], learning.part(0.5, 1)
        graph, confusion = _learn(examples, features if method == "svm" else None, backbone, method, epochs, learning)
        card = _card(
            Path(output).stem, examples, cell_size_m, names, None if method == "jmnet" else backbone.model.card
        )
        save_model(graph, replace(card, scores={"held-out accuracy": confusion.overall}), path)
        if page:
            _report(card, confusion, method, examples.has_background).write(page, examples.provenance)
        if scene_map:
            model, colours = SceneModel.load(path, None), Colours.of(images[0], bands)
            stage.metadata = provenance(colours.reading, card.name)
            scorer = Scorer(colours, cells_for(images[0], model, None, 0), model, False)
            write_map(stage, scorer, scene_map, feedback.part(0.6, 1))
    return SceneTraining(confusion.overall if confusion.total else None)


def _features(pictures: np.ndarray, model: SceneModel, feedback: Feedback) -> np.ndarray:
    picked = np.arange(model.side) * pictures.shape[-1] // model.side

    def work(batch: np.ndarray) -> np.ndarray:
        return model.run(batch.take(picked, axis=2).take(picked, axis=3), ["features"])[0]

    return np.concatenate(list(stream(np.array_split(pictures, -(-len(pictures) // 8)), work, feedback)))


def _learn(
    examples: Examples,
    features: np.ndarray | None,
    backbone: SceneModel,
    method: str,
    epochs: int | None,
    feedback: Feedback,
) -> tuple[Any, Confusion]:
    import onnx

    labels, count, folds = examples.labels, len(examples.classes), examples.folds
    if method == "svm":
        graph = onnx.load_from_string(backbone.model.path.read_bytes())
    else:
        from rs_deep.scenes.tuning import learn_features

        folds = np.where(one_fold(folds, labels[:, None] == np.arange(count)), 0, NEVER)
        start = None if method == "jmnet" else backbone.model.path
        graph = learn_features(examples.pictures[folds < 0], labels[folds < 0], start, epochs, feedback.part(0, 0.9))
        graph.ir_version = IR_VERSION
        tuned = replace(backbone.model, session=Session(graph.SerializeToString(), method))
        backbone = replace(backbone, model=tuned, side=examples.pictures.shape[-1])
        feedback = feedback.part(0.9, 1)
    if features is None:
        features = _features(examples.pictures, backbone, feedback.part(0, 0.8))
    scores, likeness, tested = np.zeros((len(labels), count)), np.zeros(len(labels)), folds >= 0
    for fold in np.unique(folds[tested]):
        feedback.check()
        left_out = folds == fold
        scores[left_out], likeness[left_out] = Head.fit(features[~left_out], labels[~left_out], count)(
            features[left_out]
        )
    ids = np.array([item.id for item in examples.classes])
    confusion = Confusion.from_labels(ids[labels[tested]], ids[scores[tested].argmax(axis=1)], examples.classes)
    sharpness = calibrate(scores[tested], labels[tested])[0]
    least = 0.7 * float(np.percentile(likeness[tested], 5)) if tested.any() else 0.0
    if examples.has_background:  # what is unlike all examples is "everything else"
        least = -1.0
    return Head.fit(features, labels, count).attach(graph, sharpness, least), confusion


def _card(name: str, examples: Examples, cell_m: float | None, sources: list[str], backbone: Card | None) -> Card:
    settings: dict[str, Any] = {"cell_m": cell_m or examples.cell_m, "cell_px": examples.cell_px}
    settings["provenance"] = examples.provenance
    if examples.resolution_m:
        settings["coarsest_m"] = max(4 * examples.resolution_m, settings["cell_m"] / 50)
    return Card(
        job="scenes",
        name=name,
        description=tr("Trained on {count} examples.").format(count=len(examples.labels)),
        classes=examples.classes,
        bands=("red", "green", "blue"),
        units="8-bit colours",
        resolution_m=examples.resolution_m,
        training_data=(*sources, *(backbone.training_data if backbone else ())),
        settings=settings,
    )


def _report(card: Card, confusion: Confusion, method: str, has_background: bool) -> Report:
    report = Report(tr("Scene model {name}").format(name=card.name))
    report.paragraph(card.description)
    if method == "svm":
        report.paragraph(
            tr("The figures come from five-fold cross-validation on blocks in space, or on runs of files.")
        )
    else:
        report.paragraph(tr("The figures come from a block of the examples that the network never saw."))
    if has_background:
        message = tr(
            "The examples of {name} are cells that you did not mark, less those that look like yours, "
            "so the map is less accurate than these figures."
        )
        report.warning(message.format(name=card.classes[-1].name))
    if untested := [item.name for item, count in zip(card.classes, confusion.reference_counts) if not count]:
        report.warning(tr("Too few examples to test: {classes}.").format(classes=", ".join(untested)))
    if confusion.total:
        report.confusion(confusion)
    return report
