"""Work spread over the workers of a Dask cluster. They need RS Deep, and the files at the same paths."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any

from rs_deep import compute
from rs_deep.engine.ahead import POLL_SECONDS, Item, Result, look_ahead
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.packages import require

_CONNECT_SECONDS = 10


@contextmanager
def connected(scheduler: str, feedback: Feedback) -> Iterator[None]:
    """Inside, the engine works on the cluster whose scheduler has this address."""
    require("distributed")
    from distributed import Client

    try:
        client = Client(scheduler.strip(), timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        message = tr("The Dask scheduler at {address} cannot be reached ({reason}).")
        raise RsDeepError(message.format(address=scheduler, reason=error)) from error
    with client, compute.using(cluster=client):
        feedback.info(tr("The Dask cluster has {count} worker threads.").format(count=worker_threads()))
        yield


def worker_threads() -> int:
    return sum(compute.current().cluster.nthreads().values())


def on_cluster(items: Iterable[Item], work: Callable[[Item], Result], feedback: Feedback, together: int) -> Any:
    """Yield `work(item)` in order. One task takes `together` items; Dask repeats those of a worker that is lost."""
    import cloudpickle
    from distributed import KilledWorker

    client = compute.current().cluster
    # The result of a task, not scattered data, so that the scheduler can make it again.
    shipped = client.submit(cloudpickle.loads, cloudpickle.dumps(work), pure=False)
    remaining = iter(items)
    groups = iter(lambda: list(islice(remaining, together)), [])

    def submit(group: list[Item]) -> Any:
        return client.submit(_work_through, shipped, _Items(group), pure=False)

    try:
        for future in look_ahead(groups, submit, 2 * worker_threads() + 2):
            yield from _wait_for(future, feedback)
    except ImportError as error:
        message = tr("The cluster's workers lack a Python package ({reason}): install RS Deep on each.")
        raise RsDeepError(message.format(reason=error)) from error
    except KilledWorker as error:
        raise RsDeepError(tr("The same work ended several of the cluster's workers: see their logs.")) from error
    finally:
        client.cancel(shipped)  # and with it every task that has not begun


class _Items:
    """Dask would look into a list, and take some of what it holds for tasks."""

    def __init__(self, items: list[Any]) -> None:
        self.items = items


def _work_through(work: Callable[[Any], Any], group: _Items) -> list[Any]:
    return [work(item) for item in group.items]


def _wait_for(future: Any, feedback: Feedback) -> list[Any]:
    from distributed import TimeoutError as NotYet

    try:
        while not future.done():
            feedback.check()
            with suppress(NotYet):
                future.exception(POLL_SECONDS)  # waits without fetching the result
        return future.result()
    except CancelledError as error:
        raise RsDeepError(tr("The connection to the Dask scheduler was lost.")) from error
