"""Large inputs, mosaicked from the real samples in mirrored copies with a little noise, and kept between runs."""

from __future__ import annotations

import tempfile
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal, gdal_array

from benchmarks.arrays import read
from rs_deep.geo.grid import Grid, gdal_type, spatial_reference
from rs_deep.raster.band import RGB
from scripts import samples

SIX = ("B02", "B03", "B04", "B08", "B11", "B12")
TILED = ("TILED=YES", "BLOCKXSIZE=512", "BLOCKYSIZE=512", "COMPRESS=DEFLATE", "ZLEVEL=1")


class Inputs:
    """`data` is the folder of real data; without it, the demo's samples serve."""

    def __init__(self, data: Path) -> None:
        self.data, self.folder = data, Path(tempfile.gettempdir()) / "rsdeep-bench"
        self.folder.mkdir(exist_ok=True)

    @cached_property
    def six_bands(self) -> np.ndarray:
        files = sorted(self.data.glob("water/products/aquileia_sentinel2/*.tiff"))
        if not files:
            return read(samples.raleigh(self.folder))[:, 60:380, 60:420].astype(np.uint16) * 20
        return (np.stack([read(file) for file in files]) / 6.5535).round().astype(np.uint16).clip(1)

    @cached_property
    def pines(self) -> tuple[Path, Path, Path]:
        return samples.indian_pines(self.folder)

    @property
    def patches(self) -> Path:
        """Labels on the corner of a tile: ten squares of 20 px, of water and of four grades of green."""

        def make(path: Path) -> None:
            from scipy.ndimage import uniform_filter

            scene = gdal.Open(str(self.tile(2000)))
            red, infrared = (uniform_filter(band.astype(np.float32), 20) for band in scene.ReadAsArray()[2:4])
            green = ((infrared - red) / (infrared + red))[10:-10, 10:-10]
            mask, draws = np.zeros(red.shape, np.uint8), np.random.default_rng(0)
            for number, level in enumerate(np.linspace(np.quantile(green, 0.02), np.quantile(green, 0.98), 5), 1):
                for y, x in draws.permutation(np.argwhere(np.abs(green[:1000, :1000] - level) < 0.02))[:2]:
                    mask[y : y + 20, x : x + 20] = number
            gdal.Translate(str(path), gdal_array.OpenArray(mask, scene))

        return self._kept("patches.tif", make)

    def tile(self, side: int, bands: int = 6) -> Path:
        return self._mosaic(
            f"tile_{bands}_{side}.tif", lambda: self.six_bands[:bands], side, 10, SIX, (*TILED, "PREDICTOR=2")
        )

    def radar(self, side: int) -> Path:
        def decibels() -> np.ndarray:
            found = list(self.data.glob("water/products/sentinel1_db/*.tif"))
            return read(found[0]) if found else 10 * np.log10(self.six_bands[3:5] / np.float32(3e4))

        return self._mosaic(f"radar_{side}.tif", decibels, side, 10, ("VV", "VH"), TILED)

    def colours(self) -> np.ndarray:
        path = self.data / "scene/ortho/eugene_autzen_1ft.tif"
        return read(path) if path.exists() else (self.six_bands[2::-1] / 11).clip(1, 255).astype(np.uint8)

    def ortho(self, side: int) -> Path:
        options = (*TILED[:3], "COMPRESS=JPEG", "PHOTOMETRIC=YCBCR")
        return self._mosaic(f"ortho_{side}.tif", self.colours, side, 0.3, RGB, options)

    def striped(self, width: int, height: int, pixel: float) -> Path:
        """Colours, a row to a strip, as GDAL writes them unless told otherwise."""
        options = (*TILED[3:], "PHOTOMETRIC=RGB")
        return self._mosaic(f"striped_{width}_{height}_{pixel}.tif", self.colours, width, pixel, RGB, options, height)

    def cube(self, side: int) -> Path:
        return self._mosaic(f"cube_{side}.tif", lambda: read(self.pines[0]), side, 20, (), ("TILED=YES",))

    def ponds(self, side: int) -> Path:
        """Real water and real land, with a pond every 34 pixels: 104,000 of them on a whole tile."""

        def pattern() -> np.ndarray:
            spectra = self.six_bands.reshape(6, -1)
            water, land = spectra[:, np.argsort(spectra[3])[[spectra.shape[1] // 200, -spectra.shape[1] // 5]]].T
            wet = np.hypot(*np.mgrid[-17:17, -17:17] + 0.5) < 6
            return np.where(wet, water[:, None, None], land[:, None, None])

        return self._mosaic(f"ponds_{side}.tif", pattern, side, 10, SIX, (*TILED, "PREDICTOR=2"))

    def copy(self, source: Path, name: str, options: str) -> Path:
        def make(path: Path) -> None:
            (gdal.Warp if "-t_srs" in options else gdal.Translate)(str(path), str(source), options=options)

        return self._kept(f"{source.stem}_{name}", make)

    def quartered(self, source: Path) -> Path:
        """A mosaic VRT of four files."""
        half = gdal.Open(str(source)).RasterXSize // 2
        creation = "".join(f" -co {option}" for option in TILED)
        parts = [
            self.copy(source, f"{x}_{y}.tif", f"-srcwin {x} {y} {half} {half}{creation}")
            for x in (0, half)
            for y in (0, half)
        ]
        return self._kept(
            f"{source.stem}_mosaic.vrt", lambda path: gdal.BuildVRT(str(path), list(map(str, parts))).FlushCache()
        )

    def _kept(self, name: str, make: Callable[[Path], Any]) -> Path:
        path, stamp = self.folder / name, self.folder / f".{name}.whole"
        if not stamp.exists():
            make(path)
            stamp.touch()
        return path

    def _mosaic(
        self,
        name: str,
        source: Callable[[], np.ndarray],
        side: int,
        pixel: float,
        names: tuple[str, ...],
        options: tuple[str, ...],
        height: int | None = None,
    ) -> Path:
        height = height or side

        def make(path: Path) -> None:
            values, draws = source(), np.random.default_rng(0)
            creation = [*options, "BIGTIFF=IF_SAFER", "NUM_THREADS=ALL_CPUS"]
            dataset = gdal.GetDriverByName("GTiff").Create(
                str(path), side, height, len(values), gdal_type(values.dtype), creation
            )
            grid = Grid(side, height, (4e5, pixel, 0, 5e6, 0, -pixel), spatial_reference("EPSG:32633").ExportToWkt())
            grid.georeference(dataset)
            for number, description in enumerate(names[: len(values)], 1):
                dataset.GetRasterBand(number).SetDescription(description)
            noise = draws.integers(0, 3, (len(values), 512, 512)).astype(values.dtype) * (values.dtype == np.uint16)
            for window in grid.window.split(512, 512) if "TILED=YES" in options else grid.window.split(side, 16):
                rows, columns = (_mirrored(length, side)[part] for length, part in zip(values.shape[1:], window.slices))
                block = values.take(rows, 1).take(columns, 2)
                block += noise[:, : window.height].take(range(window.width), 2, mode="wrap")
                dataset.WriteArray(block, window.x, window.y)

        return self._kept(name, make)


@cache
def _mirrored(length: int, side: int) -> np.ndarray:
    return np.pad(np.arange(length), (0, max(0, side - length)), "symmetric")
