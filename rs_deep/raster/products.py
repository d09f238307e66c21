"""Products with a file for each band, in a folder or an archive, joined into one virtual raster."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from osgeo import gdal

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr
from rs_deep.raster import folders, metadata
from rs_deep.raster.documents import read_text
from rs_deep.raster.folders import name_of
from rs_deep.raster.metadata import Metadata
from rs_deep.raster.names import BAND_CODE
from rs_deep.raster.sensors import MSI, sensor_named, sensors_with
from rs_deep.raster.virtual import VirtualBand, same_ground, stack_text

_WORD = r"(?<![a-z0-9])({})(?![a-z0-9])"
_METADATA = re.compile(r"(?:MTD_MSIL(?:1C|2A)\.xml|_MTL\.(?:txt|xml|json)|manifest\.safe|\.json)$", re.IGNORECASE)
_COLOURS = r"coastal|blue|green|red[-_ ]?edge[-_ ]?[123]?|red|nir(?:0[89])?|swir[-_ ]?(?:16|22|[12])"
_NAMED_BAND = re.compile(_WORD.format(rf"scl|qa_pixel|fmask|(?<!\+)(?:vv|vh|hh|hv)(?!\+)|{_COLOURS}"), re.IGNORECASE)
_COLOUR = re.compile(_WORD.format(_COLOURS), re.IGNORECASE)
_NOT_THE_SCENE = re.compile(_WORD.format("[126]0m|sr|toa"), re.IGNORECASE)
_RESOLUTION_FOLDER = re.compile(r"/R[126]0m$")
_MASKS = ("SCL", "QA_PIXEL", "FMASK")
_ORDER = "coastal blue green red rededge nir swir v h".split()  # noqa: SIM905

Files = dict[str, str]  # by band


@dataclass(frozen=True)
class Product:
    name: str
    vrt: str
    files: tuple[Path, ...]
    count: int
    metadata: Metadata  # by the virtual raster's band numbers
    metadata_file: str
    strays: list[str]  # masks that lie elsewhere, and were left out


def find_product(path: str) -> Product | None:
    """The product that a folder, an archive, a metadata file or a band file belongs to; None for anything else."""
    is_container = folders.is_container(path)
    part = None if is_container else _band_of(path)
    if not (is_container or part or _METADATA.search(path)) or (part and gdal.VSIStatL(path) is None):
        return None
    members = _members(path, is_container)
    scenes = _scenes(members)
    if part:
        scenes = {key: files for key, files in scenes.items() if key == part[0] and part[1] in files}
    elif len(scenes) > 1 and not is_container:
        scenes = {key: files for key, files in scenes.items() if key[1] in _key(PurePosixPath(path).stem)} or scenes
    if not part and any(member.endswith("manifest.safe") for member in members) and "/measurement/" in "".join(members):
        raise uncalibrated_radar(name_of(path))
    if len(scenes) > 1:
        raise several_scenes(name_of(path), len(scenes))
    if not scenes or (part and gdal.OpenEx(path, gdal.OF_RASTER).RasterCount > 2):
        return None
    return _join(path, next(iter(scenes.values())), members)


def several_scenes(name: str, count: int) -> RsDeepError:
    message = tr("{name} holds {count} scenes: choose a band file of the one you mean.")
    return RsDeepError(message.format(name=name, count=count))


def uncalibrated_radar(name: str) -> RsDeepError:
    message = tr(
        "{name} is not calibrated backscatter: calibrate and terrain-correct it to sigma0 or gamma0 first "
        "(in SNAP, or order an RTC product)."
    )
    return RsDeepError(message.format(name=name))


def _members(path: str, is_container: bool) -> list[str]:
    """A folder with a scene at its top is that scene. Sentinel-2 spreads one over several folders."""
    if is_container:
        return next((files for files in folders.levels(path) if _is_flat(files)), None) or folders.everything(path)
    folder = path.rpartition("/")[0]
    safe = re.match(r"(.*\.SAFE)/|(.*)/GRANULE/", path)
    root = (safe[1] or safe[2]) if safe else _RESOLUTION_FOLDER.sub("", folder)
    beside = folders.listed(root)
    nested = safe or any(name_of(item) in ("GRANULE", "measurement", "R10m", "R20m") for item in beside)
    return folders.everything(root) if nested else beside


def _is_flat(files: list[str]) -> bool:
    return any(
        not _RESOLUTION_FOLDER.search(file.rpartition("/")[0])
        for scene in _scenes(files).values()
        for file in scene.values()
    )


def _band_of(path: str) -> tuple[tuple[str, str], str] | None:
    """What a band file's folder and name share with its siblings', and its band."""
    file = PurePosixPath(path.replace("\\", "/"))
    codes = [*BAND_CODE.finditer(file.stem)]
    found = codes or [*_NAMED_BAND.finditer(file.stem)][-1:]
    if len(found) != 1 or not folders.is_imagery(path):
        return None
    rest = file.stem[: found[0].start()] + " " + file.stem[found[0].end() :]
    return (_RESOLUTION_FOLDER.sub("", str(file.parent)), _key(rest)), found[0][1].upper()


def _key(stem: str) -> str:
    return re.sub(r"[\W_]+", "", _NOT_THE_SCENE.sub("", _COLOUR.sub("", stem))).lower()


def _scenes(members: list[str]) -> dict[tuple[str, str], Files]:
    """Sorted by name, the finest of a band's resolutions comes first."""
    scenes: dict[tuple[str, str], Files] = defaultdict(dict)
    for member in members:
        if part := _band_of(member):
            scenes[part[0]].setdefault(part[1], member)
    pairs = ({"VV", "VH"}, {"HH", "HV"})
    return {key: files for key, files in scenes.items() if len(files) >= 3 or set(files) in pairs}


