"""Reads names, wavelengths and calibration from wherever GDAL's drivers put them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import PurePosixPath

from osgeo import gdal

from rs_deep.raster.band import Band
from rs_deep.raster.documents import parse_xml
from rs_deep.raster.names import bare_wavelengths, is_derived, role_named, wavelength_named
from rs_deep.raster.quality import ALPHA
from rs_deep.text import number

_NAME_KEYS = ("bandname", "band_name", "polarisation", "polarization", "description", "name", "long_name")
_WAVELENGTH_KEY = re.compile(r"(?:netcdf_dim_|cent(?:er|re|ral)_)?wavelengths?(?:_[nu]m)?")


def metadata_of(item: gdal.MajorObject, *domains: str) -> dict[str, str]:
    """The metadata of these domains together, with keys in lower case."""
    merged = {}
    for domain in domains:
        for key, value in (item.GetMetadata(domain) or {}).items():
            if isinstance(key, str) and isinstance(value, str):
                merged[key.lower().removeprefix("nc_global#")] = value
    return merged


def describe_bands(dataset: gdal.Dataset, metadata: Mapping[str, str]) -> list[Band]:
    """Every band of the dataset as it is declared."""
    lists = {key: _listed(metadata.get(key, ""), dataset.RasterCount) for key in ("wavelength", "fwhm", "bbl")}
    bands = []
    for index, file in enumerate(_stacked_files(dataset)):
        band = dataset.GetRasterBand(index + 1)
        items = {key: values[index] for key, values in lists.items() if values} | metadata_of(band, "IMAGERY", "")
        bands.append(_describe(band, index + 1, _name(band, items, file), items, metadata))
    bare = [] if any(band.wavelength_nm for band in bands) else bare_wavelengths([band.name for band in bands])
    return [replace(band, wavelength_nm=centre) for band, centre in zip(bands, bare)] or bands


def _stacked_files(dataset: gdal.Dataset) -> list[str]:
    """A stack made with "Build virtual raster" is named by its files. In a mosaic, all bands have the same one."""
    count, names = dataset.RasterCount, []
    for position in range(1, count + 1) if count <= 16 and dataset.GetDriver().ShortName == "VRT" else ():
        source = parse_xml(dataset.GetRasterBand(position).GetMetadata("vrt_sources").get("source_0", ""))
        names.append(PurePosixPath(source.first("SourceFilename").replace("\\", "/")).stem)
    return names if len(set(names)) == count > 1 else [""] * count


def _listed(text: str, count: int) -> list[str]:
    values = text.strip("{}[] ").split(",") if text else []
    return values if len(values) == count else []


def _describe(band: gdal.Band, position: int, name: str, items: Mapping[str, str], metadata: Mapping[str, str]) -> Band:
    wavelength, fwhm = _wavelength(name, items)
    scale, offset = _calibration(band, items, metadata)
    bad = number(items.get("bbl")) == 0
    nodata, derived = band.GetNoDataValue(), is_derived(name)
    return Band(position, name, None, wavelength, fwhm, scale, offset, nodata, bad, _tag(band), derived)


def _name(band: gdal.Band, items: Mapping[str, str], file: str) -> str:
    name = band.GetDescription() or next((items[key] for key in _NAME_KEYS if key in items), file)
    return name.encode("utf-8", "replace").decode().strip()


def _wavelength(name: str, items: Mapping[str, str]) -> tuple[float | None, float | None]:
    """The centre and width in nanometres. The unit's spelling is not needed: no band lies between 20 um and 300 nm."""
    candidates = (*(value for key, value in items.items() if _WAVELENGTH_KEY.fullmatch(key)), wavelength_named(name))
    centre = next(filter(None, map(number, candidates)), None)
    if centre is None or not (0.3 <= centre <= 20 or 300 <= centre <= 20_000):
        return None, None
    factor = 1000 if centre <= 20 else 1
    width = number(items.get("fwhm", items.get("bandwidth")))
    width_nm = width * factor if width else (number(items.get("fwhm_um")) or 0) * 1000
    return round(centre * factor, 6), round(width_nm, 6) if width_nm > 0 else None


def _calibration(band: gdal.Band, items: Mapping[str, str], metadata: Mapping[str, str]) -> tuple[float, float]:
    scale, offset = number(band.GetScale()) or 1.0, number(band.GetOffset()) or 0.0
    if (scale, offset) != (1, 0):
        return scale, offset
    keys = ("boa_quantification_value", "quantification_value", "reflectance_scale_factor")
    divisor = next(filter(None, (number(metadata.get(key)) for key in keys)), None)
    if divisor and divisor > 1:
        return 1 / divisor, (number(items.get("boa_add_offset", items.get("radio_add_offset"))) or 0.0) / divisor
    return number(items.get("scale_factor")) or 1.0, number(items.get("add_offset")) or 0.0


def _tag(band: gdal.Band) -> str | None:
    name = gdal.GetColorInterpretationName(band.GetColorInterpretation()) or ""
    return {"SWIR": None, "Alpha": ALPHA}.get(name, role_named(name))
