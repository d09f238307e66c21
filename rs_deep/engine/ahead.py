"""Work submitted ahead of whoever takes its results."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

POLL_SECONDS = 0.1


def look_ahead(items: Iterable[Item], submit: Callable[[Item], Result], depth: int) -> Iterator[Result]:
    """Yield `submit(item)` for each item, with the next `depth` already submitted."""
    submitted = map(submit, items)
    pending = deque(islice(submitted, depth))
    while pending:
        pending.extend(islice(submitted, 1))
        yield pending.popleft()
