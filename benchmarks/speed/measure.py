"""One job timed in a process of its own, through each interface. As a program: INTERFACE ALGORITHM PARAMETERS."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple

from scripts.headless import ROOT, Profile


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # of a million bytes
    cpu_seconds: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.cpu_seconds:.1f} s of CPU, {self.megabytes:.0f} MB"


def timed(command: list[str], environment: dict[str, str] | None = None) -> Cost:
    cost, done = attempt(command, environment)
    if done.returncode:
        raise RuntimeError(f"{' '.join(command)}\n{done.stdout[-1000:]}{done.stderr[-2000:]}")
    return cost


def attempt(command: list[str], environment: dict[str, str] | None) -> tuple[Cost, subprocess.CompletedProcess[str]]:
    """A command that prints "seconds <number>" last has timed itself. GNU time gives a peak that is not our own."""
    with tempfile.NamedTemporaryFile("r") as used:
        start, measured = time.perf_counter(), ["time", "-f", "%M %U %S", "-o", used.name, *command]
        done = subprocess.run(measured, env=environment, cwd=ROOT, capture_output=True, text=True)
        seconds, last = time.perf_counter() - start, done.stdout.split()[-2:]
        kibibytes, user, system = map(float, used.read().split()[-3:])
    return Cost(float(last[1]) if last[:1] == ["seconds"] else seconds, kibibytes * 1024 / 1e6, user + system), done


def module(name: str, *arguments: Any) -> Cost:
    return timed([sys.executable, "-m", f"benchmarks.speed.{name}", *map(str, arguments)])


def through(interface: str, profile: Profile, algorithm: str, parameters: dict[str, Any]) -> Cost:
    if interface == "qgis_process":
        return timed(profile.command(algorithm, **parameters), profile.environment)
    return module("measure", interface, algorithm, json.dumps(parameters, default=str))


def _task(algorithm: str, parameters: dict[str, Any]) -> None:
    """As the Toolbox runs it: a background task in a QGIS that is already open."""
    from qgis.core import QgsApplication, QgsProcessingAlgRunnerTask, QgsProcessingContext, QgsProcessingFeedback
    from qgis.PyQt.QtCore import QEventLoop

    from rs_deep.plugin.provider import Provider

    application, provider = QgsApplication([], True), Provider()
    application.initQgis()
    application.processingRegistry().addProvider(provider)
    context, feedback, loop, start = QgsProcessingContext(), QgsProcessingFeedback(), QEventLoop(), time.perf_counter()
    task = QgsProcessingAlgRunnerTask(provider.algorithm(algorithm), parameters, context, feedback)
    task.executed.connect(lambda succeeded, _: loop.exit(int(not succeeded)))
    application.taskManager().addTask(task)
    status = loop.exec()
    print(feedback.textLog(), "seconds", time.perf_counter() - start, flush=True)
    os._exit(status)  # QGIS does not like to be torn down by Python


def _api(algorithm: str, given: dict[str, Any]) -> None:
    import rs_deep

    source, output = given.get("INPUT", given.get("FOLDER", "")), given.get("OUTPUT", given.get("REPORT", ""))
    model = {"model": given["MODEL"]} if "MODEL" in given else {}
    labels = rs_deep.Labels(given.get("LABELS_RASTER", ""))
    calls = {
        "extractwater": lambda: rs_deep.extract_water(source, output, polygons=given.get("POLYGONS"), **model),
        "mapflood": lambda: rs_deep.map_flood(given["BEFORE"], given["AFTER"], output),
        "monitorwater": lambda: rs_deep.monitor_water(given["INPUTS"], output),
        "trainwater": lambda: rs_deep.train_water(source, labels, output, steps=given.get("STEPS")),
        "classifyscenes": lambda: rs_deep.classify_scenes(source, output),
        "classifyimages": lambda: rs_deep.classify_images(source, output),
        "trainscenes": lambda: rs_deep.train_scenes(source, labels if labels.source else None, output),
        "classifyhyperspectral": lambda: rs_deep.classify_hyperspectral(source, output, **model),
        "trainhyperspectral": lambda: rs_deep.train_hyperspectral(source, labels, output),
        "openproduct": lambda: rs_deep.open_product(Path(given["SOURCE"]), output),
        "applymodel": lambda: rs_deep.apply_model(source, output, **model),
        "assessaccuracy": lambda: rs_deep.assess_accuracy(source, labels, output),
        "classifypixels": lambda: rs_deep.classify_pixels(source, labels, output),
        "matchspectra": lambda: rs_deep.match_spectra(source, given["LIBRARY"], output),
        "samplemap": lambda: rs_deep.sample_map(source, output),
        "assessflood": lambda: rs_deep.assess_flood(given["FLOOD"], output),
        "findsimilar": lambda: rs_deep.find_similar(source, given["EXAMPLES"], output),
        "batch": lambda: rs_deep.run_batch("extractwater", source, output),
    }
    calls[algorithm]()


if __name__ == "__main__":
    {"Toolbox task": _task, "API": _api}[sys.argv[1]](sys.argv[2], json.loads(sys.argv[3]))
