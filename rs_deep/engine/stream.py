"""Work spread over all cores, or over a cluster, with its results in order."""

from __future__ import annotations

import ctypes
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Sized
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from functools import partial
from typing import Any

from rs_deep import compute
from rs_deep.engine.ahead import POLL_SECONDS, Item, Result, look_ahead
from rs_deep.engine.cluster import on_cluster
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors

WINDOW_COST = 40 << 20  # what a small convolutional network needs for 512 pixels a side
_LONG_RUN = 24  # items
Lend = Callable[[int], None]


def stream(
    items: Iterable[Item],
    work: Callable[[Item], Result],
    feedback: Feedback,
    total: int | None = None,
    together: int = 8,
    local: bool = False,
    cost: int = WINDOW_COST,
    held: int | None = None,
    lend: Lend | None = None,
) -> Generator[Result, None, None]:
    """Yield `work(item)` for each item, in order, working a few items ahead of the caller.

    `work` runs on other threads, or on a cluster's workers, so it must be picklable and leave `feedback` alone. A
    worker is sent `together` items at a time. `local` work reads scratch files, so it stays on this machine.

    `cost` is the most bytes that the work on one item takes, and `held` those that the run keeps meanwhile. Together
    they decide how many threads fit in its memory. In a long run, `lend` is told how many do not.
    """
    total = len(items) if isinstance(items, Sized) else total
    limits = compute.current()
    if limits.cluster and not local:
        results = on_cluster(items, partial(_guarded, work, limits.device, limits.memory_mb), feedback, together)
    else:
        workers = limits.at_once(cost, held)
        if lend and (total or 0) >= _LONG_RUN:
            lend(limits.workers - workers)
        share = max(compute.LEAST_MEMORY_MB, limits.memory_mb // workers)
        results = _on_threads(items, partial(_guarded, work, limits.device, share), workers, feedback)
    with closing(results):
        for done, result in enumerate(results, 1):
            feedback.check()
            yield result
            if total:
                feedback.progress(done / total)
        feedback.check()


def _guarded(work: Callable[[Item], Result], device: str, memory_mb: int, item: Item) -> Result:
    """The other cores are busy with other items, so each keeps to one thread and to its share of the memory."""
    with gdal_errors(), compute.using(threads=1, device=device, memory_mb=memory_mb):
        return work(item)


def _on_threads(items: Iterable[Item], work: Callable[[Item], Result], workers: int, feedback: Feedback) -> Any:
    caller = threading.get_ident()
    _return_free_memory(workers)
    pool = ThreadPoolExecutor(workers, thread_name_prefix="rs_deep")
    try:
        for future in look_ahead(items, lambda item: pool.submit(work, item), 2 * workers + 2):
            while not wait([future], POLL_SECONDS).done:
                feedback.check()
            yield future.result()
    finally:
        # After a failure the garbage collector may end this on any thread, and none can wait for itself.
        pool.shutdown(wait=threading.get_ident() == caller, cancel_futures=True)
        _return_free_memory(workers)


def _return_free_memory(workers: int) -> None:
    """glibc keeps what a thread frees for that thread alone, so the steps of a run would add up."""
    if sys.platform == "linux" and workers > 1:
        getattr(ctypes.CDLL(None), "malloc_trim", int)(0)
