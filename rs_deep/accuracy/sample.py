"""What a map says where the labels are, with the classes of the two matched."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rs_deep.classes import MapClass, default_colour
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.learning.label_classes import classes_in, twin_fields
from rs_deep.raster.labels import Labels
from rs_deep.report.metrics import Confusion, class_indexes


@dataclass(frozen=True)
class Legend:
    classes: tuple[MapClass, ...]
    named: bool  # whether the names, not the ids, are what the source holds

    @classmethod
    def of_field(cls, classes: tuple[MapClass, ...]) -> Legend:
        return cls(classes, any(not item.name.lstrip("-").isdecimal() for item in classes))


@dataclass(frozen=True, eq=False)
class Sample:
    name: str
    files: Sequence[str | Path]
    confusion: Confusion
    areas: np.ndarray  # mapped, in the order of the matrix's classes
    unit: str
    warnings: tuple[str, ...]
    scattered: bool  # whether the samples are single points, as those of a random sample are
    trained: int = 0  # how many of them the map's model learned from


def in_terms_of(legend: Legend, labels: Labels, feedback: Feedback) -> Labels:
    """The labels, read. Where another field holds the same classes under the map's names, that is the field."""
    features, field = labels.features(), labels.field or ""
    names = {_plain(item.name) for item in legend.classes}
    twins = twin_fields(features, field).items()
    best = next((name for name, twin in twins if all(_plain(item.name) in names for item in twin.values())), None)
    if best is None or any(_plain(item.name) in names for item in classes_in(features, field)[1]):
        return Labels(features, field)
    message = tr("The classes are matched by the field {other}, which calls those of {field} as the map does.")
    feedback.warn(message.format(other=best, field=field))
    return Labels(features, best)


def are_points(labels: Labels) -> bool:
    return not any(shape and shape.GetDimension() for _, shape in labels.features().rows)


def compare(
    reference: Legend,
    truth: np.ndarray,
    legend: Legend,
    mapped: np.ndarray,
    areas: Mapping[int, float],
    left_out: int,
    times: np.ndarray | None = None,
) -> tuple[Confusion, np.ndarray, tuple[str, ...]]:
    """The matrix of the classes that are mapped or labelled, their mapped areas, and warnings."""
    if not truth.size:
        raise RsDeepError(tr("No label lies on a mapped part of the map."))
    used = [item for item in reference.classes if (truth == item.id).any()]
    matches = [_match(item, reference.named, legend) for item in used]
    if not any(matches):
        message = tr("The labels' classes ({labels}) are not those of the map ({classes}).")
        raise RsDeepError(message.format(labels=_names(used), classes=_names(legend.classes)))
    classes = [item for item in legend.classes if areas.get(item.id) or item in matches or (mapped == item.id).any()]
    ids, unknown = [], []
    for item, match in zip(used, matches):
        if match is None:
            taken = [entry.id for entry in (*legend.classes, *classes)]
            number = max(taken) + 1 if reference.named or item.id in taken else item.id
            match = MapClass(number, item.name, default_colour(len(classes)))
            classes.append(match)
            unknown.append(match)
        ids.append(match.id)
    warnings = []
    if unknown:
        message = tr("The map has no class {classes}: those labels count as mistakes.")
        warnings.append(message.format(classes=_names(unknown)))
    if left_out:
        warnings.append(tr("{count} samples lie where nothing is mapped and were left out.").format(count=left_out))
    confusion = Confusion.from_labels(np.array(ids)[class_indexes(truth, used)], mapped, classes, times)
    if not reference.named and _seems_renumbered(confusion):
        message = tr(
            "Most labels meet one mapped class, but not that of their id: the classes seem to be numbered "
            "differently. The map has {classes}. Give labels with those names or ids."
        )
        warnings.append(message.format(classes=", ".join(f"{item.id} = {item.name}" for item in legend.classes[:20])))
    return confusion, np.array([areas.get(item.id, 0.0) for item in classes]), tuple(warnings)


def _seems_renumbered(confusion: Confusion) -> bool:
    """Whether pairing the classes otherwise, the fullest cell first, would get far more right."""
    matrix, right = confusion.matrix.copy(), 0
    for _ in range(min(len(matrix), 50)):
        row, column = np.unravel_index(matrix.argmax(), matrix.shape)
        right += matrix[row, column]
        matrix[row], matrix[:, column] = 0, 0
    several = np.count_nonzero(confusion.reference_counts) > 1
    return bool(several and right / confusion.total > 2 * confusion.overall + 0.1)


def _match(label: MapClass, named: bool, legend: Legend) -> MapClass | None:
    """A name comes before an id, and an id counts only where neither side merely numbers its names."""
    by_name = [item for item in legend.classes if _plain(item.name) == _plain(label.name)]
    by_id = [] if named or legend.named else [item for item in legend.classes if item.id == label.id]
    return next(iter(by_id + by_name if label.name == str(label.id) else by_name + by_id), None)


def _plain(name: str) -> str:
    return " ".join(name.replace("_", " ").casefold().split())


def _names(classes: Sequence[MapClass]) -> str:
    return ", ".join(item.name for item in classes[:8]) + ", …" * (len(classes) > 8)
