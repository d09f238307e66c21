"""Ask pip what is missing beside the packages of QGIS, install just that, and keep it only if it loads."""

from __future__ import annotations

import importlib.metadata
import json
import re
import shutil
import sys
import sysconfig
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin.installer import folder
from rs_deep.plugin.installer.python import Python
from rs_deep.plugin.installer.trial import reason_not_to_keep
from rs_deep.plugin.installer.wheels import unpack

_OF_QGIS = re.compile(r"numpy|gdal|pyqt.*|pyside.*", re.IGNORECASE)
_PIN = re.compile(r"[A-Za-z0-9][\w.-]*==\d+(\.\d+)*((a|b|rc|\.post|\.dev)\d+)*(\+[a-z0-9.]+)?")
_OPTIONS = ("--only-binary=:all:", "--disable-pip-version-check", "--no-input", "--progress-bar=off", "--retries=2")
_OF_THE_DISK = re.compile(r"\[(Errno (2|13|27|28|30|36|122)|WinError (3|5|32|112|206))\]")
# Later ones need a newer C++ runtime than Qt may have loaded. With each, the last Python for which it has wheels.
_ON_WINDOWS = {
    "onnxruntime": ("onnxruntime>=1.18,<=1.20.1", (3, 13)),
    "onnx": ("onnx<=1.16.1", (3, 12)),
    "torch": ("torch<2.9", (3, 13)),
}


def requirement(module: str, platform: str = sys.platform, version: Sequence[Any] = sys.version_info) -> str:
    if platform == "win32" and module in _ON_WINDOWS and tuple(version[:2]) <= _ON_WINDOWS[module][1]:
        return _ON_WINDOWS[module][0]
    return {"onnxruntime": "onnxruntime>=1.14", "sklearn": "scikit-learn"}.get(module, module)


def install(modules: tuple[str, ...], feedback: Feedback) -> list[str]:
    """Make the modules importable in this QGIS, now and later. Returns what was installed, as name==version."""
    wanted = folder.missing(modules)
    if not wanted:
        return []
    with _scratch() as scratch:
        python = Python(scratch, feedback)
        _find_pip(python, scratch)
        feedback.info(tr("Finding versions that suit this QGIS."))
        feedback.progress(0.05)
        pins = _plan(python, scratch, wanted)
        fetched: list[str] = []

        def report(line: str) -> None:
            if line.startswith("Collecting"):
                fetched.append(line)
                feedback.progress(0.3 + 0.4 * min(1, len(fetched) / len(pins)))

        feedback.info(tr("Installing {packages}.").format(packages=", ".join(pins)))
        _pip(python, "download", "--no-deps", "--dest=wheels", *pins, each_line=report)
        with _new_set() as target:
            for wheel in sorted(scratch.glob("wheels/*.whl")):
                unpack(wheel, target, feedback)
                wheel.unlink()
            feedback.progress(0.9)
            if reason := reason_not_to_keep(python, target, wanted):
                message = tr("The packages do not load in this QGIS, so they were removed again ({reason}).")
                raise RsDeepError(message.format(reason=_reason([reason])))
    return pins


@contextmanager
def _new_set() -> Iterator[Path]:
    """A folder that counts as installed once the block has succeeded."""
    target = folder.packages_folder() / f"set-{uuid.uuid4().hex[:8]}"
    target.mkdir()
    (target / folder.ON_TRIAL).touch()
    try:
        yield target
    except BaseException:
        shutil.rmtree(target, ignore_errors=True)
        if target.exists():
            (target / folder.ON_TRIAL).touch()
        raise
    (target / folder.ON_TRIAL).unlink()


@contextmanager
def _scratch() -> Iterator[Path]:
    """Beside the installed sets: the system's temporary folder may be too small for torch."""
    home = folder.packages_folder()
    scratch = home / f"partial-{uuid.uuid4().hex[:8]}"
    try:
        scratch.mkdir(parents=True)
        yield scratch
    except OSError as error:
        raise RsDeepError(tr("{file} cannot be written: {reason}.").format(file=home, reason=error.strerror)) from error
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
        with suppress(OSError):  # only where they are empty
            home.rmdir()
            home.parent.rmdir()


def _find_pip(python: Python, scratch: Path) -> None:
    """Without an installed pip, the wheel that Python keeps for new environments runs as it is."""
    homes = (sysconfig.get_config_var("WHEEL_PKG_DIR"), Path(sysconfig.get_path("stdlib"), "ensurepip", "_bundled"))
    python.paths += [str(wheel) for home in homes if home for wheel in Path(home).glob("pip-*.whl")]
    found, lines = python.run("-c", "import pip; print(pip.__version__)")
    if not found:
        raise RsDeepError(tr("This Python has no pip: install your system's package python3-pip, then try again."))
    if [int(part) for part in re.findall(r"\d+", lines[-1])[:2]] < [22, 2]:  # too old to report a plan
        _pip(python, "install", f"--target={scratch / 'pip'}", "pip>=22.2")
        python.paths.insert(0, str(scratch / "pip"))


def _plan(python: Python, scratch: Path, modules: list[str]) -> list[str]:
    """Whatever is installed stays as it is, so pip picks the newest versions that work with it."""
    import numpy

    installed = {"numpy": numpy.__version__}
    for found in importlib.metadata.distributions():
        installed.setdefault(re.sub(r"[-_.]+", "-", found.metadata["Name"] or "").lower(), found.version)
    pins = (f"{name}=={version}" for name, version in installed.items())
    (scratch / "installed.txt").write_text("\n".join(filter(_PIN.fullmatch, pins)), encoding="utf-8")
    # The prefix is never written to; naming one tells pip that the system's packages are not at stake.
    options = ("--dry-run", "--prefix=unused", "--report=plan.json", "--constraint=installed.txt")
    _pip(python, "install", *options, *map(requirement, modules))
    plan = [item["metadata"] for item in json.loads((scratch / "plan.json").read_bytes())["install"]]
    return [f"{item['name']}=={item['version']}" for item in plan if not _OF_QGIS.fullmatch(item["name"])]


def _pip(python: Python, command: str, *arguments: str, each_line: Callable[[str], None] | None = None) -> None:
    succeeded, lines = python.run("-m", "pip", command, *_OPTIONS, *arguments, each_line=each_line)
    if not succeeded and _OF_THE_DISK.search(reason := _reason(lines)):
        message = tr("{file} cannot be written: {reason}.")
        raise RsDeepError(message.format(file=folder.packages_folder(), reason=reason))
    if not succeeded:
        message = tr("Nothing was installed: check the internet connection and the proxy, then try again ({reason}).")
        raise RsDeepError(message.format(reason=_reason(lines)))


def _reason(lines: Sequence[str]) -> str:
    errors = [line.removeprefix("ERROR: ") for line in lines if line.startswith("ERROR: ")]
    return (errors or [line for line in lines if line][-1:] or ["?"])[0][:200].rstrip(".")
