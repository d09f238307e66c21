"""Where the bundled files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# The wheel carries the resources inside the package; the plugin folder has them beside it.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"
