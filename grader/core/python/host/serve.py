"""Pays for start-up once, then keeps one worker running. It runs no submitted code."""

from __future__ import annotations

import ast
import gc
import os
import site
import sys
from _signal import SIG_DFL, SIGXFSZ, signal  # type: ignore[import-not-found]
from os import _exit

from . import processes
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
    own = setup["own_modules"]
    worker = Worker(channel, source, is_self_contained(nodes) and not own, own)
    modules = imported_modules(nodes) + setup["their_imports"]
    prepare(worker, [name for name in modules if name.partition(".")[0] not in own])
    # The scratch folder shows the submission's other files.
    sys.path.insert(0, os.getcwd())
    keep_serving(worker)


def keep_serving(worker: Worker) -> None:
    channel = worker.channel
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
    missing = [name for name in modules if not preload(name)]
    if missing or worker.own_modules:
        site.main()
        for name in missing:
            preload(name)
    if "datetime" in modules:
        worker.clock.install_in_datetime()
    if any(name.startswith(("multiprocessing", "concurrent")) for name in modules):
        processes.install()
    worker.console.install_in_getpass()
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
