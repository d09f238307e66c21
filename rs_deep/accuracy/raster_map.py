"""A class raster sampled at the labels: each labelled pixel of its grid is one sample."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from rs_deep.accuracy.design import count_touching
from rs_deep.accuracy.sample import Legend, Sample, are_points, compare, in_terms_of
from rs_deep.classes import MOST_CLASSES, MapClass, default_colour
from rs_deep.engine.mapping import map_windows
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.geo.grid import Window
from rs_deep.i18n import tr
from rs_deep.learning.cells import read_pixels
from rs_deep.learning.label_classes import check_class_count
from rs_deep.learning.labelled import classes_of_raster, pixels_of_raster, read_labels
from rs_deep.learning.trained import KEY, Trained
from rs_deep.output.class_areas import ClassAreas
from rs_deep.raster.codes import as_codes
from rs_deep.raster.documents import parse_xml
from rs_deep.raster.image import Image
from rs_deep.raster.labels import Labels
from rs_deep.raster.opening import open_raster
from rs_deep.raster.source import ImageSource
from rs_deep.text import decode, number, plain

_NO_CLASS = ("unclassified", "no data", "nodata", "sin clasificar", "non classé", "未分类")


@dataclass(frozen=True, eq=False)
class RasterMap:
    image: Image
    classes: tuple[MapClass, ...]
    pixels: dict[int, int]  # by class id
    areas: dict[int, float]  # in km², or in pixels without a CRS

    @classmethod
    def read(cls, source: ImageSource, feedback: Feedback) -> RasterMap:
        image, _ = as_codes(open_raster(source))
        pixels, areas = _sizes(image, feedback)
        known = _stored_legend(image)
        ids = sorted({*areas, *known})
        classes = tuple(known.get(i) or MapClass(i, str(i), default_colour(n)) for n, i in enumerate(ids))
        return cls(image, classes, pixels, areas)

    @property
    def files(self) -> tuple[Path, ...]:
        return (*self.image.files, self.image.files[0].with_suffix(".qml"))

    @property
    def doubts_zero(self) -> bool:
        """Whether 0 may stand for no class: the legend says so, or it names none and the map is no mask of 0 and 1."""
        name = next((plain(item.name) for item in self.classes if item.id == 0), None)
        return name in _NO_CLASS or (name == "0" and not {item.id for item in self.classes} <= {0, 1})

    def without_zero(self, feedback: Feedback) -> RasterMap:
        if self.pixels.get(0):
            message = tr("0 in {map} is taken as unclassified, and left out. If it is a class, say so in ZERO.")
            feedback.warn(message.format(map=self.image.name))
        image = replace(self.image, nodata_ranges=(*self.image.nodata_ranges, (0, 0)))
        pixels = {number: count for number, count in self.pixels.items() if number}
        classes = tuple(item for item in self.classes if item.id)
        return RasterMap(image, classes, pixels, {number: self.areas[number] for number in pixels})


@dataclass
class _Tally:
    pairs: Counter[tuple[int, int]] = field(default_factory=Counter)  # how often each label meets each mapped class
    left_out: int = 0  # labels that meet none
    touching: int = 0
    trained: int = 0


def sample_raster(source: ImageSource, labels: Labels, zero_is_class: bool | None, feedback: Feedback) -> Sample:
    found = RasterMap.read(source, feedback.part(0, 0.7))
    trained, files = Trained.from_text(found.image.dataset.GetMetadataItem(KEY)), [*found.files, *labels.files]
    if labels.field:
        labels = in_terms_of(Legend(found.classes, False), labels, feedback)
        labelled = read_labels(labels, [found.image.grid], feedback.part(0.7, 0.9))
        reference = Legend.of_field(labelled.classes)
        has_zero = any(item.name == "0" or plain(item.name) in _NO_CLASS for item in reference.classes)
        if found.doubts_zero and not (zero_is_class or has_zero):
            found = found.without_zero(feedback)
        tally = _count(found.image, [(labelled.rows, labelled.columns, labelled.ids)], trained, feedback)
        scattered, files = are_points(labels), [*files, *labels.files]
    else:  # a reference map may label every pixel, so it is never held whole
        raster = labels.codes()
        # Labels that keep another value for the unlabelled count from 0.
        if found.doubts_zero and not (raster.bands[0].nodata if zero_is_class is None else zero_is_class):
            found = found.without_zero(feedback)
        zero_is_class = any(item.id == 0 for item in found.classes) if zero_is_class is None else zero_is_class
        tally = _count(found.image, pixels_of_raster(raster, found.image.grid, zero_is_class), trained, feedback)
        reference = Legend(classes_of_raster(raster, sorted({label for label, _ in tally.pairs})), False)
        scattered, files = 2 * tally.touching < sum(tally.pairs.values()), [*files, *raster.files]
    truth, mapped = np.array(list(tally.pairs), np.int64).reshape(-1, 2).T
    reference, legend = _renamed(reference, found.classes, trained, tally, feedback), Legend(found.classes, False)
    times = np.array([*tally.pairs.values()])
    confusion, sizes, warnings = compare(reference, truth, legend, mapped, found.areas, tally.left_out, times)
    unit = "km²" if found.image.grid.resolution_m else "px"
    return Sample(found.image.name, files, confusion, sizes, unit, warnings, scattered, tally.trained)


def _renamed(
    reference: Legend, classes: Sequence[MapClass], trained: Trained, tally: _Tally, feedback: Feedback
) -> Legend:
    """Ids get the map's names, where they follow a field of ids in its training labels better than the map's own."""

    def right(code: Mapping[int, int]) -> int:
        return sum(count for (label, mapped), count in tally.pairs.items() if code.get(label) == mapped)

    names = {item.id: item.name for item in classes}
    best = max([own := {number: number for number in names}, *trained.codes], key=right)
    if best is own or any(item.name != str(item.id) for item in reference.classes):
        return reference
    renamed = tuple(replace(item, name=names.get(best.get(item.id, -1), item.name)) for item in reference.classes)
    message = tr("The labels' ids are matched as in the labels that the map was trained on: {classes}.")
    feedback.warn(message.format(classes=", ".join(f"{item.id} = {item.name}" for item in renamed[:20])))
    return Legend(renamed, True)


def _count(image: Image, blocks: Iterable[tuple[Any, ...]], trained: Trained, feedback: Feedback) -> _Tally:
    tally = _Tally()
    for rows, columns, ids, *_ in blocks:
        feedback.check()
        values, valid = read_pixels(image, rows, columns)
        tally.left_out += int((~valid).sum())
        tally.touching += count_touching(rows[valid], columns[valid])
        tally.trained += int(trained.holds(image.grid, rows[valid], columns[valid]).sum())
        truth, mapped = ids[valid], values[0, valid]
        labelled = np.unique(truth)
        check_class_count(len(labelled))
        for label in labelled:
            found, counts = np.unique(mapped[truth == label], return_counts=True)
            tally.pairs.update({(int(label), int(value)): int(count) for value, count in zip(found, counts)})
    return tally


def class_windows(image: Image, feedback: Feedback) -> Iterator[tuple[Window, np.ndarray, np.ndarray]]:
    """The windows in which something is mapped, each with its values and which of them count."""
    for window, values, known in map_windows(image, lambda pixels, core: pixels.data[0][core], feedback=feedback):
        if values is not None:
            yield window, values, np.ones(window.shape, bool) if known is None else known


def _sizes(image: Image, feedback: Feedback) -> tuple[dict[int, int], dict[int, float]]:
    """Each value's pixels and area."""
    refusal = RsDeepError(tr("{map} is not a class map, which has one band of class ids.").format(map=image.name))
    if len(image.bands) != 1:
        raise refusal
    sizes = ClassAreas(image.grid)
    for window, values, known in class_windows(image, feedback):
        ids = np.unique(values[known])
        if not (np.isfinite(ids) & (ids == np.round(ids))).all():
            raise refusal
        if len({*sizes.pixels, *ids.tolist()}) > MOST_CLASSES:
            message = tr("{map} is not a class map: it has more than {limit} different values.")
            raise RsDeepError(message.format(map=image.name, limit=MOST_CLASSES))
        sizes.add(window, (np.searchsorted(ids, values) + 1) * known, list(map(int, ids)))
    return sizes.pixels, sizes.km2 or dict(sizes.pixels)


