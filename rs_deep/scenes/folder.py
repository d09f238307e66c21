"""Folders of image chips."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from rs_deep.engine.stream import stream
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.i18n import tr
from rs_deep.output.staging import Staging
from rs_deep.output.vector import VectorWriter
from rs_deep.raster.opening import open_raster
from rs_deep.reading.provenance import joined
from rs_deep.scenes.cells import whole_picture
from rs_deep.scenes.cluster_svm import judge_together
from rs_deep.scenes.colours import Colours
from rs_deep.scenes.infrared import SIDE
from rs_deep.scenes.model import FIELDS, SceneModel, Scores, bundled_for

_IMAGES = (".jpg", ".jpeg", ".jfif", ".png", ".tif", ".tiff", ".jp2", ".bmp", ".webp", ".gif")
_SIDECARS = (".xml", ".jgw", ".pgw", ".tfw", ".wld", ".prj", ".ovr", ".qml", ".db", ".ini")


@dataclass(frozen=True)
class FolderResult:
    images: int
    skipped: int


def find_images(folder: str | Path, feedback: Feedback) -> list[Path]:
    """The images in a folder and below it, in order."""
    folder = Path(folder)
    files = [
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file() and not any(part.startswith((".", "__MACOSX")) for part in path.relative_to(folder).parts)
    ]
    if others := [path.name for path in files if path.suffix.lower() not in _IMAGES + _SIDECARS]:
        feedback.warn(tr("Passed over, since they are not images: {files}.").format(files=", ".join(others[:10])))
    images = [path for path in files if path.suffix.lower() in _IMAGES]
    if not images:
        raise RsDeepError(tr("There is no image in the folder {folder}.").format(folder=folder))
    return images


@gdal_errors()
def open_chip(path: Path, bands: str | None) -> Colours:
    return Colours.of(open_raster(path), bands, grey=True)


@gdal_errors()
def classify_images(
    folder: str | Path,
    output: str | Path,
    *,
    model: str | Path | None = None,
    bands: str | None = None,
    together: str = "none",
    feedback: Feedback | None = None,
) -> FolderResult:
    """Write a table with a row for each image. The first image's resolution chooses the bundled model.

    Args:
        folder: Holds the images, in subfolders too.
        output: The table to write.
        model: A model file or a bundled model's name; by default the bundled one that fits.
        bands: What the file does not say, as in "green=2,nir=4,scale=0.0001,nodata=-9999".
        together: Whether like images are judged together: "none", "cluster-svm" or "neighbours".
        feedback: Takes the log and the progress, and may cancel.
    """
    feedback = feedback or Feedback()
    files = find_images(folder, feedback)
    loaded = SceneModel.load(model or bundled_for(next(_resolutions(files), None)), feedback)

    def work(path: Path) -> tuple[Any, Scores | None]:
        try:
            colours = open_chip(path, bands)
            if not model and bundled_for(colours.image.grid.resolution_m) != loaded.model.path.stem:
                raise RsDeepError(tr("{name} has another resolution than the first image.").format(name=path.name))
            picture = whole_picture(colours, loaded.side)
            infrared = loaded.infrared_of(colours.reading)
            infrared = infrared and replace(infrared, rough=None)  # a chip's range says nothing of its haze
            signs = whole_picture(infrared, SIDE)[None] if infrared else None
        except RsDeepError as error:
            return error, None
        return path, Scores(*(column[0] for column in loaded.score(picture[None], together != "none", signs)))

    about = {"RSDEEP_SOURCE": Path(folder).name, "RSDEEP_MODEL": loaded.model.card.name}
    with Staging([*files, loaded.model.path], joined([about])) as stage:
        table, failures = VectorWriter(stage, output, [("file", str), *FIELDS]), []
        for item, scores in judge_together(stream(files, work, feedback), together, feedback):
            if scores:
                table.add([item.relative_to(folder).as_posix(), *loaded.verdict(scores.logits, float(scores.novelty))])
            else:
                failures.append(item)
                feedback.warn(tr("Passed over: {reason}").format(reason=item))
        if len(failures) == len(files):
            raise failures[0]
    return FolderResult(len(files) - len(failures), len(failures))


def _resolutions(files: list[Path]) -> Iterator[float | None]:
    for path in files:
        try:
            yield open_raster(path).grid.resolution_m
        except RsDeepError:
            continue
