"""What takes the place of a submission's function: a script, or a watcher."""

from __future__ import annotations

from typing import Any, Callable

from . import values
from .channel import Message
from .worker import Worker

Function = Callable[..., Any]

# A game that spins may call a function without end.
MOST_CALLS_REPORTED = 200


def in_order(function: Function, given: tuple[Any, ...], named: Message) -> list[Any]:
    """A call's arguments by position, however they were passed."""
    signature = values.signature(function) if named else None
    names = [each["name"] for each in signature["parameters"]] if signature else []
    return [*given, *(named[name] for name in names if name in named)]


def scripted(worker: Worker, script: Message, real: Function) -> Function:
    answers = iter(script["answers"])

    def strategy(*given: Any, **named: Any) -> Any:
        if worker.loading:
            return real(*given, **named)
        for answer in answers:
            return answer
        state = in_order(real, given, named)[script["state_argument"]]
        for path, empty, answer in script["top_cells"]:
            if cell_at(state, path) == empty:
                return answer
        # No move is left, so let the submission do what it really would.
        return real(*given, **named)

    vars(strategy)["__wrapped__"] = real
    return strategy


def cell_at(state: Any, path: list[int]) -> object:
    try:
        for index in path:
            state = state[index]
    except (LookupError, TypeError):
        return NotImplemented
    return state


class Watcher:
    """Reports the game's calls of one function, and what happens to some globals."""

    def __init__(self, worker: Worker, name: str, globals_read: list[str]) -> None:
        self.worker = worker
        self.name = name
        self.globals_read = globals_read
        self.calls = 0
        self.inside = False
        self.last_seen: object = None

    def globals_changed(self) -> bool:
        names = vars(self.worker.module)
        before = self.last_seen
        self.last_seen = [values.fingerprint(names.get(n)) for n in self.globals_read]
        return before != self.last_seen

    def wrap(self, real: Function) -> Function:
        def watched(*given: Any, **named: Any) -> Any:
            if self.worker.loading or self.inside or self.calls >= MOST_CALLS_REPORTED:
                return real(*given, **named)
            self.calls += 1
            call = {
                "function": self.name,
                "arguments": [values.plain(a) for a in in_order(real, given, named)],
                "game_changed_globals": self.globals_changed(),
                "seed": self.calls,
                "answer": None,
            }
            # The same seed lets the grader repeat the call outside the game.
            if self.name == self.worker.job["strategy"]:
                self.worker.reseed(self.calls)
            self.inside = True
            try:
                result = real(*given, **named)
                call["answer"] = values.answer(result)
                return result
            finally:
                self.inside = False
                call["changed_globals"] = self.globals_changed()
                self.worker.channel.send("call", call)

        return watched
