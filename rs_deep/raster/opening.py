"""From a path, or a layer's settings, to an `Image`."""

from __future__ import annotations

import math
import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.grid import Grid, spatial_reference
from rs_deep.i18n import tr
from rs_deep.raster import emit, limits, palette, products
from rs_deep.raster.band import Band
from rs_deep.raster.companions import described, main_raster, with_companions
from rs_deep.raster.dates import find_date
from rs_deep.raster.describe import describe_bands, metadata_of
from rs_deep.raster.folders import name_of, on_disk
from rs_deep.raster.image import MANY_BANDS, Handles, Image
from rs_deep.raster.quality import ALPHA, IGNORED, Mask, quality_kind
from rs_deep.raster.retiling import Layout, Retiled
from rs_deep.raster.source import ImageSource, Source, as_source
from rs_deep.raster.variables import joined_variables

_UNPLACED = ((0, 1, 0, 0, 0, 1), (0, 1, 0, 0, 0, -1))
_FINEST_M = 0.002  # pixels below this are degrees


@gdal_errors()
def open_image(source: ImageSource, feedback: Feedback | None = None) -> Image:
    """A raster with what lies beside it, or a product. One of a product's band files stands for the whole product."""
    source = as_source(source)
    if cube := emit.emit_file(str(source.path)):
        return emit.open_emit(cube)
    if variables := joined_variables(_location(source)):
        return _open(replace(source, path=variables[0]), variables[1])
    product = products.find_product(_location(source))
    if product is None:
        image = with_companions(open_raster(source))
        return in_colours(image) if palette.is_photograph(image) else image
    if feedback:
        feedback.info(
            tr("Opened the product {name} from {count} files.").format(name=product.name, count=product.count)
        )
        for file in product.strays:
            feedback.warn(
                tr("The mask {file} covers other ground than the bands, so it is not used.").format(file=file)
            )
    image = _open(replace(source, name=product.name), product.vrt)
    image = replace(image, files=tuple(dict.fromkeys([*product.files, *image.files])))
    return described(image, product.metadata, product.metadata_file)


@gdal_errors()
def open_raster(source: ImageSource) -> Image:
    """Just the file that is named, or that a header, a folder or an archive stands for."""
    source = as_source(source)
    if cube := emit.emit_file(str(source.path)):
        return emit.open_emit(cube)
    return _open(source, main_raster(_location(source)))


@gdal_errors()
def in_colours(image: Image) -> Image:
    """An image with a colour table as three bands."""
    colours = _open(Source(image.name), palette.colours_text(image))
    return replace(colours, files=image.files, grid=image.grid, date=image.date, title=image.title)


def _location(source: Source) -> str:
    """SNAP keeps the bands of a .dim file in a folder beside it."""
    path = Path(source.path)
    if path.suffix == ".dim" and path.with_suffix(".data").is_dir():
        path = path.with_suffix(".data")
    return path.absolute().as_posix() if os.path.exists(source.path) else str(source.path)


def _open(source: Source, location: str) -> Image:
    name = source.name or Path(source.path).name
    try:
        dataset = gdal.OpenEx(location, gdal.OF_RASTER | gdal.OF_VERBOSE_ERROR)
    except RuntimeError as error:
        message = tr("{name} cannot be opened as a raster: {reason}.")
        raise RsDeepError(message.format(name=name, reason=str(error).split("\n")[0][-200:].rstrip("."))) from error
    if not dataset.RasterCount:
        raise RsDeepError(tr("{name} holds several rasters: add the one you mean as a layer.").format(name=name))
    limits.check_size(name, dataset.RasterXSize, dataset.RasterYSize, dataset.RasterCount)
    if dataset.GetRasterBand(1).GetColorTable() and dataset.RasterCount == 1:
        bands = [Band(1, nodata=dataset.GetRasterBand(1).GetNoDataValue())]
        metadata = metadata_of(dataset, "")
    else:
        metadata = metadata_of(dataset, "ENVI", "IMAGERY", "")
        bands = describe_bands(dataset, metadata)
    if not source.use_file_nodata:
        bands = [replace(band, nodata=None) for band in bands]
    kinds = {band.number: quality_kind(band.name) if len(bands) > 1 else None for band in bands}
    if len(bands) == 2 and bands[1].tag == ALPHA:  # beside more bands, the tag is often on the near infrared
        kinds[2] = ALPHA
    measured = [band for band in bands if not kinds[band.number]] or bands
    files, layout = dataset.GetFileList() or [], Layout.of(dataset)
    limits.check_block(name, layout.held, layout.together)
    image = Image(
        name=name,
        location=location,
        files=tuple(dict.fromkeys([Path(source.path), *map(on_disk, _sources(files))])),
        grid=_grid(dataset, source.crs, name),
        block=layout.tile or tuple(dataset.GetRasterBand(measured[0].number).GetBlockSize()),
        dtype=_dtype(dataset, measured, name),
        bands=tuple(measured),
        date=find_date(metadata, Path(source.path).name, name, Path(source.path).parent.name),
        masks=tuple(Mask(number, kind) for number, kind in kinds.items() if kind and kind != IGNORED),
        has_mask_band=dataset.GetRasterBand(1).GetMaskFlags() == gdal.GMF_PER_DATASET,
        nodata_ranges=source.nodata_ranges,
        title=" ".join(dict.fromkeys([name, Path(source.path).name, *map(name_of, files[:1])])),
        handles=Handles(Retiled(location, name, layout) if layout.tile else None),
    )
    limits.check_complete(dataset, image.name)
    image.handles.dataset = dataset if len(measured) <= MANY_BANDS else None  # a cube is opened in another way
    return image


