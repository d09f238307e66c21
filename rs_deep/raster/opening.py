"""From a path, or a layer's settings, to an `Image`."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.grid import Grid, Window, spatial_reference
from rs_deep.i18n import tr
from rs_deep.raster import emit, limits, products
from rs_deep.raster.band import Band
from rs_deep.raster.dates import find_date
from rs_deep.raster.describe import describe_bands, metadata_of
from rs_deep.raster.image import Image
from rs_deep.raster.quality import ALPHA, IGNORED, looks_like_alpha, quality_kind
from rs_deep.raster.sensors import sensor_named
from rs_deep.raster.source import ImageSource, Source, as_source


@gdal_errors()
def open_image(source: ImageSource, feedback: Feedback | None = None) -> Image:
    """A raster or a product. One of a product's band files stands for the whole product."""
    source = as_source(source)
    product = products.find_product(str(source.path))
    if product is None:
        return open_raster(source)
    if feedback:
        feedback.info(
            tr("Opened the product {name} from {count} files.").format(name=product.name, count=product.count)
        )
    image = _open(replace(source, name=product.name), product.vrt)
    return replace(image, files=product.files, calibrated=product.calibrated, zero_is_nodata=True)


@gdal_errors()
def open_raster(source: ImageSource) -> Image:
    """Just the file that is named."""
    source = as_source(source)
    path = Path(source.path)
    if emit.is_emit(path):
        return emit.open_emit(path)
    if path.suffix.lower() == ".hdr":  # ENVI: the pixels are in the file beside it
        cubes = (path.with_suffix(end) for end in ("", ".bsq", ".bil", ".bip", ".img", ".dat", ".raw"))
        return _open(source, str(next(filter(Path.is_file, cubes), path)))
    return _open(source, products.only_raster_in(str(source.path)))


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
        bands = describe_bands(dataset, metadata, sensor_named(f"{name} {Path(source.path).name}"))
    if not source.use_file_nodata:
        bands = [replace(band, nodata=None) for band in bands]
    kinds = {band.number: quality_kind(band.name) if len(bands) > 1 else None for band in bands}
    measured = [band for band in bands if not kinds[band.number]] or bands
    files = dataset.GetFileList() or []
    image = Image(
        name=name,
        location=location,
        files=(Path(source.path), *(Path(file) for file in files if not file.endswith(".aux.xml"))),
        grid=_grid(dataset, source.crs),
        block=tuple(dataset.GetRasterBand(measured[0].number).GetBlockSize()),
        dtype=_dtype(dataset, measured, name),
        bands=tuple(measured),
        date=find_date(metadata, Path(source.path).name, name, Path(source.path).parent.name),
        masks=tuple((number, kind) for number, kind in kinds.items() if kind and kind != IGNORED),
        has_mask_band=dataset.GetRasterBand(1).GetMaskFlags() == gdal.GMF_PER_DATASET,
        nodata_ranges=source.nodata_ranges,
    )
    limits.check_complete(dataset, image.name, image.block[0] * image.block[1] * image.dtype.itemsize)
    image.handles.dataset = dataset
    return _with_zero_border(_with_alpha(image))


def _dtype(dataset: gdal.Dataset, bands: list[Band], name: str) -> np.dtype:
    codes = {dataset.GetRasterBand(band.number).DataType for band in bands}
    if any(map(gdal.DataTypeIsComplex, codes)):
        raise RsDeepError(
            tr("{name} holds complex numbers: make calibrated backscatter of it first.").format(name=name)
        )
    dtype = np.result_type(*map(gdal_array.GDALTypeCodeToNumericTypeCode, codes))
    return np.dtype(np.float32) if dtype == np.float16 else dtype


def _grid(dataset: gdal.Dataset, crs: str | None) -> Grid:
    transform = dataset.GetGeoTransform(can_return_null=True)
    points = () if transform else dataset.GetGCPs()
    gcps = tuple((point.GCPX, point.GCPY, point.GCPZ, point.GCPPixel, point.GCPLine) for point in points)
    wkt = (
        spatial_reference(crs).ExportToWkt() if crs else dataset.GetGCPProjection() if gcps else dataset.GetProjection()
    )
    return Grid(dataset.RasterXSize, dataset.RasterYSize, transform and tuple(transform), wkt or "", gcps)


def _with_alpha(image: Image) -> Image:
    """The tag is no guide, so the last band's values decide."""
    last = image.bands[-1]
    tagged = image.dataset.GetRasterBand(last.number).GetColorInterpretation() == gdal.GCI_AlphaBand
    if len(image.bands) == 1 or last.role or last.wavelength_nm or not (tagged or len(image.bands) <= 7):
        return image
    if not looks_like_alpha(image.select([replace(last, nodata=None)]).sample()[0], tagged):
        return image
    return replace(image, bands=image.bands[:-1], masks=(*image.masks, (last.number, ALPHA)))


def _with_zero_border(image: Image) -> Image:
    """No measurement is 0 in every band. Black does occur in 8-bit pictures, so there it must lie along an edge."""
    if len(image.bands) == 1 or image.dtype != np.uint8:
        return replace(image, zero_is_nodata=len(image.bands) > 1)
    width, height = image.grid.width, image.grid.height
    across, down = min(width, 32), min(height, 32)
    runs = [Window((width - across) * i // 2, y, across, 1) for y in (0, height - 1) for i in range(3)]
    runs += [Window(x, (height - down) * i // 2, 1, down) for x in (0, width - 1) for i in range(3)]
    runs.sort(key=lambda run: run.y)  # PNG and JPEG decode from the top
    return replace(image, zero_is_nodata=any(not image.read(run).data.any() for run in runs))
