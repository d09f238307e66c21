"""Work spread over all cores, or over a cluster, with its results in order."""

from __future__ import annotations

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


def stream(
    items: Iterable[Item],
    work: Callable[[Item], Result],
    feedback: Feedback,
    total: int | None = None,
    together: int = 8,
    local: bool = False,
) -> Generator[Result, None, None]:
    """Yield `work(item)` for each item, in order, working a few items ahead of the caller.

    `work` runs on other threads, or on a cluster's workers, so it must be picklable and leave `feedback` alone. A
    worker is sent `together` items at a time. `local` work reads scratch files, so it stays on this machine.
    """
    total = len(items) if isinstance(items, Sized) else total
    guarded = partial(_guarded, work, compute.current().device)
    if compute.current().cluster and not local:
        results = on_cluster(items, guarded, feedback, together)
    else:
        results = _on_threads(items, guarded, feedback)
    with closing(results):
        for done, result in enumerate(results, 1):
            feedback.check()
            yield result
            if total:
                feedback.progress(done / total)


def _guarded(work: Callable[[Item], Result], device: str, item: Item) -> Result:
    """The other cores are busy with other items, so each keeps to one thread."""
    with gdal_errors(), compute.using(threads=1, device=device):
        return work(item)


def _on_threads(items: Iterable[Item], work: Callable[[Item], Result], feedback: Feedback) -> Any:
    workers = compute.current().workers
    caller = threading.get_ident()
    pool = ThreadPoolExecutor(workers, thread_name_prefix="rs_deep")
    try:
        for future in look_ahead(items, lambda item: pool.submit(work, item), 2 * workers + 2):
            while not wait([future], POLL_SECONDS).done:
                feedback.check()
            yield future.result()
    finally:
        # After a failure the garbage collector may end this on any thread, and none can wait for itself.
        pool.shutdown(wait=threading.get_ident() == caller, cancel_futures=True)
