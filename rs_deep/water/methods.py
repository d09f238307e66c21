"""The ways to learn water from labels. Each scores itself on labels that it held out, and then learns those too."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.models.card import Card
from rs_deep.report.metrics import Confusion
from rs_deep.water.agreement import is_colour
from rs_deep.water.classes import UNKNOWN, water_classes
from rs_deep.water.detect import Detector
from rs_deep.water.examples import SMALL_TILES, Examples, WaterLabels, hold_out, read_examples


class Learned(NamedTuple):
    card: Card  # as far as the method knows it
    save: Callable[[Card, Path], None]
    matrices: list[Confusion]  # of the held-out labels, after and before; none where all lie in one block
    block: int  # the side of the blocks that were held out, in the model's pixels


def by_correction(detectors: Sequence[Detector], labels: WaterLabels, feedback: Feedback) -> Learned:
    from rs_deep.water.correction import fit_correction
    from rs_deep.water.corrector import CELL, Corrector

    corrector = Corrector(detectors, feedback.part(0, 0.4))
    taught, scene, members = corrector.lesson(labels, feedback.part(0.4, 1))
    found, matrices = labels.found.take(members), []
    side = CELL * np.array([detector.inputs.shrink for detector in detectors])[found.image]
    amounts = np.column_stack([~taught.wet, taught.wet]) * taught.weights[:, None]
    held_out = hold_out(amounts, np.column_stack([found.image, found.rows // side, found.columns // side]))
    if held_out.any():
        once = np.flatnonzero(held_out)[np.unique(members[held_out], return_index=True)[1]]
        tested, trial = taught.take(once), fit_correction(taught.take(~held_out), scene)
        matrices = [
            _matrix(tested.wet, mapped) for mapped in (trial.is_water(tested.points), tested.points.water > 0.5)
        ]
    card = corrector.model.card
    card = replace(card, description=tr("Corrected from {model}.").format(model=card.name))
    return Learned(card, partial(corrector.save, fit_correction(taught, scene)), matrices, CELL)


def by_tuning(detectors: Sequence[Detector], labels: WaterLabels, steps: int, feedback: Feedback) -> Learned:
    from rs_deep.water.colour_tuning import TILES, ColourTuning
    from rs_deep.water.tuning import Tuning

    start = detectors[0].model
    tiles, encoding = (TILES, 0.2) if is_colour(start.card) else (SMALL_TILES, 0)
    examples = read_examples(detectors, labels, feedback, tiles)
    tuning = ColourTuning(start, examples, feedback.part(0, encoding)) if encoding else Tuning(start, examples)
    matrices = _descend(tuning, examples, steps, feedback.part(encoding, 1))
    card = replace(start.card, description=tr("Trained from {model}.").format(model=start.card.name))
    return Learned(card, tuning.save, matrices, 2 * tiles.cell)


def afresh(
    detectors: Sequence[Detector], labels: WaterLabels, steps: int, weights: str | Path | None, feedback: Feedback
) -> Learned:
    """Of the detectors' model, only the bands and the pixel size are kept."""
    from rs_deep.water.imagenet import NAME
    from rs_deep.water.tuning import FULL_TILES, FullTraining

    start = detectors[0].model
    examples = read_examples(detectors, labels, feedback, FULL_TILES)
    training = FullTraining(start, examples, weights, feedback.part(0, 0.05))
    matrices = _descend(training, examples, steps, feedback.part(0.05, 1))
    source = f"ImageNet-1k, through {Path(weights).name if weights else NAME}"
    card = Card(
        "water",
        "",
        tr("The ResNet-34 MSSResNet."),
        water_classes(),
        start.card.bands,
        units=start.card.units,
        resolution_m=detectors[0].image.grid.resolution_m,
        training_data=(source,) if training.is_pretrained else (),
        settings={"encoder": "resnet34", "finest_m": start.card.settings.get("finest_m", 0)},
    )
    return Learned(card, training.save, matrices, 2 * FULL_TILES.cell)


def _descend(tuning: Any, examples: Examples, steps: int, feedback: Feedback) -> list[Confusion]:
    feedback.info(tr("Training on {device}.").format(device=tuning.device.type.upper()))
    held_out = examples.held_out
    tuning.fit(~held_out, steps, tuning.rate, feedback.part(0, 0.75 if held_out.any() else 1))
    if not held_out.any():
        return []
    truth = examples.labels[held_out]
    maps = tuning.classify(held_out), tuning.classify_earlier(held_out)
    tuning.fit(held_out | True, steps // 3 + 1, tuning.rate / 2, feedback.part(0.75, 1))
    return [_matrix(truth[truth != UNKNOWN], mapped[truth != UNKNOWN]) for mapped in maps]


def _matrix(truth: np.ndarray, mapped: np.ndarray) -> Confusion:
    return Confusion.from_labels(truth.astype(int), mapped.astype(int), water_classes())
