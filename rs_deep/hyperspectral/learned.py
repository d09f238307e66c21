"""A trained classifier with its validation, and the model file that holds it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from rs_deep.hyperspectral.classifier import Classifier
from rs_deep.hyperspectral.context import NEAR
from rs_deep.hyperspectral.inputs import Inputs
from rs_deep.hyperspectral.samples import Samples
from rs_deep.i18n import tr
from rs_deep.learning.folds import NEVER
from rs_deep.models.card import Card
from rs_deep.models.file import save_model
from rs_deep.report.metrics import Confusion


@dataclass(frozen=True, eq=False)
class Learned:
    samples: Samples
    classifier: Classifier
    origin: Mapping[str, str] = field(default_factory=dict)  # the provenance of the training images

    @cached_property
    def inputs(self) -> Inputs:
        samples, learner = self.samples, self.classifier.learner
        made = (learner.scales, samples.knees, bool(learner.forest), self.classifier.spreading, samples.typical)
        sparse = learner.scales > NEAR or (samples.large and bool(self.classifier.spreading.steps))
        return Inputs(samples.bands, samples.projection, *made, sparse)

    @cached_property
    def confusion(self) -> Confusion:
        """Of the held-out samples."""
        classes, held = self.samples.classes, self.samples.folds != NEVER
        truth, found = ([classes[i].id for i in side[held]] for side in (self.samples.labels, self.classifier.held_out))
        return Confusion.from_labels(truth, found, classes)

    @property
    def warning(self) -> str:
        """Where the validation leaves classes out."""
        untested = [
            item.name for item, count in zip(self.samples.classes, self.confusion.reference_counts) if not count
        ]
        message = tr("These classes have a single polygon or sample, so they are learned but not validated: {classes}.")
        return message.format(classes=", ".join(untested)) if untested else ""

    def save(self, path: Path, **about: Any) -> None:
        """`about` holds the card's name, scores and the like."""
        from rs_deep.hyperspectral.export import export

        samples, learner = self.samples, self.classifier.learner
        notes: dict[str, Any] = {"method": learner.method, "provenance": dict(self.origin)}
        if samples.trained.places:
            notes["trained_on"] = samples.trained.to_text()
        if learner.machine:
            chosen = learner.machine.chosen
            notes["C"] = chosen.penalty
            notes.update(scale_weights=chosen.cascade.views.tolist(), layer_weights=chosen.cascade.layers.tolist())
        card = Card(
            job="hyperspectral",
            classes=samples.classes,
            wavelengths_nm=tuple(samples.bands.wavelengths.tolist()),
            units=samples.bands.units,
            context_px=self.inputs.context_px,
            settings={**self.inputs.settings(), **notes},
            format=self.inputs.format,
            **about,
        )
        save_model(export(learner, self.classifier.novelty, samples.features), card, path)
