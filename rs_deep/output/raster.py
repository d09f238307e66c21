"""Single-band GeoTIFF outputs: tiled, compressed and styled."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal

from rs_deep import compute
from rs_deep.classes import MapClass
from rs_deep.errors import RsDeepError
from rs_deep.gdal_errors import close_dataset
from rs_deep.geo.grid import Grid, Window, gdal_type
from rs_deep.i18n import tr
from rs_deep.output.staging import Staging
from rs_deep.output.style import VIRIDIS, Ramp, class_raster_style, value_raster_style

EXTENSIONS = ("tif", "tiff")
_TILE = 256
_MOST_THREADS = 4  # one band compresses quickly, and each thread keeps memory of its own
_FLUSH_BYTES = 16 << 20


class RasterWriter:
    """Takes windows of any shape, in any order, each pixel at most once. What is never written is nodata.

    Only whole tiles go to GDAL, and are flushed soon, so none is compressed twice or piles up in GDAL's cache.
    """

    def __init__(
        self, stage: Staging, destination: str | Path, grid: Grid, dtype: Any, nodata: float, style: str
    ) -> None:
        destination = Path(destination)
        if destination.suffix[1:].lower() not in EXTENSIONS:
            raise RsDeepError(tr("Rasters are written as GeoTIFF: end {file} with .tif.").format(file=destination.name))
        self.grid, self.dtype, self.nodata = grid, np.dtype(dtype), nodata
        sidecars = [destination.with_name(destination.name + end) for end in (".aux.xml", ".ovr", ".msk", ".vat.dbf")]
        path = stage.path(destination, obsolete=sidecars)
        path.with_suffix(".qml").write_text(style, encoding="utf-8")
        options = ["TILED=YES", f"BLOCKXSIZE={_TILE}", f"BLOCKYSIZE={_TILE}", "BIGTIFF=IF_SAFER"]
        options += ["COMPRESS=DEFLATE", "ZLEVEL=1", f"NUM_THREADS={min(compute.current().workers, _MOST_THREADS)}"]
        driver = gdal.GetDriverByName("GTiff")
        self._dataset = driver.Create(str(path), grid.width, grid.height, 1, gdal_type(dtype), options)
        stage.writers.push(self._close)
        grid.georeference(self._dataset)
        self._band.SetNoDataValue(nodata)
        self._metadata = stage.metadata
        self._partial: dict[Window, np.ndarray] = {}
        self._missing: dict[Window, int] = {}
        self._unflushed = 0

    @property
    def _band(self) -> gdal.Band:
        return self._dataset.GetRasterBand(1)

    def annotate(self, items: Mapping[str, str], domain: str = "") -> None:
        """Metadata for this file alone."""
        for key, text in items.items():
            self._dataset.SetMetadataItem(key, text, domain)

    def write(self, window: Window, values: np.ndarray | None, known: np.ndarray | None = None) -> np.ndarray:
        """Write `values` where `known` (everywhere, if that is None) and nodata elsewhere. Returns what was written."""
        values = (
            np.full(window.shape, self.nodata, self.dtype) if values is None else values.astype(self.dtype, copy=False)
        )
        if known is not None:
            values = np.where(known, values, self.dtype.type(self.nodata))
        if window.aligned(_TILE).intersection(self.grid.window) == window:
            self._put(window, values)
        else:
            for part in window.split(_TILE, _TILE):
                self._collect(part, values[part.within(window)])
        return values

    def _collect(self, part: Window, values: np.ndarray) -> None:
        tile = part.aligned(_TILE).intersection(self.grid.window) or part
        if tile not in self._partial:
            self._partial[tile] = np.full(tile.shape, self.nodata, self.dtype)
            self._missing[tile] = tile.width * tile.height
        self._partial[tile][part.within(tile)] = values
        self._missing[tile] -= values.size
        if not self._missing[tile]:
            del self._missing[tile]
            self._put(tile, self._partial.pop(tile))

    def _put(self, window: Window, values: np.ndarray) -> None:
        self._band.WriteArray(values, window.x, window.y)
        self._unflushed += values.nbytes
        if self._unflushed > _FLUSH_BYTES:
            self._band.FlushCache()
            self._unflushed = 0

    def _close(self, failure: type[BaseException] | None, *_: Any) -> None:
        flushed = False
        try:
            if not failure:
                for tile, values in self._partial.items():
                    self._put(tile, values)
                self.annotate(self._metadata)
                self._dataset.FlushCache()
                flushed = True
        finally:
            close_dataset(self._dataset, quietly=not flushed)


class ClassRaster(RasterWriter):
    """Class ids, in the smallest type that holds them, with a colour table and category names where it can.

    With `unseen`, whose id is the nodata value, nodata is drawn and has a legend entry.
    """

    def __init__(
        self,
        stage: Staging,
        destination: str | Path,
        grid: Grid,
        classes: Sequence[MapClass],
        nodata: int | None = None,
        transparent: Sequence[int] = (),
        unseen: MapClass | None = None,
    ) -> None:
        ids = [item.id for item in classes]
        nodata = unseen.id if unseen else default_nodata(ids) if nodata is None else nodata
        dtype = (
            np.int32 if min(*ids, nodata) < 0 or max(*ids, nodata) > 65535 else np.min_scalar_type(max(*ids, nodata))
        )
        super().__init__(stage, destination, grid, dtype, nodata, class_raster_style(classes, transparent, unseen))
        if self.dtype.kind == "u":
            colours, names = gdal.ColorTable(), [""] * (max(ids) + 1)
            for item in classes:
                colours.SetColorEntry(item.id, (*item.rgb, 255))
                names[item.id] = item.name
            if unseen:
                colours.SetColorEntry(unseen.id, (*unseen.rgb, 255))
            self._band.SetColorTable(colours)
            self._band.SetCategoryNames(names)


class ValueRaster(RasterWriter):
    """A quantity, such as a probability, shown on a colour ramp."""

    def __init__(
        self,
        stage: Staging,
        destination: str | Path,
        grid: Grid,
        name: str,
        ramp: Ramp = VIRIDIS,
        dtype: Any = np.float32,
        nodata: float = -1,
        unseen: MapClass | None = None,
    ) -> None:
        super().__init__(stage, destination, grid, dtype, nodata, value_raster_style(ramp, unseen))
        self._band.SetDescription(name)


def default_nodata(ids: Sequence[int]) -> int:
    """0 unless that is a class; then the largest value of the smallest type that holds the ids."""
    if 0 not in ids:
        return 0
    return next((value for value in (255, 65535, 2**31 - 1) if value > max(ids)), -(2**31))
