"""What a run may use: threads, a device, a cluster."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from typing import Any

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr

DEVICES = ("auto", "cpu", "cuda", "directml", "coreml")
# Each thread holds a window and a network's activations, some tens of megabytes.
_MOST_THREADS = 16


@dataclass(frozen=True)
class Compute:
    threads: int = 0  # 0: one a core
    device: str = "auto"
    cluster: Any = None  # a distributed.Client

    @property
    def workers(self) -> int:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        return self.threads or min(cores, _MOST_THREADS)


_current: ContextVar[Compute | None] = ContextVar("compute", default=None)


def current() -> Compute:
    return _current.get() or Compute()


@contextmanager
def using(*, threads: int | None = None, device: str | None = None, cluster: Any = None) -> Iterator[None]:
    """Run the jobs inside within these limits. One that is left out stays as it is.

    Args:
        threads: How many; 0 for one a core.
        device: "auto", "cpu", "cuda", "directml" or "coreml".
        cluster: A `distributed.Client` to run windows on.
    """
    limits = {"threads": threads, "device": device, "cluster": cluster}
    chosen = replace(current(), **{name: value for name, value in limits.items() if value is not None})
    if chosen.device not in DEVICES or chosen.threads < 0:
        message = tr("The device must be one of {devices}, and the number of threads 0 or more.")
        raise RsDeepError(message.format(devices=", ".join(DEVICES)))
    token = _current.set(chosen)
    try:
        yield
    finally:
        _current.reset(token)
