"""Fail if the conda environment loads a library from outside itself: python -m scripts.borrowed.

Such an environment works on a machine that happens to have the library, and on no other.
"""

from __future__ import annotations

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.headless import Profile, program

_C_LIBRARY = re.compile(r"(?:ld-linux.*|lib(?:c|m|mvec|dl|rt|util|pthread|resolv|anl|nss_\w+))\.so[.\d]*")
_OPTIONAL = "libudev.so"  # Qt looks for it to list devices
_IMPORTS = "import qgis.core, qgis.gui, qgis.analysis, osgeo.gdal_array, onnxruntime, onnx, sklearn.svm, torch"


def loaded_by(command: list[str], profile: Profile) -> set[Path]:
    """As the dynamic linker reports them, so those that are opened late count too."""
    environment = {**profile.environment, "LD_DEBUG": "libs"}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise SystemExit(f"{command[0]} failed:\n{done.stderr[-2000:]}")
    return {Path(path).resolve() for path in re.findall(r"calling init: (/.*)", done.stderr)}


def main() -> None:
    prefix = Path(os.environ["CONDA_PREFIX"]).resolve()
    with tempfile.TemporaryDirectory() as folder:
        profile = Profile.with_checkout(Path(folder))
        commands = ([program(), "help", "rsdeep:extractwater"], [sys.executable, "-c", _IMPORTS])
        loaded = {path for command in commands for path in loaded_by(command, profile)}
    own = {path for path in loaded if prefix in path.parents}
    others = (path for path in loaded - own if not path.name.startswith(_OPTIONAL))
    borrowed = sorted(str(path) for path in others if not _C_LIBRARY.fullmatch(path.name))
    if borrowed or not own:
        raise SystemExit("The environment borrows from the system:\n" + "\n".join(borrowed))
    print(f"{len(own)} libraries come from the environment, and only the C library and udev from the system.")


if __name__ == "__main__":
    main()
