"""Reads names, roles, wavelengths and calibration from wherever GDAL's drivers put them."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from osgeo import gdal

from rs_deep.raster.band import Band
from rs_deep.raster.names import code_named, role_named
from rs_deep.raster.quality import quality_kind
from rs_deep.raster.sensors import MSI, OLI, TM, Sensor, sensor_with
from rs_deep.text import number

_ROLE_RANGES_NM = {  # lowest, best, highest
    "coastal": (420, 443, 449),
    "blue": (450, 485, 520),
    "green": (521, 560, 600),
    "red": (620, 660, 690),
    "rededge": (700, 710, 750),
    "nir": (760, 842, 900),
    "swir1": (1540, 1610, 1750),
    "swir2": (2050, 2200, 2350),
}
_NAME_KEYS = ("bandname", "band_name", "polarisation", "polarization", "description", "name", "long_name")
_WAVELENGTH_IN_NAME = re.compile(r"(\d+(?:[.,]\d+)?) ?(?:nm|nanomet|[uµμ]m|micromet|micron)", re.IGNORECASE)
_SOURCE_FILE = re.compile(r"<SourceFilename[^>]*>([^<]*)<")


def metadata_of(item: gdal.MajorObject, *domains: str) -> dict[str, str]:
    """The metadata of these domains together, with keys in lower case."""
    merged = {}
    for domain in domains:
        for key, value in (item.GetMetadata(domain) or {}).items():
            if isinstance(key, str) and isinstance(value, str):
                merged[key.lower().removeprefix("nc_global#")] = value
    return merged


def describe_bands(dataset: gdal.Dataset, metadata: Mapping[str, str], hint: Sensor | None) -> list[Band]:
    """Every band of the dataset as it is declared. `hint` is the sensor that the file's name points to."""
    lists = {key: _listed(metadata.get(key, ""), dataset.RasterCount) for key in ("wavelength", "fwhm", "bbl")}
    bands = []
    for index, file in enumerate(_stacked_files(dataset)):
        band = dataset.GetRasterBand(index + 1)
        items = {key: values[index] for key, values in lists.items() if values} | metadata_of(band, "IMAGERY", "")
        bands.append(_describe(band, index + 1, _name(band, items, file), items, metadata))
    colours = [_colour(dataset.GetRasterBand(band.number)) for band in bands]
    return with_roles(bands, hint, colours)


def with_roles(bands: Sequence[Band], hint: Sensor | None = None, colours: Sequence[str | None] = ()) -> list[Band]:
    """Adds the roles that names, wavelengths, band codes or colour tags give, in that order of trust."""
    named = [role_named(band.name) for band in bands]
    if "nir" not in named:
        named = ["nir" if role == "narrow nir" else role for role in named]
    bands = [replace(band, role=None if role == "narrow nir" else role) for band, role in zip(bands, named)]
    if not any(band.wavelength_nm for band in bands):
        bands = _from_codes(bands, hint)
    bands = _from_wavelengths(bands)
    tags_count = len(bands) <= 4 or "nir" in colours  # in larger stacks they only say which bands to display
    if colours and tags_count and not {band.role for band in bands} - {None, "nir"}:
        bands = [replace(band, role=band.role or colour) for band, colour in zip(bands, colours)]
    return list(bands)


def _stacked_files(dataset: gdal.Dataset) -> list[str]:
    """A stack made with "Build virtual raster" is named by its files. In a mosaic, all bands have the same one."""
    count, names = dataset.RasterCount, []
    for position in range(1, count + 1) if count <= 16 and dataset.GetDriver().ShortName == "VRT" else ():
        found = _SOURCE_FILE.search(dataset.GetRasterBand(position).GetMetadata("vrt_sources").get("source_0", ""))
        names.append(PurePosixPath(found[1].replace("\\", "/")).stem if found else "")
    return names if len(set(names)) == count > 1 else [""] * count


def _listed(text: str, count: int) -> list[str]:
    values = text.strip("{}[] ").split(",") if text else []
    return values if len(values) == count else []


def _describe(band: gdal.Band, position: int, name: str, items: Mapping[str, str], metadata: Mapping[str, str]) -> Band:
    wavelength, fwhm = _wavelength(name, items)
    scale, offset = _calibration(band, items, metadata)
    bad = number(items.get("bbl")) == 0
    return Band(position, name, None, wavelength, fwhm, scale, offset, band.GetNoDataValue(), bad)


def _name(band: gdal.Band, items: Mapping[str, str], file: str) -> str:
    name = band.GetDescription() or next((items[key] for key in _NAME_KEYS if key in items), file)
    return name.encode("utf-8", "replace").decode().strip()


def _wavelength(name: str, items: Mapping[str, str]) -> tuple[float | None, float | None]:
    """The centre and width in nanometres. The unit's spelling is not needed: no band lies between 20 um and 300 nm."""
    in_name = _WAVELENGTH_IN_NAME.search(name)
    candidates = (items.get("wavelength"), items.get("central_wavelength_um"), in_name and in_name[1])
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


def _colour(band: gdal.Band) -> str | None:
    name = gdal.GetColorInterpretationName(band.GetColorInterpretation()) or ""
    return None if name == "SWIR" else role_named(name)


def _from_codes(bands: Sequence[Band], hint: Sensor | None) -> list[Band]:
    codes = [None if quality_kind(band.name) else code_named(band.name) for band in bands]
    in_order = all(code in (None, str(band.number)) for band, code in zip(bands, codes))
    surface = {code for band, code in zip(bands, codes) if "sr_b" in band.name.lower()}
    if surface >= {"2", "3", "4", "5", "7"}:  # only Landsat 8 and 9 have a reflective band 6
        sensor: Sensor | None = OLI if "6" in surface else TM
    elif in_order and not (len(bands) in (7, 11) and hint is not MSI):
        sensor = None  # mere positions: Band 1, Band 2, ...
    else:
        sensor = sensor_with([code for code in codes if code], hint)
    known = [sensor.get(code or "") if sensor else None for code in codes]
    return [
        replace(band, role=band.role or entry.role, wavelength_nm=entry.wavelength_nm, fwhm_nm=entry.fwhm_nm)
        if entry
        else band
        for band, entry in zip(bands, known)
    ]


def _from_wavelengths(bands: Sequence[Band]) -> list[Band]:
    result = list(bands)
    for role, (lowest, best, highest) in _ROLE_RANGES_NM.items():
        distances = {
            index: abs(band.wavelength_nm - best)
            for index, band in enumerate(result)
            if band.wavelength_nm and lowest <= band.wavelength_nm <= highest and not band.bad and not band.role
        }
        if distances and all(band.role != role for band in result):
            nearest = min(distances, key=distances.__getitem__)
            result[nearest] = replace(result[nearest], role=role)
    return result