def _join(path: str, files: Files, members: list[str]) -> Product:
    first = PurePosixPath(next(iter(files.values())))
    codes = sorted((code for code in files if code[0].isdigit()), key=lambda code: (int(code.rstrip("A")), code))
    sensors = sensors_with(codes, sensor_named(first.name) or sensor_named(path)) if codes else [{}]
    if len(sensors) == 1:
        known = {code: band for code, band in sensors[0].items() if code in files}
        bands = {
            code: VirtualBand(files[code], f"B{code}", b.wavelength_nm, b.fwhm_nm, b.role) for code, b in known.items()
        }
    else:  # the values will tell
        bands = {code: VirtualBand(files[code], f"B{code}") for code in codes}
    named = [] if codes else sorted(files.keys() - _MASKS, key=_spectral_order)
    bands |= {word: VirtualBand(files[word], word if len(word) == 2 else word.lower()) for word in named}
    ground = gdal.OpenEx(next(iter(bands.values())).file, gdal.OF_RASTER | gdal.OF_VERBOSE_ERROR)
    strays = [word for word in _MASKS if word in files and not same_ground(gdal.Open(files[word]), ground)]
    masks = [VirtualBand(files[word], word) for word in _MASKS if word in files and word not in strays]
    found = [*BAND_CODE.finditer(first.stem), *_NAMED_BAND.finditer(first.stem)][-1]
    name = _NOT_THE_SCENE.sub("", first.stem[: found.start()] + first.stem[found.end() :]).strip("_.- ")
    name = name or name_of(_RESOLUTION_FOLDER.sub("", str(first.parent)))
    about, file = _metadata(
        first, sensors == [MSI], {code: name_of(band.file) for code, band in bands.items()}, members
    )
    scales = {str(number): about.scales[code] for number, code in enumerate(bands, 1) if code in about.scales}
    sources = [path] if str(first).startswith("/vsi") else [*sorted(files.values()), *filter(None, [file]), path]
    stack = [*bands.values(), *masks]
    # Green is among the finest bands of every sensor, and unlike a panchromatic one, it is used.
    text = stack_text(stack, name, files.get("3") or files.get("GREEN"))
    about = replace(about, scales=scales, title=f"{first.name} {about.title}")
    return Product(
        name,
        text,
        tuple(map(Path, sources)),
        len(stack),
        about,
        name_of(file),
        [name_of(files[word]) for word in strays],
    )


def _spectral_order(word: str) -> tuple[int, str]:
    plain = re.sub(r"[\W_]", "", word.lower())
    return max(index for index, start in enumerate(_ORDER) if plain.startswith(start)), word.replace("VV", "V")


def _metadata(first: PurePosixPath, is_msi: bool, names: Files, members: list[str]) -> tuple[Metadata, str]:
    """From the maker's own file, or else from a catalogue's."""
    scene, items = first.name[:25].rpartition("_")[0], []
    for member in members:
        file = name_of(member)
        if is_msi and file.upper().startswith("MTD_MSIL"):
            return metadata.sentinel2(read_text(member)), member
        # Collection 1's surface reflectance comes with the metadata of level 1.
        if "_MTL." in file.upper() and file.startswith(scene) and "_sr_band" not in first.name:
            return metadata.landsat(read_text(member)), member
        if file.lower().endswith(".json") and member.startswith(_RESOLUTION_FOLDER.sub("", str(first.parent))):
            items.append(member)
    found = ((metadata.stac(read_text(item), names), item) for item in items[:20])
    return next((pair for pair in found if pair[0].scales), (Metadata(), ""))
