"""A job run on each scene of a folder, past bad files, and again only where something has changed."""

from __future__ import annotations

import json
import time
from contextlib import nullcontext, suppress
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

import rs_deep
from rs_deep.engine.cluster import connected
from rs_deep.engine.stream import WINDOW_COST, stream
from rs_deep.errors import Cancelled, RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.i18n import tr
from rs_deep.output.delivery import check_writable
from rs_deep.output.staging import Staging
from rs_deep.output.vector import VectorWriter
from rs_deep.tools.archive import Scene, find_scenes
from rs_deep.tools.fingerprints import fingerprint, installation

# By algorithm: its function, and how its result's name ends. Scripts store positions, so new jobs go last.
JOBS = {
    "extractwater": ("extract_water", "_water.tif"),
    "classifyscenes": ("classify_scenes", "_scenes.gpkg"),
    "classifyhyperspectral": ("classify_hyperspectral", "_classes.tif"),
    "mapflood": ("map_flood", "_flood.tif"),
    "applymodel": ("apply_model", "_classes.tif"),
}
_SMALL_VALUES = 32_000_000  # a smaller scene takes one thread or worker; a larger one's windows take them all
_RECORDS = ".rsdeep-finished"


@dataclass(frozen=True)
class Outcome:
    file: str
    status: str  # "done", "skipped" (done by an earlier run) or "failed"
    output: str = ""
    seconds: float = 0.0
    error: str = ""
    figures: dict[str, Any] = field(default_factory=dict)
    reading: str = ""  # how the scene was understood
    warnings: str = ""


@gdal_errors()
def run_batch(
    job: str,
    folder: str | Path,
    output_folder: str | Path,
    *,
    pattern: str | None = None,
    summary: str | Path | None = None,
    scheduler: str | None = None,
    feedback: Feedback | None = None,
    **options: Any,
) -> list[Outcome]:
    """Run a job on each scene of a folder, skipping those that an earlier run has done.

    Args:
        job: An algorithm's id, such as "extractwater".
        folder: Holds the scenes.
        output_folder: Gets the results.
        pattern: Which files are scenes, as in "*.tif".
        summary: The table of outcomes to write; by default summary.csv among the results.
        scheduler: A Dask scheduler's address; by default the work is done here.
        feedback: Takes the log and the progress, and may cancel.
        **options: Keywords for the job's function.
    """
    feedback, folder, outputs = feedback or Feedback(), Path(folder).resolve(), Path(output_folder).resolve()
    if job not in JOBS:
        raise RsDeepError(tr("The method must be one of {methods}.").format(methods=", ".join(JOBS)))
    if outputs == folder:
        raise RsDeepError(tr("The output {file} is also an input: choose another file.").format(file=outputs))
    scenes = find_scenes(folder, pattern, outputs, feedback)
    work = partial(_run_scene, job, outputs, options, fingerprint([job, options, installation()]))
    most, outcomes = _SMALL_VALUES if len(scenes) > 1 else 0, []
    small, large = ([scene for scene in scenes if (scene.values <= most) == side] for side in (True, False))
    with Staging() as stage, connected(scheduler, feedback) if scheduler else nullcontext():
        check_writable(outputs / _RECORDS / "record")
        check_writable(Path(summary or outputs / "summary.csv"))
        share, watcher = len(small) / len(scenes), Feedback() if scheduler else feedback
        cost = 3 * (WINDOW_COST + max((scene.values for scene in small), default=0))
        in_parallel = partial(stream, together=1, cost=cost, held=0)
        for outcome in in_parallel(small, partial(work, watcher, False), feedback.part(0, share)):
            outcomes.append(_logged(outcome, feedback))
        for scene in large:
            part = feedback.part(len(outcomes) / len(scenes), (len(outcomes) + 1) / len(scenes))
            outcomes.append(_logged(work(part, True, scene), feedback))
        if all(outcome.status == "failed" for outcome in outcomes):
            raise RsDeepError(outcomes[0].error)
        outcomes.sort(key=lambda outcome: outcome.file)
        _summarise(stage, summary or outputs / "summary.csv", outcomes)
    return outcomes


def _run_scene(
    job: str, outputs: Path, options: dict[str, Any], settings: str, batch: Feedback, progress: bool, scene: Scene
) -> Outcome:
    """A record beside the results, written last, says from what each was made."""
    function, ending = JOBS[job]
    output = outputs / scene.stem.with_name(scene.stem.name + ending)
    record, start = outputs / _RECORDS / f"{fingerprint([scene.stem.as_posix() + ending])}.json", time.perf_counter()
    with suppress(OSError, ValueError, KeyError, TypeError):
        earlier = json.loads(record.read_text(encoding="utf-8"))
        if earlier["from"] == fingerprint([settings, *scene.files, output]):
            return replace(Outcome(**earlier["outcome"]), status="skipped", output=str(output))
    feedback = _Quiet(batch, progress)
    try:
        source = {"after": scene.source} if job == "mapflood" else {"source": scene.source}
        result = getattr(rs_deep, function)(**source, output=output, feedback=feedback, **options)
    except Cancelled:
        raise
    except RsDeepError as error:
        return Outcome(scene.name, "failed", error=str(error))
    figures = {name: value for name, value in vars(result).items() if isinstance(value, (int, float))}
    outcome = Outcome(scene.name, "done", str(output), round(time.perf_counter() - start, 3), "", figures)
    outcome = replace(outcome, reading=feedback.reading, warnings=" ".join(feedback.warnings))
    with Staging() as stage:
        content = {"from": fingerprint([settings, *scene.files, output]), "outcome": asdict(outcome)}
        stage.path(record).write_text(json.dumps(content), encoding="utf-8")
    return outcome


def _logged(outcome: Outcome, feedback: Feedback) -> Outcome:
    (feedback.warn if outcome.error else feedback.info)(f"{outcome.file}: {outcome.error or outcome.status}")
    if outcome.status == "done":
        feedback.read(outcome.file, outcome.reading)
    if outcome.warnings:
        feedback.warn(f"{outcome.file}: {outcome.warnings}")
    return outcome


def _summarise(stage: Staging, destination: str | Path, outcomes: list[Outcome]) -> None:
    figures = list(dict.fromkeys(name for outcome in outcomes for name in outcome.figures))
    fields = [("file", str), ("status", str), ("output", str), ("seconds", float), ("error", str)]
    notes = [("reading", str), ("warnings", str)]
    table = VectorWriter(stage, destination, [*fields, *((name, float) for name in figures), *notes])
    for outcome in outcomes:
        table.add(
            [
                *(getattr(outcome, name) for name, _ in fields),
                *map(outcome.figures.get, figures),
                outcome.reading,
                outcome.warnings,
            ]
        )


class _Quiet(Feedback):
    """Keeps a scene's log out of the batch's, and its reading and warnings for the summary."""

    def __init__(self, batch: Feedback, progress: bool) -> None:
        self._batch, self._progress, self.reading = batch, progress, ""
        self.warnings: list[str] = []

    def info(self, text: str) -> None:
        pass

    def warn(self, text: str) -> None:
        self.warnings.append(text)

    def read(self, name: str, reading: str) -> None:
        self.reading = reading  # of a flood's two images, the scene comes last

    def progress(self, fraction: float) -> None:
        if self._progress:
            self._batch.progress(fraction)

    def cancelled(self) -> bool:
        return self._batch.cancelled()
