"""An assessment as a table: a row for each class, with its areas, its accuracies and its row of the matrix."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from rs_deep.accuracy.olofsson import AreaEstimate
from rs_deep.accuracy.sample import Sample
from rs_deep.output.staging import Staging
from rs_deep.output.vector import VectorWriter


def write_table(stage: Staging, destination: str | Path, sample: Sample, areas: AreaEstimate | None) -> None:
    confusion, unknown = sample.confusion, np.full(len(sample.areas), np.nan)
    unit = {"km²": "km2", "px": "px"}.get(sample.unit, "units")
    figures = {
        "users": confusion.users,
        "producers": confusion.producers,
        "f1": confusion.f1,
        f"mapped_{unit}": sample.areas,
        f"area_{unit}": areas.area if areas else unknown,
        f"margin_{unit}": areas.area_margin if areas else unknown,
    }
    fields = [("class", str), ("value", int), ("samples", int), *((name, float) for name in figures)]
    writer = VectorWriter(stage, destination, [*fields, *((f"as_{item.id}", int) for item in confusion.classes)])
    for item, counts, *values in zip(confusion.classes, confusion.matrix, *figures.values()):
        writer.add([item.name, item.id, counts.sum(), *(v if np.isfinite(v) else None for v in values), *counts])
