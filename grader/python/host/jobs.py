"""What the grader can ask for. Each job starts from fresh globals."""

from __future__ import annotations

import sys
from functools import partial
from time import thread_time
from typing import Any

from . import values
from .channel import Message
from .stand_ins import Function, Watcher, scripted
from .worker import Worker, Wrappers

# Calls stop after one of these counts, if the next would not fit the budget. So a slow
# strategy mostly gets the same number in every run.
STAGES = (20, 40, 80, 120, 180, 250, 320)
OVERRUN = 1.25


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
    names[job["function"]](*job["arguments"])
    join_threads()


def main_program(worker: Worker, _: Message) -> None:
    """Run the whole file, as `python3 FILE` does."""
    worker.console.show(True)
    exec(worker.source.whole, worker.new_globals("__main__"))
    join_threads()


def ask_strategy(worker: Worker, job: Message) -> None:
    """Call the strategy on each list of arguments, until the budget is spent."""
    strategy = worker.load({})[job["strategy"]]
    worker.console.keyboard.ended = True
    began, calls = thread_time(), job["calls"]
    next_stage = dict(zip(STAGES, (*STAGES[1:], len(calls))))
    for count, (seed, arguments) in enumerate(calls):
        worker.reseed(seed)
        worker.allow(job["patience"])
        spent = worker.started - began
        if count in next_stage:
            spent *= next_stage[count] / count
        if spent > job["budget"] * (1 if count in next_stage else OVERRUN):
            return
        kind, content = outcome(worker, strategy, arguments)
        worker.channel.send(kind, [content, thread_time() - worker.started])


def outcome(worker: Worker, strategy: Function, arguments: Any) -> tuple[str, Message]:
    try:
        return "answer", values.answer(strategy(*arguments))
    except SystemExit:
        return "answer", {"other": "exit()"}
    except MemoryError:
        raise
    except BaseException as error:
        return "raised", worker.stop_for(error)["crashed"]


def join_threads() -> None:
    threading = sys.modules.get("threading")
    for thread in threading.enumerate() if threading else ():
        if threading and not thread.daemon and thread is not threading.current_thread():
            thread.join()


JOBS = {job.__name__: job for job in (load, call, main_program, ask_strategy)}
