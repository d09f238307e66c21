"""The layer of affected features, and the columns that the assessment adds to the districts."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from osgeo import ogr

from rs_deep.errors import RsDeepError
from rs_deep.geo.layers import Layer
from rs_deep.geo.outlines import LINES, POINTS, POLYGONS
from rs_deep.geo.reprojection import reproject
from rs_deep.i18n import tr
from rs_deep.output.staging import Staging
from rs_deep.output.style import plain_style
from rs_deep.output.vector import VectorWriter, joined_fields, split_destination
from rs_deep.text import words
from rs_deep.water.impact.assets import Exposure, Hit

AFFECTED_COLOUR = "#7a0019"
UNITS = {LINES: ("km", 1e3), POLYGONS: ("ha", 1e4)}
_FIGURES = ("flood_km", "flood_ha", "flood_pct", "depth_m", "depth_max")
_OURS = [("layer", str), ("source_id", int), ("district", str), *((name, float) for name in _FIGURES)]
_PLAIN_TYPES = (ogr.OFTInteger, ogr.OFTInteger64, ogr.OFTReal, ogr.OFTDate, ogr.OFTDateTime)


class AffectedLayer:
    """The features of all layers, whole, in the flood map's CRS. Fields of the same name share a column."""

    def __init__(self, stage: Staging, destination: str | Path, layers: Sequence[Layer], crs: str) -> None:
        columns: dict[str, tuple[str, int]] = {}
        for name, kind in (field for layer in layers for field in layer.fields):
            spelling, earlier = columns.get(name.lower(), (name, kind))
            columns[name.lower()] = spelling, kind if kind == earlier and kind in _PLAIN_TYPES else ogr.OFTString
        order = {name: position for position, name in enumerate(columns)}
        self._places = {layer: [order[name.lower()] for name, _ in layer.fields] for layer in layers}
        self._width, self._crs = len(columns), crs
        kinds = {_declared_dimension(layer) for layer in layers}
        dimension = kinds.pop() if len(kinds) == 1 else None
        is_single = all(ogr.GT_Flatten(layer.geometry_type) == ogr.wkbPoint for layer in layers)
        self._type = (
            ogr.wkbUnknown if dimension is None else ogr.wkbPoint if is_single else ogr.wkbMultiPoint + dimension
        )
        self.is_mixed, self.dimensions = dimension is None, set[int]()
        file, _ = split_destination(destination)
        if len({_declared_dimension(layer) for layer in layers} - {None}) > 1 and file.suffix.lower() == ".shp":
            message = tr("A shapefile cannot hold points, lines and polygons together: end {file} with .gpkg.")
            raise RsDeepError(message.format(file=file.name))
        style = "" if dimension is None else plain_style(dimension, AFFECTED_COLOUR)
        fields = joined_fields(list(columns.values()), _OURS)
        self._writer = VectorWriter(stage, destination, fields, self._type, crs, style)

    def add(self, layer: Layer, hit: Hit) -> None:
        number, values = layer.values(hit.feature)
        theirs: list[Any] = [None] * self._width
        for place, value in zip(self._places[layer], values):
            theirs[place] = value
        amounts = [round(hit.amount / size, 6) if hit.dimension == kind else None for kind, (_, size) in UNITS.items()]
        depths = [round(depth, 2) if depth == depth else None for depth in (hit.mean_depth, hit.max_depth)]
        shape = ogr.CreateGeometryFromWkb(hit.shape)
        if layer.crs != self._crs or not ogr.wkbPoint <= shape.GetGeometryType() <= ogr.wkbMultiPolygon:
            shape = reproject(shape, layer.crs, self._crs)
        shape = ogr.ForceTo(shape, self._type) if shape and self._type else shape
        self.dimensions.add(hit.dimension)
        self._writer.add(
            [*theirs, layer.name, number, hit.district, *amounts, round(100 * hit.share, 1), *depths], shape
        )


class LayerColumns:
    """For each layer, such as roads: roads_n, and roads_km or roads_ha."""

    def __init__(self, exposures: Sequence[Exposure], destination: str | Path) -> None:
        longest = 6 if split_destination(destination)[0].suffix.lower() == ".shp" else 40
        self._columns: list[tuple[str, Exposure, int]] = []
        stems: list[str] = []
        for number, exposure in enumerate(exposures, 1):
            stem = words(exposure.layer.name).replace(" ", "_")[:longest] or "layer"
            stems.append(f"{stem[: longest - 1]}{number}" if stem in stems else stem)
            self._columns.append((f"{stems[-1]}_n", exposure, POINTS))
            kinds = [kind for kind in UNITS if _declared_dimension(exposure.layer) in (kind, None)]
            self._columns += [(f"{stems[-1]}_{UNITS[kind][0]}", exposure, kind) for kind in kinds]

    @property
    def fields(self) -> list[tuple[str, Any]]:
        return [(name, float if kind in UNITS else int) for name, _, kind in self._columns]

    @property
    def values(self) -> list[Any]:
        return [
            item.district_amounts[kind] / UNITS[kind][1] if kind in UNITS else item.district_counts
            for _, item, kind in self._columns
        ]


def _declared_dimension(layer: Layer) -> int | None:
    kind = ogr.GT_GetLinear(ogr.GT_Flatten(layer.geometry_type))
    return (kind - 1) % 3 if ogr.wkbPoint <= kind <= ogr.wkbMultiPolygon else None
