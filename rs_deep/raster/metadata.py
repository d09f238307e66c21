"""What each maker's metadata file says of its bands."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from rs_deep.raster.dates import date_in, find_date
from rs_deep.raster.documents import parse_json, parse_pairs, parse_xml
from rs_deep.raster.sensors import MSI
from rs_deep.text import number

# The sun's irradiance in W / (m2 um) in the bands of TM (Chander, Markham and Helder 2009); ETM+ is within 3 %.
_IRRADIANCE = {"1": 1983, "2": 1796, "3": 1536, "4": 1031, "5": 220, "7": 83.44}


@dataclass(frozen=True)
class Metadata:
    """Bands go by their codes, or in a file of many bands by their numbers, as text."""

    scales: dict[str, tuple[float, float]] = field(default_factory=dict)  # with offsets, to reflectance
    wavelengths: dict[str, tuple[float, float | None]] = field(default_factory=dict)  # with widths
    bad: tuple[str, ...] = ()
    nodata: float | None = None
    date: date | None = None
    title: str = ""


def sentinel2(text: str) -> Metadata:
    """From MTD_MSIL1C.xml or MTD_MSIL2A.xml. Baselines before 04.00 list no offsets."""
    root = parse_xml(text)
    divisor = number(root.first("BOA_QUANTIFICATION_VALUE", "L2A_BOA_QUANTIFICATION_VALUE", "QUANTIFICATION_VALUE"))
    if not divisor or divisor < 1:
        return Metadata()
    added = root.all("BOA_ADD_OFFSET", "RADIO_ADD_OFFSET")
    offsets = {item.attributes.get("band_id"): number(item.text) for item in added}
    scales = {code: (1 / divisor, (offsets.get(str(i)) or 0) / divisor) for i, code in enumerate(MSI)}
    return Metadata(scales, date=date_in(root.first("PRODUCT_START_TIME")))


def landsat(text: str) -> Metadata:
    """From an MTL file in its text, XML or JSON form. That of level 2 lists its own gains before those of level 1."""
    items = dict(reversed([*_leaves(parse_json(text))])) or parse_pairs(text)
    if text.lstrip().startswith("<"):
        items = {item.tag.lower(): item.text for item in reversed([*parse_xml(text).walk()])}
    elevation, day = number(items.get("sun_elevation")), date_in(items.get("date_acquired", ""))
    if items.get("processing_level", "").startswith("L2"):
        elevation = 90  # surface reflectance needs no correction for the sun
    if not elevation or not 1 <= elevation <= 90:
        return Metadata(date=day)
    sun, scales = math.sin(math.radians(elevation)), {}
    distance = 1 - 0.01672 * math.cos(math.radians(0.9856 * (day.timetuple().tm_yday - 4))) if day else 1
    for code in "1234567":
        factors = {"reflectance": 1.0}
        if code in _IRRADIANCE:  # older files give radiance only
            factors["radiance"] = math.pi * distance**2 / _IRRADIANCE[code]
        for kind, factor in factors.items():
            scale, offset = (number(items.get(f"{kind}_{part}_band_{code}")) for part in ("mult", "add"))
            if scale and offset is not None:
                scales[code] = (scale * factor / sun, offset * factor / sun)
                break
    return Metadata(scales, date=day)


def planet(text: str) -> Metadata:
    """The factors from an analytic scene's radiance to top-of-atmosphere reflectance."""
    root = parse_xml(text)
    bands = root.all("bandSpecificMetadata")
    factors = {band.first("bandNumber"): number(band.first("reflectanceCoefficient")) for band in bands}
    scales = {band: (factor, 0.0) for band, factor in factors.items() if factor}
    return Metadata(scales, date=date_in(root.first("acquisitionDateTime")))


def dlr(text: str) -> Metadata:
    """EnMAP's and DESIS's METADATA.XML, which differ in the case of their tags."""
    root, scales, wavelengths = parse_xml(text), {}, {}
    for position, band in enumerate((band for part in root.all("bandCharacterisation") for band in part.children), 1):
        items = {item.tag.lower(): number(item.text) for item in band.children}
        if centre := items.get("wavelengthcenterofband"):
            wavelengths[str(position)] = centre, items.get("fwhmofband") or items.get("wavelengthwidthofband")
        if gain := items.get("gainofband"):
            scales[str(position)] = gain, items.get("offsetofband") or 0.0
    nodata, day = number(root.first("backgroundValue")), date_in(root.first("startTime"))
    return Metadata(scales, wavelengths, nodata=nodata, date=day)


def envi(text: str) -> Metadata:
    """An ENVI header beside a file of another format."""
    items = parse_pairs(text)

    def listed(key: str) -> dict[str, float]:
        values = enumerate(map(number, items.get(key, "").split(",")), 1)
        return {str(position): value for position, value in values if value is not None}

    centres, widths, offsets = listed("wavelength"), listed("fwhm"), listed("data_offset_values")
    divisor, to_nm = number(items.get("reflectance_scale_factor")), 1000 if max(centres.values(), default=0) < 20 else 1
    gains = listed("data_gain_values") or (dict.fromkeys(centres, 1 / divisor) if divisor else {})
    return Metadata(
        {band: (gain, offsets.get(band, 0.0)) for band, gain in gains.items() if gain},
        {band: (centre * to_nm, widths.get(band, 0) * to_nm or None) for band, centre in centres.items()},
        tuple(band for band, good in listed("bbl").items() if not good),
        number(items.get("data_ignore_value")),
        find_date(items),
    )


def stac(text: str, files: Mapping[str, str]) -> Metadata:
    """From a STAC item that lists these `files`, given as each band's file name. They may be all one file."""
    item, scales = parse_json(text), {}
    properties, assets = _mapping(item.get("properties")), _mapping(item.get("assets"))
    named = {str(_mapping(asset).get("href")).rpartition("/")[2]: _mapping(asset) for asset in assets.values()}
    for band, file in files.items():
        asset = named.get(file) or _mapping(assets.get(file.rpartition(".")[0]))
        listed = asset.get("raster:bands") or asset.get("bands")
        entries = listed if isinstance(listed, list) else []
        entry = {**asset, **_mapping(entries[int(band) - 1] if len(entries) == len(files) else next(iter(entries), {}))}
        if scale := number(entry.get("scale", entry.get("raster:scale"))):
            # Earth Search lists the offset even where it has taken it out of the pixels.
            applied = properties.get("earthsearch:boa_offset_applied") is True and file.endswith(".tif")
            scales[band] = scale, 0.0 if applied else number(entry.get("offset", entry.get("raster:offset"))) or 0.0
    baseline = str(properties.get("s2:processing_baseline", "")).replace(".", "")
    title = f"{properties.get('platform', '')} {baseline and f'N{baseline}'}".strip()
    return Metadata(scales, date=date_in(str(properties.get("datetime"))), title=title)


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _leaves(content: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for key, value in content.items():
        yield from _leaves(value) if isinstance(value, dict) else [(key.lower(), str(value))]
