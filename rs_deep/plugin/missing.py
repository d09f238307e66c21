"""Word of a Python package that a run lacked."""

from __future__ import annotations

from collections.abc import Callable

from rs_deep.errors import RsDeepError

# Told, on the run's thread, of a module that it could not import.
ON_MISSING_MODULE: list[Callable[[str], None]] = []


def tell_of_missing_module(error: RsDeepError) -> None:
    for tell in ON_MISSING_MODULE if isinstance(error.__cause__, ModuleNotFoundError) else ():
        tell(getattr(error.__cause__, "name", None) or "")
