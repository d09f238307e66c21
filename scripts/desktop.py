"""A real QGIS window under Xvfb, for the tests, the benchmarks and the pictures."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from scripts.headless import ROOT, Profile

# A window that asks no server for news, fonts or plugin updates, and shows what a newcomer's would.
_QUIET = r"""[core]
NewsFeed\httpsfeedqgisorg\disabled=true
httpsfeedqgisorg\disabled=true
[app]
plugin_installer\checkOnStart=false
[fonts]
downloadMissingFonts=false
[plugins]
automatically-check-for-updates=false
[PythonPlugins]
processing=true
db_manager=false
MetaSearch=false
grassprovider=false
sagaprovider=false
otbprovider=false
"""


def run_window(profile: Profile, code: Path, program: str = "qgis", screen: str = "1440x900", **plan: Any) -> Any:
    """`code` finds the plan in RSDEEP_VISIT, and leaves what it saw in seen.json."""
    settings = profile.folder / "profiles" / "default" / "QGIS" / "QGIS3.ini"
    settings.parent.mkdir(exist_ok=True)
    settings.write_text(_QUIET)
    details, result = json.dumps({"folder": profile.folder, **plan}, default=str), profile.folder / "seen.json"
    profile.environment.update(QT_QPA_PLATFORM="xcb", RSDEEP_VISIT=details)
    result.unlink(missing_ok=True)
    display = ["xvfb-run", "--auto-servernum", f"--server-args=-screen 0 {screen}x24"]
    options = ["--nologo", "--noversioncheck", "--profiles-path", str(profile.folder)]
    done = profile.call(["timeout", "800", *display, program, *options, "--code", str(code)])
    seen = json.loads(result.read_text()) if result.exists() else {"error": done.stderr[-3000:]}
    if "error" in seen or "Traceback" in done.stderr:
        raise RuntimeError(seen.get("error") or done.stderr[-3000:])
    return seen


def as_analyst(folder: Path, function: str, screen: str = "1440x900", **arguments: Any) -> Any:
    """Call "module:function" with an `Analyst` in a window that has this checkout installed, and return its result."""
    profile = Profile(folder)
    (profile.plugins / "rsdeep").unlink(missing_ok=True)
    (profile.plugins / "rsdeep").symlink_to(ROOT)
    profile.environment["XDG_CACHE_HOME"] = str(profile.folder / "cache")
    code, paths = profile.folder / "start.py", [str(ROOT), str(ROOT / "test")]
    code.write_text(f"import sys; sys.path += {paths!r}; import scripts.analyst; scripts.analyst.arrive()")
    return run_window(profile, code, screen=screen, function=function, arguments=arguments)["result"]