def _stored_legend(image: Image) -> dict[int, MapClass]:
    """From the category names, or else from the style beside the file."""
    band = image.dataset.GetRasterBand(1)
    table = band.GetColorTable()
    legend: dict[int, MapClass] = {}
    for value, name in enumerate(band.GetCategoryNames() or ()):
        if name and value != band.GetNoDataValue():
            coloured = table is not None and value < table.GetCount()
            colour = "#" + bytes(table.GetColorEntry(value)[:3]).hex() if coloured else default_colour(len(legend))
            legend[value] = MapClass(value, name, colour)
    style = image.files[0].with_suffix(".qml")
    return legend or (_style_legend(style) if style.is_file() else {})


def _style_legend(style: Path) -> dict[int, MapClass]:
    document = parse_xml(decode(style.read_bytes(), style.name))
    if not document.children:
        message = tr("The style {file}, which names the map's classes, is damaged: save it again, or remove it.")
        raise RsDeepError(message.format(file=style.name))
    legend: dict[int, MapClass] = {}
    for entry in (element.attributes for element in document.all("paletteEntry")):
        value, colour = number(entry.get("value")), entry.get("color", "").lower()
        if value is not None and value.is_integer():
            colour = colour if re.fullmatch(r"#[0-9a-f]{6}", colour) else default_colour(len(legend))
            legend[int(value)] = MapClass(int(value), entry.get("label") or str(int(value)), colour)
    return legend
