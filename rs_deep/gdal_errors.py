"""GDAL failures as exceptions, without changing how GDAL behaves for other plugins."""

from __future__ import annotations

import re
import threading
import traceback
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from osgeo import gdal, ogr, osr

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr

_MODULES = (gdal, ogr, osr)
_lock = threading.Lock()
_users = 0
_restore = ExitStack()


@contextmanager
def gdal_errors() -> Iterator[None]:
    """Inside, on this thread, GDAL raises `RuntimeError`; one that is not caught leaves as `RsDeepError`."""
    with ExitStack() as stack:
        if hasattr(gdal, "ExceptionMgr"):
            for module in _MODULES:
                stack.enter_context(module.ExceptionMgr(useExceptions=True))
        else:
            stack.enter_context(_process_wide_exceptions())
        gdal.PushErrorHandler("CPLQuietErrorHandler")
        stack.callback(gdal.PopErrorHandler)
        try:
            yield
        except RsDeepError as error:
            _release(error)
            raise
        except RuntimeError as error:
            if not _from_gdal(error):
                raise
            _release(error)
            causes = (cause.rstrip(".") for cause in " ".join(str(error).split()).split(" May be caused by: "))
            reason = "; ".join(list(dict.fromkeys(causes))[:2])
            if re.search("write error|no space|disk is full|disk i/o", reason, re.IGNORECASE):
                reason += " " + tr("(is the disk full?)")
            raise RsDeepError(tr("A file could not be read or written: {reason}.").format(reason=reason)) from error


def _release(error: BaseException | None) -> None:
    """End what the failed job's variables still hold. Its threads would run on, and crash a process that exits."""
    while error is not None:
        traceback.clear_frames(error.__traceback__)
        error = error.__context__


def _from_gdal(error: RuntimeError) -> bool:
    file = Path(traceback.extract_tb(error.__traceback__)[-1].filename)
    return file.parent.name == "osgeo" or file.name == "gdal_errors.py"


def close_dataset(dataset: gdal.Dataset, quietly: bool) -> None:
    """Close now, so that a failure to write raises: in a destructor it would only be printed."""
    kind = type(dataset)
    with suppress(*[RuntimeError] * quietly):
        getattr(kind, "Close", kind.__swig_destroy__)(dataset)  # Close came with GDAL 3.8


@contextmanager
def gdal_options(options: Mapping[str, str]) -> Iterator[None]:
    """For this thread, inside."""
    earlier = {key: gdal.GetThreadLocalConfigOption(key, None) for key in options}
    try:
        for key, value in options.items():
            gdal.SetThreadLocalConfigOption(key, value)
        yield
    finally:
        for key, value in earlier.items():
            gdal.SetThreadLocalConfigOption(key, value)


@contextmanager
def _process_wide_exceptions() -> Iterator[None]:
    """Before GDAL 3.7 the switch is global, so it stays on until its last user has left."""
    global _users
    with _lock:
        for module in _MODULES:
            if not module.GetUseExceptions():
                module.UseExceptions()
                _restore.callback(module.DontUseExceptions)
        _users += 1
    try:
        yield
    finally:
        with _lock:
            _users -= 1
            if not _users:
                _restore.close()
