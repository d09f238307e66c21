"""The Python packages that QGIS does not bring."""

from __future__ import annotations

import importlib

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr


def require(*modules: str) -> None:
    """Import each module, or say how to get it."""
    for module in modules:
        try:
            importlib.import_module(module)
        except (ImportError, OSError) as error:
            message = tr(
                "This needs the Python package {package}, which could not be loaded ({reason}): "
                "run Install dependencies (rsdeep:installdependencies) to get it."
            )
            raise RsDeepError(message.format(package=module, reason=error)) from error
