"""Lets `multiprocessing` work inside the sandbox.

Its locks are files in /dev/shm, which all of the machine's programs share and
the sandbox keeps closed. Here they are pipes, which only a process's own
children inherit. So every process is started by `fork`.
"""

from __future__ import annotations

import fcntl
import importlib
import os
import select
import sys
import termios
from _thread import get_ident
from os import close, read, write
from time import monotonic
from typing import Any

# A pool starts a process for each core, which on a large machine would break the limit.
CORES = 2
RECURSIVE_LOCK = 0


class PipeSemaphore:
    """Has the interface of `_multiprocessing.SemLock`. Its value is the bytes in a pipe."""

    SEM_VALUE_MAX = 32767

    def __init__(self, kind: int, value: int, maxvalue: int, *_: object) -> None:
        self.kind = kind
        self.maxvalue = maxvalue
        self.name = None
        self.held = 0
        self.holder = 0
        self.handle, self.writer = os.pipe()
        os.set_blocking(self.handle, False)
        os.set_blocking(self.writer, False)
        write(self.writer, bytes(value))

    def __del__(self) -> None:
        close(self.handle)
        close(self.writer)

    def acquire(self, block: bool = True, timeout: float | None = None) -> bool:
        is_again = self.kind == RECURSIVE_LOCK and self._is_mine()
        if not is_again and not self.take(timeout if block else 0):
            return False
        self.held += 1
        self.holder = get_ident()
        return True

    def take(self, timeout: float | None) -> bool:
        began = monotonic()
        while True:
            try:
                return bool(read(self.handle, 1))
            except BlockingIOError:
                left = None if timeout is None else began + timeout - monotonic()
                if left is not None and left <= 0:
                    return False
                select.select([self.handle], [], [], left)

    def release(self) -> None:
        if self.kind == RECURSIVE_LOCK and not self._is_mine():
            raise AssertionError("attempt to release recursive lock not owned by thread")
        if self.kind != RECURSIVE_LOCK and self._get_value() >= self.maxvalue:
            raise ValueError("semaphore or lock released too many times")
        self.held -= 1
        if self.kind != RECURSIVE_LOCK or not self.held:
            write(self.writer, b"\0")

    def __enter__(self) -> bool:
        return self.acquire()

    def __exit__(self, *_: object) -> None:
        self.release()

    def _count(self) -> int:
        return self.held

    def _is_mine(self) -> bool:
        return self.held > 0 and self.holder == get_ident()

    def _get_value(self) -> int:
        unread = fcntl.ioctl(self.handle, termios.FIONREAD, bytes(4))
        return int.from_bytes(unread, sys.byteorder)

    def _is_zero(self) -> bool:
        return not self._get_value()

    def _after_fork(self) -> None:
        self.held = 0


def install() -> None:
    def module(name: str) -> dict[str, Any]:
        return vars(importlib.import_module(name))

    module("_multiprocessing")["SemLock"] = PipeSemaphore
    module("multiprocessing.synchronize")["SEM_VALUE_MAX"] = PipeSemaphore.SEM_VALUE_MAX
    # Shared values then lie in the scratch folder.
    module("multiprocessing.heap")["Arena"]._dir_candidates = []
    context = module("multiprocessing.context")
    methods = context["_concrete_contexts"]
    methods.update(dict.fromkeys(methods, methods["fork"]))
    context["_default_context"]._default_context = methods["fork"]
    # Otherwise each game would import these anew.
    for name in (
        "multiprocessing.pool",
        "multiprocessing.popen_fork",
        "multiprocessing.queues",
    ):
        module(name)
    vars(os).update(cpu_count=lambda: CORES, process_cpu_count=lambda: CORES)
