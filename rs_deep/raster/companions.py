"""Products whose bands are all in one file: which file that is, and what the files beside it add."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

from osgeo import gdal

from rs_deep.raster import folders, metadata
from rs_deep.raster.band import Calibration
from rs_deep.raster.documents import read_text
from rs_deep.raster.folders import name_of
from rs_deep.raster.image import Image
from rs_deep.raster.metadata import Metadata
from rs_deep.raster.products import several_scenes
from rs_deep.raster.quality import Mask
from rs_deep.raster.virtual import VirtualBand, same_ground, stack_text

_PLANET = re.compile(r"(.+?)_(?:3[ab]_|1b_)?analytic", re.IGNORECASE)
_DLR = re.compile(r"(.+)-SPECTRAL_IMAGE", re.IGNORECASE)
_SCENE = re.compile(r"(.+?)(?:_[13][ab]_|-SPECTRAL_IMAGE|-METADATA|_metadata|\.[^.]*$)", re.IGNORECASE)
_ENVI_ENDINGS = ("", ".bsq", ".bil", ".bip", ".img", ".dat", ".raw", ".tif", ".tiff")
_BEST_FIRST = ("_sr", "analytic", "spectral_image")


def main_raster(path: str) -> str:
    """The imagery in a folder or an archive, or beside a header or a metadata file; any other path as it is."""
    name = name_of(path).lower()
    if name.endswith(".hdr"):
        beside = {item.lower(): item for item in _beside(path)}
        return next((beside[key] for end in _ENVI_ENDINGS if (key := path.lower()[:-4] + end) in beside), path)
    if folders.is_container(path) and not _opens(path):
        rasters = [*filter(folders.is_imagery, folders.everything(path))]
    elif re.search(r"metadata.*\.(?:xml|json)$", name):
        rasters = [item for item in _beside(path) if folders.is_imagery(item) and _scene(item) == _scene(path)]
    else:
        return path
    if len(scenes := set(map(_scene, rasters))) > 1:
        raise several_scenes(name_of(path), len(scenes))
    return min(rasters, key=lambda item: [word not in name_of(item).lower() for word in _BEST_FIRST], default=path)


def with_companions(image: Image) -> Image:
    """With the wavelengths, calibration and cloud mask that lie beside its file."""
    path, name = image.location, name_of(image.location)
    if planet := _PLANET.match(name):
        beside = [item for item in _beside(path) if name_of(item).startswith(planet[1])]
        file = next((item for item in beside if re.search(r"analytic.*metadata.*\.xml$", item, re.IGNORECASE)), "")
        if file and "_sr" not in name.lower():
            image = described(image, metadata.planet(read_text(file)), file)
        mask = next((item for item in beside if re.search(r"udm2[^/]*\.tif$", item)), None)
        return _with_udm2(image, mask) if mask else image
    if dlr := _DLR.match(name):
        file = next((item for item in _beside(path) if name_of(item).lower() == f"{dlr[1]}-metadata.xml".lower()), "")
        image = described(image, metadata.dlr(read_text(file)), file) if file else image
    stem = path.rpartition(".")[0]
    if image.dataset.GetDriver().ShortName != "ENVI" and not any(band.wavelength_nm for band in image.bands):
        for file in filter(gdal.VSIStatL, (f"{stem}.hdr", f"{stem}.HDR", f"{path}.hdr")):
            return described(image, metadata.envi(read_text(file)), file)
    if not image.calibration and gdal.VSIStatL(file := f"{stem}.json"):
        return described(image, metadata.stac(read_text(file), {str(band.number): name for band in image.bands}), file)
    return image


def described(image: Image, about: Metadata, file: str) -> Image:
    """What the file itself declares stands. Lists that do not fit its bands are of another file, and do not count."""
    numbers = {str(band.number) for band in image.bands}
    located = about.wavelengths if about.wavelengths.keys() == numbers else {}
    bands = [
        replace(
            band,
            wavelength_nm=band.wavelength_nm or centre,
            fwhm_nm=band.fwhm_nm or width,
            bad=band.bad or (bool(located) and str(band.number) in about.bad),
            nodata=about.nodata if band.nodata is None and located else band.nodata,
        )
        for band in image.bands
        for centre, width in [located.get(str(band.number), (None, None))]
    ]
    scales = {int(band): pair for band, pair in about.scales.items()} if about.scales.keys() <= numbers else {}
    return replace(
        image.select(bands),
        calibration=Calibration(name_of(file), scales) if scales else image.calibration,
        date=about.date or image.date,
        title=f"{image.title} {about.title}".strip(),
        files=tuple(dict.fromkeys([*image.files, *[Path(file)] * Path(file).is_file()])),
    )


def _with_udm2(image: Image, file: str) -> Image:
    """Bands 3 and 6 of Planet's mask are shadow and cloud."""
    mask = gdal.OpenEx(file, gdal.OF_RASTER)
    if mask.RasterCount != 8 or not same_ground(mask, image.dataset):
        return image
    count = image.dataset.RasterCount
    names = {band.number: band.name for band in image.bands}
    bands = [VirtualBand(image.location, names.get(number, ""), number=number) for number in range(1, count + 1)]
    bands += [VirtualBand(file, "UDM2 shadow", number=3), VirtualBand(file, "UDM2 cloud", number=6)]
    masks = (*image.masks, Mask(count + 1, "obscured"), Mask(count + 2, "obscured"))
    text, files = stack_text(bands, image.name, image.location), (*image.files, Path(file))
    return replace(image, location=text, masks=masks, files=files, handles=type(image.handles)())


def _beside(path: str) -> list[str]:
    return folders.listed(path.rpartition("/")[0] or ".")


def _scene(path: str) -> str:
    found = _SCENE.match(name_of(path))
    return found[1].lower() if found else path


def _opens(path: str) -> bool:
    """Some formats are folders."""
    driver = gdal.IdentifyDriverEx(path, gdal.OF_RASTER) if Path(path).is_dir() else None
    return driver is not None
