"""A random sample of a map, stratified by its classes and sized for a margin of error (Olofsson et al. 2014)."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from osgeo import ogr

from rs_deep.accuracy.assess import is_vector
from rs_deep.accuracy.olofsson import Z_95
from rs_deep.accuracy.polygon_map import Classified, read_polygon_map
from rs_deep.accuracy.raster_map import RasterMap, class_windows
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.coordinates import point_at
from rs_deep.geo.features import Features, read_features
from rs_deep.geo.reprojection import reproject
from rs_deep.i18n import tr
from rs_deep.output.staging import Staging
from rs_deep.output.vector import VectorWriter
from rs_deep.raster.source import ImageSource

MOST_POINTS = 100_000
_FIELDS = [("point", int), ("reference", str), ("map_class", str), ("map_value", int)]
_MOST_TRIES = 1000  # to hit a polygon within its box

Point = tuple[int, ogr.Geometry]  # with its class id


@dataclass(frozen=True)
class MapSample:
    output: Path
    counts: dict[int, int]  # of points, by class id


@gdal_errors()
def sample_map(
    source: ImageSource | Features,
    output: str | Path,
    *,
    margin_percent: float = 5,
    expected_percent: float = 80,
    least_per_class: int = 30,
    seed: int = 0,
    map_field: str = "class",
    zero_is_class: bool = False,
    feedback: Feedback | None = None,
) -> MapSample:
    """Write random points in each class, in random order, with an empty field `reference` for their true class.

    Args:
        source: A class raster, or polygons.
        output: The layer of points to write.
        margin_percent: Half the width of the 95 % confidence interval that the overall accuracy is to have.
        expected_percent: A guess at that accuracy. The nearer to 50, the more points are needed.
        least_per_class: The points that even a rare class gets.
        seed: The same one draws the same points.
        map_field: The field that holds the classes of a map of polygons.
        zero_is_class: Sample 0 even where the map does not name it, and it seems to mean unclassified.
        feedback: Takes the log and the progress, and may cancel.
    """
    feedback = feedback or Feedback()
    if not (0 < margin_percent <= 50 and 0 < expected_percent < 100 and least_per_class >= 2 and seed >= 0):
        message = tr(
            "The margin must be above 0 and up to 50 %, the expected accuracy between 0 and 100 %, "
            "the points of a class 2 or more, and the seed 0 or more."
        )
        raise RsDeepError(message)
    total = (Z_95 / margin_percent) ** 2 * expected_percent * (100 - expected_percent)
    draws = np.random.default_rng(seed)
    if isinstance(source, Features) or is_vector(source):
        features = read_features(source)  # type: ignore[arg-type]
        legend, shapes, equal_area = read_polygon_map(features, map_field)
        classes, files, crs = legend.classes, features.files, features.crs
        drawn = _in_polygons(shapes, total, least_per_class, draws, feedback)
        points: Iterator[Point] = ((number, reproject(point, equal_area, crs)) for number, point in drawn)
    else:
        found = RasterMap.read(source, feedback.part(0, 0.5))
        found = found.without_zero(feedback) if found.doubts_zero and not zero_is_class else found
        classes, files, crs = found.classes, found.files, found.image.grid.crs
        points = _in_raster(found, allocate(found.areas, total, least_per_class), draws, feedback.part(0.5, 1))
    with Staging(files) as stage:
        writer, listed = VectorWriter(stage, output, _FIELDS, ogr.wkbPoint, crs), list(points)
        names = {item.id: item.name for item in classes}
        # In random order, the first so many are a random sample too.
        for turn, index in enumerate(draws.permutation(len(listed)), 1):
            number, point = listed[index]
            writer.add([turn, None, names[number], number], point)
        feedback.check()
    counts = dict(sorted(Counter(number for number, _ in listed).items()))
    message = tr("{count} points ({counts}). Write each one's true class in the field reference, then assess the map.")
    feedback.info(message.format(count=len(listed), counts=", ".join(f"{names[i]}: {n}" for i, n in counts.items())))
    return MapSample(Path(output), counts)


def allocate(areas: Mapping[int, float], total: float, least: int) -> dict[int, int]:
    """No class gets less than its share of `total`, so raising the rare ones only narrows the interval."""
    whole = sum(areas.values())
    if not whole:
        raise RsDeepError(tr("Nothing is mapped, so there is nothing to sample."))
    counts = {number: max(least, math.ceil(total * area / whole) + 1) for number, area in areas.items() if area}
    if sum(counts.values()) > MOST_POINTS:
        message = tr("That would take more than {limit} points: allow a wider margin, or fewer points a class.")
        raise RsDeepError(message.format(limit=MOST_POINTS))
    return dict(sorted(counts.items()))


def _in_raster(
    found: RasterMap, counts: Mapping[int, int], draws: np.random.Generator, feedback: Feedback
) -> Iterator[Point]:
    """The centres of the pixels whose ranks in their class, in the order of reading, were drawn."""
    ranks = {i: draws.choice(found.pixels[i], min(n, found.pixels[i]), replace=False) for i, n in counts.items()}
    for window, values, known in class_windows(found.image, feedback):
        for number in map(int, np.unique(values[known])):
            places, wanted = np.flatnonzero((values == number) & known), ranks[number]
            rows, columns = np.divmod(places[wanted[wanted < len(places)]], window.width)
            ranks[number] = wanted[wanted >= len(places)] - len(places)
            for x, y in zip(*found.image.grid.to_map(window.x + columns + 0.5, window.y + rows + 0.5)):
                yield number, point_at(x, y)


def _in_polygons(
    shapes: Classified, total: float, least: int, draws: np.random.Generator, feedback: Feedback
) -> Iterator[Point]:
    ids, areas = np.array([number for number, _ in shapes]), np.array([shape.GetArea() for _, shape in shapes])
    for number, count in allocate({int(i): areas[ids == i].sum() for i in np.unique(ids)}, total, least).items():
        chances = areas * (ids == number)
        for index in draws.choice(len(shapes), count, p=chances / chances.sum()):
            feedback.check()
            shape = shapes[index][1]
            left, right, bottom, top = shape.GetEnvelope()
            tries = (point_at(*draws.uniform((left, bottom), (right, top))) for _ in range(_MOST_TRIES))
            yield number, next(filter(shape.Contains, tries), None) or shape.PointOnSurface()
