"""Where the bundled files are, and what the names of files say."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr

_Layer = TypeVar("_Layer")

_PACKAGE = Path(__file__).resolve().parent

# The wheel carries the resources inside the package; the plugin folder has them beside it.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"

WORKBOOKS = (".xlsx", ".ods", ".xls")
TABLES = (".csv", ".tsv", *WORKBOOKS, ".psv", ".txt")


def is_table(path: str | Path) -> bool:
    return Path(path).suffix.lower() in TABLES and Path(path).is_file()


def with_extension(path: str | Path, extension: str) -> Path:
    """The path, with `extension` where it has none."""
    return Path(path) if Path(path).suffix else Path(f"{str(path).rstrip('.')}{extension}")


def only_one(layers: Sequence[_Layer], name: str) -> _Layer:
    """The layer of a list that was given for the parameter `name`, which takes one."""
    if len(layers) != 1:
        message = tr(
            "{name} takes one layer, and {count} were given: join them first, tiles with Build virtual raster "
            "(gdalbuildvrt) and vector layers with Merge vector layers, or run once for each."
        )
        raise RsDeepError(message.format(name=name, count=len(layers)))
    return layers[0]


def full_folder(temporary: Path) -> RsDeepError:
    message = tr("The temporary folder {folder} is full: free some space, or name another in TMPDIR.")
    return RsDeepError(message.format(folder=temporary))


def cache_folder() -> Path:
    """For what can be fetched or computed again."""
    given = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME")
    return Path(given or os.path.expanduser("~/Library/Caches" if sys.platform == "darwin" else "~/.cache")) / "rsdeep"
