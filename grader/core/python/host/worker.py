"""A process that runs the submission: its fresh globals, its turns and its end."""

from __future__ import annotations

import builtins
import sys
from _signal import ITIMER_PROF, SIGPROF, setitimer, signal  # type: ignore[import-not-found]
from os import _exit, getpid
from time import process_time, thread_time
from types import ModuleType
from typing import Any, Callable, Dict, Mapping, NoReturn

from . import crash
from .chance import Chance
from .channel import Channel, Message
from .clock import Clock
from .console import Console
from .source import Source

Globals = Dict[str, Any]
Wrappers = Dict[str, Callable[[Any], Any]]

# Python's usual limit, and room for the host's own frames.
RECURSION_LIMIT = 1000 + 20
# For an abandoned game to unwind.
UNWINDING_SECONDS = 0.05
SHORTEST_TIMER = 0.001


class Abandoned(BaseException):
    """The grader has seen enough of this game."""


class Worker:
    def __init__(
        self, channel: Channel, source: Source, reusable: bool, own_modules: list[str]
    ) -> None:
        self.channel = channel
        self.source = source
        self.reusable = reusable
        self.own_modules = own_modules
        self.typed: list[str] = []
        self.clock = Clock()
        self.chance = Chance()
        self.console = Console(channel, self.wait)
        self.module = ModuleType("submission")
        self.job: Message = {}
        self.pid = 0
        self.started = 0.0
        self.allowed_until = 0.0
        self.abandoned = False
        self.loading = False

    def serve(self, jobs: Mapping[str, Callable[[Worker, Message], None]]) -> NoReturn:
        self.pid = getpid()
        signal(SIGPROF, self.out_of_time)
        while True:
            self.channel.send("ready", None)
            self.job = self.channel.receive()
            self.run(jobs[self.job["job"]])
            if not self.reusable:
                _exit(0)
            self.console.show(False)
            vars(self.module).clear()
            setitimer(ITIMER_PROF, 0)

    def run(self, job: Callable[[Worker, Message], None]) -> None:
        self.abandoned = False
        self.typed = []
        self.console.open()
        self.reseed(self.job["seed"])
        sys.setrecursionlimit(RECURSION_LIMIT)
        self.allow(self.job["patience"])
        try:
            job(self, self.job)
            stop: Message = {"exited": 0}
        except BaseException as error:
            stop = self.stop_for(error)
        if getpid() != self.pid:  # A process that the submission forked.
            self.console.flush()
            _exit(0)
        if not self.abandoned:
            self.report(stop)
        if "over" in stop:
            _exit(0)

    def stop_for(self, error: BaseException) -> Message:
        if isinstance(error, MemoryError):
            return {"over": "memory"}
        if not isinstance(error, SystemExit):
            return {"crashed": crash.describe(error, self.source, self.job["strategy"])}
        if error.code is None or isinstance(error.code, int):
            return {"exited": (error.code or 0) & 0xFF}
        if not self.console.screen.closed:
            print(crash.message_of(error), file=self.console.screen)
        return {"exited": 1}

    def reseed(self, seed: int) -> None:
        self.chance.reset(seed)
        self.clock.reset(seed)

    def allow(self, seconds: float) -> None:
        self.started = thread_time()
        self.allowed_until = process_time() + seconds
        setitimer(ITIMER_PROF, max(seconds, SHORTEST_TIMER))

    def report(self, stop: object) -> None:
        self.console.flush()
        self.channel.send("stop", [stop, max(thread_time() - self.started, 0)])

    def out_of_time(self, *_: object) -> None:
        # The timer counts the kernel's ticks, and on a busy machine can ring well before time.
        left = self.allowed_until - process_time()
        if left > SHORTEST_TIMER:
            setitimer(ITIMER_PROF, left)
            return
        sys.setrecursionlimit(sys.getrecursionlimit() + 50)
        if not self.abandoned:
            self.report({"over": "time"})
        _exit(0)

    def wait(self) -> bytes:
        """Return the next line typed, or nothing at the end of input."""
        if self.abandoned:  # The submission caught the exception.
            _exit(0)
        self.report("waiting")
        request = self.channel.receive()
        if "abandon" in request:
            self.abandon()
        self.clock.next_move()
        self.allow(request["patience"])
        line: str | None = request["line"]
        if line is None:
            return b""
        self.typed.append(line)
        return line.encode() + b"\n"

    def abandon(self) -> NoReturn:
        if not self.reusable:
            _exit(0)
        self.abandoned = True
        self.console.show(False)
        self.allow(UNWINDING_SECONDS)
        raise Abandoned

    def new_globals(self, name: str) -> Globals:
        self.module = sys.modules[name] = ModuleType(name)
        vars(self.module).update(__file__=self.source.path, __builtins__=builtins)
        sys.argv = [self.source.path, *self.job.get("argv", ())]
        return vars(self.module)

    def own_globals(self) -> list[Globals]:
        """Those of the modules beside the file that it has imported so far."""
        return [vars(sys.modules[n]) for n in self.own_modules if n in sys.modules]

    def load(self, wrappers: Wrappers, announce: bool = False) -> Globals:
        """Import the file, but for the statements that the grader leaves out.

        A function is wrapped as soon as it is defined, so that every later
        reference to it leads through the wrapper. Last come the statements of the
        main block that the functions cannot do without.
        """
        names = self.new_globals("submission")
        left_out = self.job["left_out"]
        wrapped: Globals = {}
        self.loading = True
        for index, code in enumerate(self.source.statements):
            if index in left_out:
                continue
            if announce:
                self.channel.send("statement", index)
            exec(code, names)
            for name, wrap in wrappers.items():
                if callable(names.get(name)) and names[name] is not wrapped.get(name):
                    wrapper = wrap(names[name])
                    wrapper.__dict__.update(getattr(names[name], "__dict__", {}))
                    wrapper.__wrapped__ = names[name]
                    # The game may lie in the module that the function was imported from.
                    for other in self.own_globals():
                        if other.get(name) is names[name]:
                            other[name] = wrapper
                    names[name] = wrapped[name] = wrapper
        for index in self.job["borrowed"]:
            exec(self.source.main_statements[index], names)
        self.loading = False
        return names
