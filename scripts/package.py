"""Build the plugin's ZIP: python -m scripts.package FOLDER."""

from __future__ import annotations

import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.headless import ROOT

MOST_BYTES = 25_000_000  # the QGIS plugin repository's limit


def build_zip(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as deployed:
        _call("pb_tool", "deploy", "--quick", "--no-docs", "--plugin_path", deployed, cwd=ROOT)
        for source in Path(deployed).glob("rsdeep/i18n/*.ts"):
            _call("lrelease", "-silent", str(source), cwd=ROOT)
            source.unlink()
        config = str(ROOT / "pb_tool.cfg")
        _call("pb_tool", "zip", "--quick", "--config_file", config, "--plugin_path", deployed, cwd=folder)
    archive = folder / "rsdeep.zip"
    if archive.stat().st_size > MOST_BYTES:
        raise SystemExit(f"{archive} has {archive.stat().st_size:,} bytes; the limit is {MOST_BYTES:,}.")
    return archive


def _call(*command: str, cwd: Path) -> None:
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(done.stdout + done.stderr)


if __name__ == "__main__":
    built = build_zip(Path(sys.argv[1]))
    print(f"{built}: {built.stat().st_size:,} bytes")
