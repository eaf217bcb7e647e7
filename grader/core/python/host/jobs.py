"""What the grader can ask for. Each job starts from fresh globals."""

from __future__ import annotations

import sys
from functools import partial
from resource import RUSAGE_CHILDREN, getrusage
from time import monotonic, process_time
from typing import Any

from . import values
from .channel import Message
from .helpers import call_helper
from .stand_ins import Function, Watcher, scripted
from .worker import Worker, Wrappers


def load(worker: Worker, job: Message) -> None:
    """Import the file and list its functions. Starting the game counts as waiting."""

    def waiting(_: Function) -> Function:
        return lambda *_, **__: worker.wait()

    names = worker.load({job["game"]: waiting}, announce=True)
    found = {name: values.signature(value) for name, value in list(names.items())}
    worker.channel.send("functions", {n: each for n, each in found.items() if each})


def call(worker: Worker, job: Message) -> None:
    """Call one function with the keyboard and screen at its disposal."""
    script = job["script"]
    watchers = [Watcher(worker, *watched) for watched in job["watch"]]

    def wrap(name: str, function: Function) -> Function:
        if script and name == job["strategy"]:
            function = scripted(worker, script, function)
        for watcher in watchers:
            if watcher.name == name:
                function = watcher.wrap(function)
        return function

    wrapped = [watcher.name for watcher in watchers] + [job["strategy"]] * bool(script)
    wrappers: Wrappers = {name: partial(wrap, name) for name in wrapped}
    names = worker.load(wrappers)
    for watcher in watchers:
        watcher.globals_changed()
    worker.console.show(True)
    names[job["function"]](*values.rebuilt(job["arguments"]))
    join_threads()


def main_program(worker: Worker, _: Message) -> None:
    """Run the whole file, as `python3 FILE` does."""
    worker.console.show(True)
    exec(worker.source.whole, worker.new_globals("__main__"))
    join_threads()


def main_block(worker: Worker, job: Message) -> None:
    """Run the file as a main program, but for the statements that the grader leaves out."""
    names = worker.new_globals("__main__")
    for index, code in enumerate(worker.source.statements):
        if index not in job["left_out"]:
            exec(code, names)


def cpu_seconds() -> float:
    """With those of threads and finished processes, to which a strategy may hand its work."""
    children = getrusage(RUSAGE_CHILDREN)
    return process_time() + children.ru_utime + children.ru_stime


def ask_strategy(worker: Worker, job: Message) -> None:
    """Call the strategy on each list of arguments, until the time is spent."""
    deadline = monotonic() + job["seconds_left"]
    strategy = worker.load({})[job["strategy"]]
    worker.console.keyboard.ended = True
    for seed, arguments in job["calls"]:
        worker.reseed(seed)
        worker.allow(job["patience"])
        started = cpu_seconds()
        if monotonic() > deadline:
            return
        kind, content = outcome(worker, strategy, values.rebuilt(arguments))
        worker.channel.send(kind, [content, cpu_seconds() - started])


def outcome(worker: Worker, strategy: Function, arguments: Any) -> tuple[str, Message]:
    try:
        return "answer", values.answer(strategy(*arguments), worker.job["takes_pairs"])
    except SystemExit:
        return "answer", {"other": "exit()"}
    except MemoryError:
        raise
    except BaseException as error:
        return "raised", worker.stop_for(error)["crashed"]


def join_threads() -> None:
    threading = sys.modules.get("threading")
    # Python ends the threads of an executor that was left open in the same way.
    for end in reversed(getattr(threading, "_threading_atexits", ())):
        end()
    for thread in threading.enumerate() if threading else ():
        if threading and not thread.daemon and thread is not threading.current_thread():
            thread.join()


JOBS = {
    job.__name__: job
    for job in (load, call, main_program, main_block, ask_strategy, call_helper)
}