def _sources(files: list[str]) -> list[str]:
    """With the files of the virtual rasters among them, however deep those nest."""
    found, opened = dict.fromkeys(files), set(files[:1])
    while nested := [file for file in found if file.lower().endswith(".vrt") and file not in opened]:
        opened.update(nested)
        for file in nested:
            with suppress(RuntimeError):  # a missing source is reported when it is read
                found.update(
                    dict.fromkeys(
                        os.path.realpath(item) if os.path.exists(item) else item
                        for item in gdal.Open(file).GetFileList() or ()
                    )
                )
    return [file for file in found if not file.endswith(".aux.xml")]


def _dtype(dataset: gdal.Dataset, bands: list[Band], name: str) -> np.dtype:
    codes = {dataset.GetRasterBand(band.number).DataType for band in bands}
    if any(map(gdal.DataTypeIsComplex, codes)):
        raise RsDeepError(
            tr("{name} holds complex numbers: make calibrated backscatter of it first.").format(name=name)
        )
    dtype = np.result_type(*map(gdal_array.GDALTypeCodeToNumericTypeCode, codes))
    return np.dtype(np.float32) if dtype == np.float16 else dtype


def _grid(dataset: gdal.Dataset, crs: str | None, name: str) -> Grid:
    transform = dataset.GetGeoTransform(can_return_null=True)
    points = () if transform else dataset.GetGCPs()
    gcps = tuple((point.GCPX, point.GCPY, point.GCPZ, point.GCPPixel, point.GCPLine) for point in points)
    wkt = (
        spatial_reference(crs).ExportToWkt() if crs else dataset.GetGCPProjection() if gcps else dataset.GetProjection()
    )
    grid = Grid(dataset.RasterXSize, dataset.RasterYSize, transform and tuple(transform), wkt or "", gcps)
    if grid.transform in _UNPLACED and not crs:  # as arrays are saved with some CRS and no place
        return replace(grid, crs="")
    _check_crs(grid, name)
    return grid


def _check_crs(grid: Grid, name: str) -> None:
    """Metres that are declared as degrees, or the reverse, would give absurd sizes to cells and areas."""
    if not (grid.transform and grid.crs):
        return
    reference = spatial_reference(grid.crs)
    x, y = grid.to_map(grid.width / 2, grid.height / 2)
    if reference.IsGeographic():
        is_wrong = abs(y) * reference.GetAngularUnits() > math.pi / 2 or abs(x) > 720
    else:
        step = math.hypot(grid.affine[1], grid.affine[4])
        is_wrong = reference.IsProjected() and 1 < max(abs(x) / 2, abs(y)) < 90 and step < _FINEST_M
    if is_wrong:
        message = tr(
            "The coordinates of {name}, such as {x:.7g}, {y:.7g}, do not fit its CRS, {crs}: "
            "set the CRS in which they were measured on the layer, or assign it to the file."
        )
        raise RsDeepError(message.format(name=name, x=x, y=y, crs=reference.GetName()))
