"""Wheels unpacked in place, less what no run needs. pip would go through a longer path than Windows allows."""

from __future__ import annotations

import re
import shutil
import sys
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.i18n import tr

LONGEST_PATH = 259 if sys.platform == "win32" else 4095
# Test cases and C++ headers, which have the longest names; and a wheel's programs and manual pages.
_UNNEEDED = re.compile(r"onnx/backend/test/data/|torch/include/|[^/]+\.data/(?!purelib/|platlib/)")
_LIBRARY = re.compile(r"^[^/]+\.data/(purelib|platlib)/")


def unpack(wheel: Path, target: Path, feedback: Feedback, longest: int = LONGEST_PATH) -> None:
    try:
        with ZipFile(wheel) as archive:
            for member in archive.infolist():
                feedback.check()
                if member.is_dir() or _UNNEEDED.match(member.filename):
                    continue
                path = _place(_LIBRARY.sub("", member.filename), target, longest)
                path.parent.mkdir(parents=True, exist_ok=True)
                with archive.open(member) as content, path.open("wb") as file:
                    shutil.copyfileobj(content, file)
                if member.external_attr >> 16 & 0o100:
                    path.chmod(0o755)
    except BadZipFile as error:
        raise RsDeepError(
            tr("{name} is damaged or incomplete: {reason}.").format(name=wheel.name, reason=error)
        ) from error


def _place(name: str, target: Path, longest: int) -> Path:
    path = target / name
    if target not in path.parents or ".." in re.split(r"[/\\]", name):
        raise BadZipFile(name)
    if len(str(path)) > longest:
        message = tr(
            "Nothing was installed: this system allows paths of {limit} characters, and {file} is longer. "
            "Start QGIS with --profiles-path and a short folder, then try again."
        )
        raise RsDeepError(message.format(limit=longest, file=path))
    return path
