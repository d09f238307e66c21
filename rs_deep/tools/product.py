"""A product, or any stack, as a virtual raster that says what its bands are."""

from __future__ import annotations

from dataclasses import dataclass
from functools import reduce
from pathlib import Path

from osgeo import gdal

from rs_deep import compute
from rs_deep.engine.stream import WINDOW_COST
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.i18n import tr
from rs_deep.output.staging import Staging
from rs_deep.output.style import colour_style
from rs_deep.raster.band import RGB, Band
from rs_deep.raster.fill import Fill
from rs_deep.raster.names import role_named
from rs_deep.raster.opening import open_image
from rs_deep.reading.choice import read_image
from rs_deep.reading.differences import in_units
from rs_deep.reading.provenance import provenance
from rs_deep.reading.units import PICTURE, REFLECTANCE


@dataclass(frozen=True)
class OpenedProduct:
    name: str
    bands: str  # as BANDS takes them


@gdal_errors()
def open_product(
    source: str | Path, output: str | Path, *, bands: str | None = None, feedback: Feedback | None = None
) -> OpenedProduct:
    """Write a .vrt, which refers to the product's files, or a .tif, which holds a copy.

    `bands` overrides how the product is read, and `feedback` gets the log.

    Args:
        source: A product's archive, folder or metadata file, or one of its band files.
        output: The .vrt or .tif to write.
        bands: What the file does not say, as in "green=2,nir=4,scale=0.0001,nodata=-9999".
        feedback: Takes the log and the progress, and may cancel.
    """
    feedback, kind = feedback or Feedback(), Path(output).suffix.lower()
    if kind not in (".vrt", ".tif", ".tiff"):
        raise RsDeepError(tr("End {file} with .vrt or .tif.").format(file=Path(output).name))
    reading = read_image(open_image(Path(source).absolute(), feedback), bands, in_units, feedback, every_band=True)
    image, units = reading.image, reading.units
    if not reading.roles or image.dataset.RasterCount < len(image.bands):
        raise RsDeepError(tr("{name} is no product whose bands RS Deep knows.").format(name=image.name))
    is_text = image.location.startswith("<")
    virtual = gdal.Open(image.location) if is_text else gdal.GetDriverByName("VRT").CreateCopy("", image.dataset)
    for band, scale, offset in zip(image.bands, units.scale.tolist(), units.offset.tolist()):
        _describe(virtual.GetRasterBand(band.number), band, image.fill)
        if units.kind != PICTURE:
            virtual.GetRasterBand(band.number).SetScale(scale)
            virtual.GetRasterBand(band.number).SetOffset(offset)
    for key, text in provenance(reading).items():
        virtual.SetMetadataItem(key, text)
    if image.date:
        virtual.SetMetadataItem("ACQUISITION_DATE", image.date.isoformat())
    with Staging(image.files) as stage:
        path = stage.path(output)
        if kind == ".vrt":
            path.write_text(virtual.GetMetadata("xml:VRT")[0], encoding="utf-8")
        else:
            _copy(virtual, path, feedback)
        if reading.roles.keys() >= set(RGB) and units.kind == REFLECTANCE:
            path.with_suffix(".qml").write_text(colour_style([reading.roles[role] for role in RGB], 0, 0.25))
    return OpenedProduct(image.name, ", ".join(f"{role}={number}" for role, number in reading.roles.items()))


def _copy(virtual: gdal.Dataset, path: Path, feedback: Feedback) -> None:
    """A GeoTIFF has one type and one nodata value, where a product's mask may have others than its bands."""
    bands = [virtual.GetRasterBand(number + 1) for number in range(virtual.RasterCount)]
    threads = compute.current().at_once(WINDOW_COST)
    try:
        gdal.Translate(
            str(path),
            virtual,
            outputType=reduce(gdal.DataTypeUnion, (band.DataType for band in bands)),
            noData="none" if bands[0].GetNoDataValue() is None else bands[0].GetNoDataValue(),
            creationOptions=["TILED=YES", "COMPRESS=DEFLATE", "ZLEVEL=1", "BIGTIFF=IF_SAFER", f"NUM_THREADS={threads}"],
            callback=lambda *_: int(not feedback.cancelled()),
        )
    finally:
        feedback.check()


def _describe(target: gdal.Band, band: Band, fill: Fill) -> None:
    is_told = band.wavelength_nm or not band.role or role_named(band.name) == band.role
    target.SetDescription(band.name if is_told and band.name else band.role or "")
    if band.wavelength_nm:
        items = {"wavelength": band.wavelength_nm, "fwhm": band.fwhm_nm, "bbl": 0 if band.bad else None}
        for key, value in items.items():
            if value is not None:
                target.SetMetadataItem(key, f"{value:g}")
        target.SetMetadataItem("wavelength_units", "Nanometers")
    nodata = [
        band.nodata,
        0 if band.number in fill.gaps else None,
        *(value for value in fill.seen if not 0 <= value <= 255),
    ]
    if (value := next((value for value in nodata if value is not None), None)) is not None:
        target.SetNoDataValue(value)
