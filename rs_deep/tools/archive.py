"""The scenes in a folder, and where the result of each goes."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.raster.folders import is_imagery
from rs_deep.raster.names import code_named
from rs_deep.raster.opening import open_image
from rs_deep.raster.quality import quality_kind
from rs_deep.text import words

_ENDINGS = (".tif", ".tiff", ".jp2", ".vrt", ".img", ".png", ".jpg", ".jpeg", ".hdr", ".nc", ".zip", ".tar", ".safe")


@dataclass(frozen=True)
class Scene:
    source: Path
    name: str  # its path within the folder
    stem: Path  # of its result, within the output folder
    files: tuple[Path, ...]
    values: int  # pixels times bands; 0 for a file that does not open


def find_scenes(folder: Path, pattern: str | None, outputs: Path, feedback: Feedback) -> list[Scene]:
    """The band files of a product are one scene. Files that do not open are listed, so that they are reported."""
    found: list[tuple[Path, str, tuple[Path, ...], int]] = []
    taken: set[Path] = set()
    lone: set[Path] = set()  # files that may be no imagery
    products: list[tuple[Path, str]] = []  # each one's folder and name
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        wanted = fnmatch(path.name.lower(), pattern.lower()) if pattern else path.suffix.lower() in _ENDINGS
        hidden = any(part.startswith(".") for part in parts) or any(p.lower().endswith(".safe") for p in parts[:-1])
        if not wanted or hidden or path in taken or (outputs in path.parents and folder in outputs.parents):
            continue
        feedback.check()
        try:
            image = open_image(path)
        except RsDeepError:
            found.append((path, path.stem, (path,), 0))
            lone.add(path)
            continue
        is_product = image.location.startswith("<") and path.is_file() and len(image.files) > 1
        taken.update(image.files if is_product or path.suffix.lower() != ".vrt" else ())
        if is_product:
            products += {(file.parent, words(image.name)) for file in image.files}
        elif len(image.bands) == 1 or not is_imagery(path.name):
            lone.add(path)
        size = image.grid.width * image.grid.height * len(image.bands)
        found.append((path, image.name if is_product else path.stem, image.files, size))
    found = [item for item in found if pattern or item[0] not in lone or not _is_side_file(item[0], products)]
    if not found:
        raise RsDeepError(tr("There is no image in the folder {folder}.").format(folder=folder))
    uses = Counter((path.parent, stem.lower()) for path, stem, _, _ in found)
    return [
        Scene(
            path,
            name.as_posix(),
            name.with_name(stem if uses[path.parent, stem.lower()] == 1 else path.name),
            files,
            size,
        )
        for path, stem, files, size in found
        for name in [path.relative_to(folder)]
    ]


def _is_side_file(path: Path, products: list[tuple[Path, str]]) -> bool:
    """A mask, a preview or an unused band that came with a product."""
    named = any(folder == path.parent and words(path.stem).startswith(name) for folder, name in products)
    beside = any(folder == path.parent for folder, _ in products)
    return named or (
        beside and (quality_kind(path.stem) is not None or not is_imagery(path.name) or bool(code_named(path.stem)))
    )
