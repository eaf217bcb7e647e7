"""Pays for start-up once, then keeps one worker running. It runs no submitted code."""

from __future__ import annotations

import ast
import gc
import os
import site
import sys
from _signal import SIG_DFL, SIGXFSZ, signal  # type: ignore[import-not-found]
from os import _exit

from .channel import Channel, Message
from .jobs import JOBS
from .reuse import imported_modules, is_self_contained
from .source import Source
from .worker import Worker


def main(setup: Message) -> None:
    channel = Channel()
    source = Source(setup["source"].encode("latin-1"), setup["path"])
    if setup["describe"]:
        from .facts import describe

        channel.send("facts", describe(source))
    nodes = list(ast.walk(source.tree))
    worker = Worker(channel, source, is_self_contained(nodes))
    prepare(worker, imported_modules(nodes))
    # The scratch folder shows the other files of a folder that is the student's alone.
    sys.path.insert(0, os.getcwd())
    while True:
        child = os.fork()
        if not child:
            try:
                worker.serve(JOBS)
            finally:
                _exit(1)
        _, status = os.waitpid(child, 0)
        if os.WIFSIGNALED(status):
            channel.send("killed", os.WTERMSIG(status))
        else:
            channel.send("ended", os.WEXITSTATUS(status))


def prepare(worker: Worker, modules: list[str]) -> None:
    site.setquit()
    site.sethelper()
    signal(SIGXFSZ, SIG_DFL)
    worker.clock.install()
    worker.chance.install()
    worker.console.install()
    worker.console.show(False)
    # Finding the installed packages is slow, and few files need any.
    if missing := [name for name in modules if not preload(name)]:
        site.main()
        for name in missing:
            preload(name)
    if "datetime" in modules:
        worker.clock.install_in_datetime()
    worker.console.install_in_subprocess()
    worker.console.flush()
    # Otherwise a worker's collector would touch, and so copy, every page.
    gc.freeze()


def preload(module: str) -> bool:
    try:
        __import__(module)
    except BaseException:  # The submission's own import will meet it again.
        return False
    return True
