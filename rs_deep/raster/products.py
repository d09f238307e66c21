"""Satellite products: band files in a folder or an archive, joined into one virtual raster."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from osgeo import gdal

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr
from rs_deep.raster import calibration
from rs_deep.raster.limits import MAX_METADATA_BYTES
from rs_deep.raster.names import BAND_CODE
from rs_deep.raster.sensors import MSI, Sensor, sensor_named, sensor_with
from rs_deep.raster.virtual import VirtualBand, stack_text

_RASTERS = (".tif", ".tiff", ".jp2", ".img", ".png", ".jpg", ".jpeg", ".bsq", ".bil", ".bip", ".vrt")
_ARCHIVES = {".zip": "/vsizip/", ".tar": "/vsitar/", ".tgz": "/vsitar/", ".tar.gz": "/vsitar/"}
_METADATA = re.compile(r"(?:MTD_MSIL(?:1C|2A)\.xml|_MTL\.(?:txt|xml|json)|manifest\.safe)$", re.IGNORECASE)
_OTHER_BAND = re.compile(r"(?<![a-z0-9])(scl|qa_pixel|fmask|vv|vh)(?![a-z0-9])", re.IGNORECASE)
_NOT_THE_SCENE = re.compile(r"(?<![a-z0-9])(?:[126]0m|sr|toa)(?![a-z0-9])", re.IGNORECASE)
_MASKS = {"SCL": "SCL", "QA_PIXEL": "QA_PIXEL", "FMASK": "Fmask"}


@dataclass(frozen=True)
class Product:
    name: str
    vrt: str
    files: tuple[Path, ...]
    count: int
    calibrated: bool


def find_product(path: str) -> Product | None:
    """The product that a folder, an archive, a metadata file or a band file belongs to; None for a plain raster."""
    path = Path(path).absolute().as_posix() if os.path.exists(path) else path
    is_container = os.path.isdir(path) or _inside(path) != path
    part = None if is_container else _band_of(path)
    if not (is_container or part or _METADATA.search(path)):
        return None
    if part and gdal.VSIStatL(path) is None:
        return None
    members = _members(path, is_container)
    scenes = _scenes(members)
    if part:
        scenes = {key: files for key, files in scenes.items() if key == part[0] and part[1] in files}
    elif len(scenes) > 1 and not is_container:
        scenes = {key: files for key, files in scenes.items() if key in _key(PurePosixPath(path).stem)} or scenes
    if not part and any(member.endswith("manifest.safe") for member in members) and "/measurement/" in "".join(members):
        raise uncalibrated_radar(Path(path).name)
    if len(scenes) > 1:
        message = tr("{name} holds {count} scenes: choose a band file of the one you mean.")
        raise RsDeepError(message.format(name=Path(path).name, count=len(scenes)))
    return _join(path, next(iter(scenes.values())), members, optional=bool(part)) if scenes else None


def only_raster_in(path: str) -> str:
    """The path at which GDAL finds a raster that is alone in an archive; any other path as it is."""
    inside = _inside(path)
    members = gdal.ReadDirRecursive(inside) or [] if inside != path else []
    rasters = [name for name in members if name.lower().endswith(_RASTERS) and not name.startswith("__MACOSX")]
    return f"{inside}/{rasters[0]}" if len(rasters) == 1 else path


def uncalibrated_radar(name: str) -> RsDeepError:
    message = tr(
        "{name} is not calibrated backscatter: calibrate and terrain-correct it to sigma0 or gamma0 first "
        "(in SNAP, or order an RTC product)."
    )
    return RsDeepError(message.format(name=name))


def _inside(path: str) -> str:
    prefix = next((prefix for end, prefix in _ARCHIVES.items() if path.lower().endswith(end)), "")
    return prefix + path if not path.startswith("/vsi") else path


def _members(path: str, is_container: bool) -> list[str]:
    safe = re.match(r"(.*\.SAFE)/|(.*)/GRANULE/", path)
    root = _inside(path) if is_container else (safe[1] or safe[2]) if safe else path.rpartition("/")[0]
    names = gdal.ReadDir(root) or []
    if root.startswith("/vsi") or "GRANULE" in names or "measurement" in names:
        names = gdal.ReadDirRecursive(root) or []
    return [f"{root}/{name}" for name in sorted(names) if "QI_DATA" not in name and "__MACOSX" not in name]


def _band_of(path: str) -> tuple[str, str] | None:
    """What a band file's name shares with its siblings, and its band."""
    file = PurePosixPath(path.replace("\\", "/"))
    found = [*BAND_CODE.finditer(file.stem)] or [*_OTHER_BAND.finditer(file.stem)]
    if file.suffix.lower() not in _RASTERS or len(found) != 1 or file.name.startswith("._"):
        return None
    return _key(file.stem[: found[0].start()] + " " + file.stem[found[0].end() :]), found[0][1].upper()


