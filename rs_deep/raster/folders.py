"""The files in a product's folder or archive, as paths for GDAL."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from osgeo import gdal

RASTERS = (".tif", ".tiff", ".geotiff", ".jp2", ".img", ".png", ".jpg", ".jpeg", ".bsq", ".bil", ".bip", ".vrt")
_ARCHIVES = {".zip": "/vsizip/", ".tar": "/vsitar/", ".tgz": "/vsitar/", ".tar.gz": "/vsitar/"}
_DEEPEST, _MOST_FILES = 6, 20_000
_LITTER = re.compile(r"^\.|^(?:__MACOSX|QI_DATA|qi|HTML|preview)$")
# Rasters that come with imagery and are none: masks, previews, and Landsat 7's gap masks.
_SIDE_FILE = re.compile(
    r"(?<![a-z0-9])(?:udm2?|gm(?=_b)|ql|msk|quicklook|thumb(?:nail)?|preview|browse|pvi|quality)(?![a-z0-9])",
    re.IGNORECASE,
)


def is_container(path: str) -> bool:
    return os.path.isdir(path) or _inside(path) != path


def levels(container: str) -> Iterator[list[str]]:
    """The files in a folder or an archive: at first those at its top, then more and more of what lies deeper."""
    folders, files = [_inside(container)], []
    for _ in range(_DEEPEST):
        found = [path for folder in folders for path in listed(folder)]
        folders = [path for path in found if not path.lower().endswith(RASTERS) and _is_folder(path)]
        files += sorted(set(found) - set(folders))
        yield sorted(files)
        if not folders or len(files) > _MOST_FILES:
            return


def everything(container: str) -> list[str]:
    return [*levels(container)][-1]


def listed(folder: str) -> list[str]:
    return [f"{folder}/{name.rstrip('/')}" for name in sorted(gdal.ReadDir(folder) or ()) if not _LITTER.search(name)]


def is_imagery(path: str) -> bool:
    file = PurePosixPath(path)
    return file.suffix.lower() in RASTERS and not _SIDE_FILE.search(file.stem)


def on_disk(path: str) -> Path:
    """The file itself, or the archive that holds it."""
    inner = Path(re.sub(r"^/vsi(?:zip|tar|gzip)/|[{}]", "", path) if path.startswith("/vsi") else path)
    return next((item for item in (inner, *inner.parents) if item.is_file()), inner)


def name_of(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]


def _inside(path: str) -> str:
    prefix = next((prefix for end, prefix in _ARCHIVES.items() if path.lower().endswith(end)), "")
    return prefix + path if not path.startswith("/vsi") else path


def _is_folder(path: str) -> bool:
    status = gdal.VSIStatL(path)
    return bool(status and status.IsDirectory())
