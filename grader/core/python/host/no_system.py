"""Gives Pyodide the few parts of an operating system that the host's modules import."""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import fcntl
import os
import sys
import time
from os import write
from types import SimpleNamespace
from typing import Any

# Clear of the descriptors that a submission may name, and of the channel's.
FIRST_DESCRIPTOR = 300

opened = os.open("/dev/page", os.O_WRONLY)
PAGE = fcntl.fcntl(opened, fcntl.F_DUPFD, FIRST_DESCRIPTOR)
os.close(opened)


def tell_page(text: str) -> None:
    write(PAGE, text.encode())


def set_timer(_: int, seconds: float) -> None:
    """The page sends the timer's signal. There is one thread, so any clock will do."""
    tell_page(f"timer {seconds}")


no_children = SimpleNamespace(ru_utime=0.0, ru_stime=0.0)
resource: Any = SimpleNamespace(RUSAGE_CHILDREN=-1, getrusage=lambda _: no_children)
sys.modules["resource"] = resource
vars(_signal).update(setitimer=set_timer)
vars(time).update(thread_time=time.process_time)
