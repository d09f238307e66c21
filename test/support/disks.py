"""A disk that fills up, without the right to mount one."""

import resource
import signal
from contextlib import contextmanager


@contextmanager
def files_of_at_most(size):
    """For this process, and for those that it starts with `restore_signals=False`."""
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
