"""A product, or any stack, as a virtual raster that says what its bands are."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from osgeo import gdal

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.i18n import tr
from rs_deep.output.staging import Staging
from rs_deep.output.style import colour_style
from rs_deep.raster.opening import open_image
from rs_deep.reading.roles import describe, find_roles, with_roles
from rs_deep.reading.units import find_units


@dataclass(frozen=True)
class OpenedProduct:
    name: str
    bands: str  # as BANDS takes them


@gdal_errors()
def open_product(source: str | Path, output: str | Path, *, feedback: Feedback | None = None) -> OpenedProduct:
    """Write a .vrt, which refers to the product's files, or a .tif, which holds a copy."""
    feedback, kind = feedback or Feedback(), Path(output).suffix.lower()
    image = find_roles(open_image(Path(source).absolute(), feedback))
    known = image.select([band for band in image.bands if band.role])
    if kind not in (".vrt", ".tif", ".tiff"):
        raise RsDeepError(tr("End {file} with .vrt or .tif.").format(file=Path(output).name))
    if not known.bands or image.dataset.RasterCount < len(image.bands):
        raise RsDeepError(tr("{name} is no product whose bands RS Deep knows.").format(name=image.name))
    units = find_units(known)
    feedback.info(
        tr("Bands of {name}: {bands}; {units}.").format(name=image.name, bands=describe(known.bands), units=units)
    )
    is_text = image.location.startswith("<")
    virtual = gdal.Open(image.location) if is_text else gdal.GetDriverByName("VRT").CreateCopy("", image.dataset)
    for band in image.bands:
        described = virtual.GetRasterBand(band.number)
        described.SetDescription(band.name or band.role or "")
        if not image.calibrated and band.scale == 1 and units.kind == "reflectance":
            described.SetScale(float(units.scale[0]))
            described.SetOffset(float(units.offset[0]))
    if image.date:
        virtual.SetMetadataItem("ACQUISITION_DATE", image.date.isoformat())
    with Staging(image.files) as stage:
        path = stage.path(output)
        if kind == ".vrt":
            path.write_text(virtual.GetMetadata("xml:VRT")[0], encoding="utf-8")
        else:
            options = ["TILED=YES", "COMPRESS=DEFLATE", "ZLEVEL=1", "BIGTIFF=IF_SAFER", "NUM_THREADS=ALL_CPUS"]
            try:
                gdal.Translate(
                    str(path), virtual, creationOptions=options, callback=lambda *_: int(not feedback.cancelled())
                )
            finally:
                feedback.check()
        colours = with_roles(image, ("red", "green", "blue"))
        if colours and units.kind == "reflectance":
            path.with_suffix(".qml").write_text(colour_style([band.number for band in colours.bands], 0, 0.25))
    return OpenedProduct(image.name, describe(image.bands))
