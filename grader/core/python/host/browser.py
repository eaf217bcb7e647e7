"""Runs the host under Pyodide, where the page stands in for `fork`.

The page copies Python's memory once the host is prepared, and puts that copy back for each new
worker. What needs an operating system ends the check without a verdict, since it would fail
here through no fault of the file's.
"""

from __future__ import annotations

import _thread
import os
import sys
from _signal import SIGUSR1, signal  # type: ignore[import-not-found]
from os import _exit
from typing import Any, Callable

from . import processes, serve
from .jobs import JOBS
from .no_system import tell_page
from .worker import Worker

# Linux has these, and Pyodide has not.
LACKING_MODULES = {
    *("_curses", "_tkinter", "curses", "readline", "resource", "tkinter", "turtle"),
    *("_dbm", "grp", "syslog"),
}
# These can be imported, and then fail in many ways.
UNUSABLE_MODULES = {"asyncio", "ctypes", "pty", "select", "socket", "termios", "tty"}
LACKING_FUNCTIONS = {
    "os": ["fork", "forkpty", "kill", "popen", "execv", "execve", "abort", "posix_spawn"],
    "_signal": ["alarm", "setitimer", "raise_signal"],
    "signal": ["alarm", "setitimer", "raise_signal"],
}

prepared: list[Worker] = []


def lacking(name: str) -> Callable[..., Any]:
    return lambda *_, **__: tell_page(f"lacks {name}")


class LackingModules:
    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        # Pyodide's own modules try some of these, and do without them.
        frame: Any = sys._getframe(1)
        while frame.f_code.co_filename.startswith("<frozen"):
            frame = frame.f_back
        if name in LACKING_MODULES and not frame.f_code.co_filename.startswith("/lib/"):
            lacking(name)()


def preload(module: str, usual: Callable[[str], bool] = serve.preload) -> bool:
    if module.partition(".")[0] in UNUSABLE_MODULES:
        lacking(module)()
    return usual(module)


def start_worker() -> None:
    """The page calls this, and a worker's end throws it back there."""
    prepared[0].serve(JOBS)


def install() -> None:
    del sys.modules["resource"]
    sys.meta_path.insert(0, LackingModules)
    # The page sends this signal when a limit is broken.
    signal(SIGUSR1, lambda *_: _exit(0))
    vars(serve).update(keep_serving=prepared.append, preload=preload)
    vars(processes).update(install=lacking("multiprocessing"))
    vars(os).update(system=lacking("os.system"))
    for module, names in LACKING_FUNCTIONS.items():
        vars(__import__(module)).update(
            {name: lacking(f"{module}.{name}") for name in names}
        )
    vars(_thread).update(start_new_thread=lacking("threading"))
    __import__("threading").Thread.start = lacking("threading")
    __import__("subprocess").Popen.__init__ = lacking("subprocess")


install()
