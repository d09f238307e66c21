"""A class raster sampled at the labels: each labelled pixel of its grid is one sample."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from rs_deep.accuracy.sample import Legend, Sample, compare
from rs_deep.classes import MOST_CLASSES, MapClass, default_colour
from rs_deep.engine.mapping import map_windows
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.learning.cells import read_pixels
from rs_deep.learning.label_classes import check_class_count
from rs_deep.learning.labelled import classes_of_raster, pixels_of_raster, read_labels
from rs_deep.raster.documents import parse_xml
from rs_deep.raster.image import Image
from rs_deep.raster.labels import Labels
from rs_deep.raster.opening import open_raster
from rs_deep.raster.source import ImageSource
from rs_deep.text import decode, number


def sample_raster(source: ImageSource, labels: Labels, zero_is_class: bool | None, feedback: Feedback) -> Sample:
    image = open_raster(source)
    areas = _areas(image, feedback.part(0, 0.7))
    known = _stored_legend(image)
    ids = sorted({*areas, *known})
    legend = Legend(tuple(known.get(i) or MapClass(i, str(i), default_colour(n)) for n, i in enumerate(ids)), False)
    zero_is_class = 0 in ids if zero_is_class is None else zero_is_class
    if labels.field:
        found = read_labels(labels, [image.grid], feedback.part(0.7, 0.9))
        pairs, left_out = _count_pairs(image, [(found.rows, found.columns, found.ids)], feedback)
        reference = Legend.of_field(found.classes)
    else:  # a reference map may label every pixel, so it is never held whole
        raster = open_raster(labels.raster)
        pairs, left_out = _count_pairs(image, pixels_of_raster(raster, image.grid, zero_is_class), feedback)
        reference = Legend(classes_of_raster(raster, sorted({label for label, _ in pairs})), False)
    truth, mapped = np.array(list(pairs), np.int64).reshape(-1, 2).T
    confusion, sizes, warnings = compare(reference, truth, legend, mapped, areas, left_out, np.array([*pairs.values()]))
    return Sample(image.name, image.files, confusion, sizes, "km²" if image.grid.resolution_m else "px", warnings)


def _count_pairs(
    image: Image, blocks: Iterable[tuple[Any, ...]], feedback: Feedback
) -> tuple[Counter[tuple[int, int]], int]:
    """How often each label meets each mapped class, and how many labels meet none."""
    pairs: Counter[tuple[int, int]] = Counter()
    left_out = 0
    for rows, columns, ids, *_ in blocks:
        feedback.check()
        values, valid = read_pixels(image, rows, columns)
        left_out += int((~valid).sum())
        truth, mapped = ids[valid], values[0, valid]
        labelled = np.unique(truth)
        check_class_count(len(labelled))
        for label in labelled:
            found, counts = np.unique(mapped[truth == label], return_counts=True)
            pairs.update({(int(label), int(value)): int(count) for value, count in zip(found, counts)})
    return pairs, left_out


def _areas(image: Image, feedback: Feedback) -> dict[int, float]:
    """Of each value, in km², or in pixels without a CRS."""
    refusal = RsDeepError(tr("{map} is not a class map, which has one band of class ids.").format(map=image.name))
    if len(image.bands) != 1:
        raise refusal
    areas: dict[int, float] = defaultdict(float)
    for window, values, known in map_windows(image, lambda pixels, core: pixels.data[0][core], feedback=feedback):
        if values is None:
            continue
        ids = np.unique(values if known is None else values[known])
        if len({*areas, *ids.tolist()}) > MOST_CLASSES or not (np.isfinite(ids) & (ids == np.round(ids))).all():
            raise refusal
        for value in ids:
            chosen = values == value if known is None else (values == value) & known
            areas[int(value)] += image.grid.area_m2(window, chosen) / 1e6 if image.grid.resolution_m else chosen.sum()
    return areas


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
