"""What can be taught: for each job its classes, its preview, and the algorithms behind the two buttons."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin.algorithms.trainwater import CORRECT
from rs_deep.plugin.teach.labels import FIELD, LabelClass


class Call(NamedTuple):
    algorithm: str
    output: str  # the parameter that takes the user's file
    extension: str
    settings: Mapping[str, Any]


@dataclass(frozen=True)
class Job:
    key: str
    title: str
    hint: str  # until there is something to show
    preview: Callable[[Any, str | None, str | None, Feedback], Any]  # from the imagery, BANDS and MODEL
    map: Call
    model: Call | None = None
    classes: tuple[LabelClass, ...] = ()  # none where the user names them
    labels: str = "LABELS"  # the parameter
    starts_from: str = ""  # the job of the models that it can start from


def jobs() -> list[Job]:
    field = {"FIELD": FIELD}
    correct = {**field, "METHOD": CORRECT}
    return [
        Job(
            "classes",
            tr("My own classes"),
            tr("Add two or more classes, and paint a little of each."),
            _classes,
            Call("classifypixels", "OUTPUT", "tif", field),
            Call("trainhyperspectral", "OUTPUT", "onnx", field),
        ),
        Job(
            "water",
            tr("Correct the water map"),
            tr("Choose Water or Land, and click where the map is wrong."),
            _water,
            Call("trainwater", "MAP", "tif", {**correct, "OUTPUT": "TEMPORARY_OUTPUT"}),
            Call("trainwater", "OUTPUT", "onnx", correct),
            (LabelClass("1", tr("Water"), "#56b4e9"), LabelClass("0", tr("Land"), "#e69f00")),
            starts_from="water",
        ),
        Job(
            "similar",
            tr("Find more like this"),
            tr("Click on an example of what you are looking for."),
            _similar,
            Call("findsimilar", "OUTPUT", "gpkg", {}),
            classes=(LabelClass("example", tr("Example"), "#56b4e9"),),
            labels="EXAMPLES",
        ),
    ]


def _classes(source: Any, bands: str | None, model: str | None, feedback: Feedback) -> Any:
    from rs_deep.tools.previews.classes import ClassPreview

    return ClassPreview(source, bands, feedback)


def _water(source: Any, bands: str | None, model: str | None, feedback: Feedback) -> Any:
    from rs_deep.tools.previews.water import WaterPreview

    return WaterPreview(source, bands, model, feedback)


def _similar(source: Any, bands: str | None, model: str | None, feedback: Feedback) -> Any:
    from rs_deep.tools.previews.similar import SimilarPreview

    return SimilarPreview(source, bands, feedback)
