"""What a run may use: threads, memory, a device, a cluster."""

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
MEMORY_MB = 500  # with QGIS itself, under 1 GB
LEAST_MEMORY_MB = 16
_MOST_THREADS = 16  # more would wait for the one that writes
_CACHE_SHARE = 0.45


@dataclass(frozen=True)
class Compute:
    threads: int = 0  # 0: one a core
    device: str = "auto"
    cluster: Any = None  # a distributed.Client
    memory_mb: int = MEMORY_MB

    @property
    def workers(self) -> int:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        return self.threads or min(cores, _MOST_THREADS)

    @property
    def cache_bytes(self) -> int:
        """The part of the memory for what a run keeps: decoded blocks, or labelled pixels."""
        return int(_CACHE_SHARE * (self.memory_mb << 20))

    def at_once(self, cost: int, held: int | None = None) -> int:
        """How many pieces of work of `cost` bytes may run together, beside `held` bytes (by default a full cache).

        Two may where they would fit without those, since one alone would halve the speed.
        """
        whole, held = self.memory_mb << 20, self.cache_bytes if held is None else held
        return min(self.workers, max(1, min(2, whole // cost), (whole - held) // cost))


_current: ContextVar[Compute | None] = ContextVar("compute", default=None)


def current() -> Compute:
    return _current.get() or Compute()


@contextmanager
def using(
    *, threads: int | None = None, device: str | None = None, cluster: Any = None, memory_mb: int | None = None
) -> Iterator[None]:
    """Run the jobs inside within these limits. One that is left out stays as it is.

    Args:
        threads: How many; 0 for one a core.
        device: "auto", "cpu", "cuda", "directml" or "coreml".
        cluster: A `distributed.Client` to run windows on.
        memory_mb: The megabytes that a run's threads, caches and labels share, 500 at first. Fewer threads run where
            their windows would not fit.
    """
    limits = {"threads": threads, "device": device, "cluster": cluster, "memory_mb": memory_mb}
    chosen = replace(current(), **{name: value for name, value in limits.items() if value is not None})
    if chosen.device not in DEVICES or chosen.threads < 0:
        message = tr("The device must be one of {devices}, and the number of threads 0 or more.")
        raise RsDeepError(message.format(devices=", ".join(DEVICES)))
    if chosen.memory_mb < LEAST_MEMORY_MB:
        raise RsDeepError(tr("A run needs at least {least} MB of memory.").format(least=LEAST_MEMORY_MB))
    token = _current.set(chosen)
    try:
        yield
    finally:
        _current.reset(token)