def _key(stem: str) -> str:
    return re.sub(r"[\W_]+", "", _NOT_THE_SCENE.sub("", stem)).lower()


def _scenes(members: list[str]) -> dict[str, dict[str, str]]:
    """Each scene's files by band. Sorted by name, the finest of a band's resolutions comes first."""
    scenes: dict[str, dict[str, str]] = defaultdict(dict)
    for member in members:
        if part := _band_of(member):
            scenes[part[0]].setdefault(part[1], member)
    return {key: files for key, files in scenes.items() if len(files) >= 3 or {"VV", "VH"} <= files.keys()}


def _join(path: str, files: dict[str, str], members: list[str], optional: bool) -> Product | None:
    first = PurePosixPath(next(iter(files.values())))
    codes = [code for code in files if code[0].isdigit()]
    sensor = sensor_with(codes, sensor_named(first.name) or sensor_named(path))
    if optional and (gdal.OpenEx(path, gdal.OF_RASTER).RasterCount > 2 or (codes and not sensor)):
        return None
    if codes and not sensor:
        raise RsDeepError(tr("The names of the files in {name} do not tell the satellite.").format(name=path))
    scales = _scales(first, sensor, members)
    bands = [
        VirtualBand(files[code], f"B{code}", known.wavelength_nm, known.fwhm_nm, scales.get(code), known.role)
        for code, known in (sensor or {}).items()
        if code in files
    ]
    names = {"VV": "VV", "VH": "VH", **_MASKS}
    bands += [VirtualBand(files[code], name) for code, name in names.items() if code in files]
    name = _NOT_THE_SCENE.sub("", _OTHER_BAND.sub("", BAND_CODE.sub("", first.stem))).strip("_.- ") or first.parent.name
    sources = tuple(map(Path, [path] if str(first).startswith("/vsi") else [*sorted(files.values()), path]))
    return Product(name, stack_text(bands, name), sources, len(bands), bool(scales))


def _scales(first: PurePosixPath, sensor: Sensor | None, members: list[str]) -> calibration.Calibration:
    if sensor is MSI:
        return calibration.sentinel2(_text([name for name in members if "/MTD_MSIL" in name.upper()]))
    if any("_SR_B" in name.upper() and "_L2S" in name.upper() for name in members if _same_scene(name, first)):
        return dict.fromkeys(sensor or (), calibration.LANDSAT_LEVEL_2)
    if "_sr_" in first.name.lower():
        return {}
    return calibration.landsat_level_1(_text([n for n in members if "_MTL." in n.upper() and _same_scene(n, first)]))


def _same_scene(name: str, first: PurePosixPath) -> bool:
    return PurePosixPath(name).name[:25].startswith(first.name[:25].rpartition("_")[0])


def _text(paths: list[str]) -> str:
    """The first of these metadata files."""
    if not paths:
        return ""
    size = gdal.VSIStatL(paths[0]).size
    if size > MAX_METADATA_BYTES:
        raise RsDeepError(tr("{file} is too large to be a product's metadata.").format(file=paths[0]))
    file = gdal.VSIFOpenL(paths[0], "rb")
    try:
        return bytes(gdal.VSIFReadL(1, size, file) or b"").decode("latin-1")
    finally:
        gdal.VSIFCloseL(file)
