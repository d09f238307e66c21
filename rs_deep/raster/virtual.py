"""Band files of one footprint as the text of a virtual raster."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from pathlib import PurePosixPath
from typing import NamedTuple

import numpy as np
from osgeo import gdal

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr


class VirtualBand(NamedTuple):
    file: str
    name: str
    wavelength_nm: float | None = None
    fwhm_nm: float | None = None
    role: str | None = None
    number: int = 1
    component: int = 0  # of the colour table, from 1 for red to 4 for opacity


def stack_text(bands: Sequence[VirtualBand], name: str, grid_file: str | None = None) -> str:
    """On the grid of `grid_file`, or else on the finest."""
    opened = {file: gdal.OpenEx(file, gdal.OF_RASTER | gdal.OF_VERBOSE_ERROR) for file in {band.file for band in bands}}
    datasets = [opened[band.file] for band in bands]
    finest = opened.get(grid_file or "") or max(datasets, key=lambda dataset: dataset.RasterXSize)
    for band, dataset in zip(bands, datasets):
        if not same_ground(dataset, finest):
            message = tr("The band files of {name} do not cover the same ground: {file} differs.")
            raise RsDeepError(message.format(name=name, file=PurePosixPath(band.file).name))
    parts = [_band(band, dataset, finest) for band, dataset in zip(bands, datasets)]
    if datasets[0].RasterCount == 2 and all(band.number == 1 for band in bands):  # the Copernicus Browser's data mask
        parts.append(_band(VirtualBand(bands[0].file, "dataMask", number=2), datasets[0], finest))
    if transform := finest.GetGeoTransform(can_return_null=True):
        place = ", ".join(map(repr, transform))
        parts.insert(0, f"<SRS>{escape(finest.GetProjection())}</SRS><GeoTransform>{place}</GeoTransform>")
    elif finest.GetGCPCount():
        form = '<GCP Pixel="{0.GCPPixel}" Line="{0.GCPLine}" X="{0.GCPX}" Y="{0.GCPY}" Z="{0.GCPZ}"/>'
        points = "".join(map(form.format, finest.GetGCPs()))
        parts.insert(0, f'<GCPList Projection="{escape(finest.GetGCPProjection())}">{points}</GCPList>')
    parts.insert(0, f'<Metadata><MDI key="PRODUCT_NAME">{escape(name)}</MDI></Metadata>')
    size = f'rasterXSize="{finest.RasterXSize}" rasterYSize="{finest.RasterYSize}"'
    return f"<VRTDataset {size}>\n" + "\n".join(parts) + "\n</VRTDataset>\n"


def same_ground(one: gdal.Dataset, other: gdal.Dataset) -> bool:
    pixel = max(abs(dataset.GetGeoTransform()[1]) for dataset in (one, other))
    return bool(np.abs(_corners(one) - _corners(other)).max() <= pixel)


def _corners(dataset: gdal.Dataset) -> np.ndarray:
    transform = dataset.GetGeoTransform()
    return np.array([transform[::3], gdal.ApplyGeoTransform(transform, dataset.RasterXSize, dataset.RasterYSize)])


def _band(band: VirtualBand, dataset: gdal.Dataset, finest: gdal.Dataset) -> str:
    source = dataset.GetRasterBand(band.number)
    scale, offset = source.GetScale() or 1, source.GetOffset() or 0
    nodata = None if band.component else source.GetNoDataValue()
    kind = "ComplexSource" if band.component else "SimpleSource"
    lookup = f"<ColorTableComponent>{band.component}</ColorTableComponent>" * bool(band.component)
    parts = [f"<Description>{escape(band.name)}</Description><Scale>{scale!r}</Scale><Offset>{offset!r}</Offset>"]
    if nodata is not None:
        parts.append(f"<NoDataValue>{nodata!r}</NoDataValue>")
    if band.wavelength_nm:
        items = {"wavelength": band.wavelength_nm, "fwhm": band.fwhm_nm, "wavelength_units": "Nanometers"}
        parts += ["<Metadata>", *(f'<MDI key="{key}">{value}</MDI>' for key, value in items.items()), "</Metadata>"]
    if band.role in ("red", "green", "blue"):
        parts.append(f"<ColorInterp>{band.role.title()}</ColorInterp>")
    # Blocks as large as the files', so that the engine decodes each once.
    zoom = min(2, max(1, round(finest.RasterXSize / dataset.RasterXSize)))
    across, down = (min(16384, 1 << max(5, (side * zoom - 1).bit_length())) for side in source.GetBlockSize())
    return (
        f'<VRTRasterBand dataType="{gdal.GetDataTypeName(source.DataType)}" blockXSize="{across}" blockYSize="{down}">'
        f'{"".join(parts)}<{kind}><SourceFilename relativeToVRT="0" shared="0">{escape(band.file)}'
        f"</SourceFilename><SourceBand>{band.number}</SourceBand>"
        f'<SrcRect xOff="0" yOff="0" xSize="{dataset.RasterXSize}" ySize="{dataset.RasterYSize}"/>'
        f'<DstRect xOff="0" yOff="0" xSize="{finest.RasterXSize}" ySize="{finest.RasterYSize}"/>'
        f"{lookup}</{kind}></VRTRasterBand>"
    )
