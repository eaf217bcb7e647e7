"""What takes the place of a submission's function: a script, or a watcher."""

from __future__ import annotations

import sys
from itertools import takewhile
from typing import Any, Callable

from . import nearby, values
from .channel import Message
from .worker import Worker

Function = Callable[..., Any]

# A game that spins may call a function without end.
MOST_CALLS_REPORTED = 200


def in_order(function: Function, given: tuple[Any, ...], named: Message) -> list[Any]:
    """A call's arguments by position, however they were passed, up to the first gap."""
    signature = values.signature(function) if named else None
    names = [each["name"] for each in signature["parameters"]] if signature else []
    next_names = takewhile(named.__contains__, names[len(given) :])
    return [*given, *(named[name] for name in next_names)]


class Tally:
    """Counts the marks in each column, for a strategy that is not given the board."""

    def __init__(self, worker: Worker, script: Message) -> None:
        self.worker = worker
        self.script = script
        self.marks = [0] * len(script["columns"])
        self.lines_counted: int = script["questions"]

    def add(self, number: Any, first: int) -> None:
        try:
            col = int(number) - first
        except (TypeError, ValueError):
            return
        if 0 <= col < len(self.marks):
            self.marks[col] += 1

    def add_answer(self, answer: Any) -> None:
        self.add(answer, self.script["first_answer"])

    def open_columns(self) -> list[bool]:
        for line in self.worker.typed[self.lines_counted :]:
            self.add(line, self.script["first_typed"])
            self.lines_counted += 1
        return [count < self.script["rows"] for count in self.marks]


def scripted(worker: Worker, script: Message, real: Function) -> Function:
    answers = iter(values.rebuilt(script["answers"]))
    tally = Tally(worker, script)

    def open_columns(given: tuple[Any, ...], named: Message) -> list[bool]:
        if script["top_cells"] is None:
            return tally.open_columns()
        argument, cells = script["top_cells"]
        state = in_order(real, given, named)[argument]
        return [cell_at(state, path) == empty for path, empty in cells]

    def strategy(*given: Any, **named: Any) -> Any:
        if worker.loading:
            return real(*given, **named)
        for answer in answers:
            tally.add_answer(answer)
            return answer
        for answer, is_open in zip(script["columns"], open_columns(given, named)):
            if is_open:
                tally.add_answer(answer)
                return values.rebuilt(answer)
        # The stand-in has no move, so let the submission do what it really would.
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


def behind_wrappers(value: Any) -> object:
    """The submission's own function, where the host has put another in its place."""
    own = None
    while values.is_hosts(value):
        own = value = vars(value).get("__wrapped__")
    return own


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
        read = [names.get(name) for name in self.globals_read]
        # Which globals of its other modules the function reads is not known, so all count.
        for other in self.worker.own_globals():
            read += [value for name, value in other.items() if not name.startswith("__")]
        read += [*map(behind_wrappers, read)]
        self.last_seen = [values.fingerprint(value) for value in read]
        return before != self.last_seen

    def wrap(self, real: Function) -> Function:
        def watched(*given: Any, **named: Any) -> Any:
            if self.worker.loading or self.inside or self.calls >= MOST_CALLS_REPORTED:
                return real(*given, **named)
            self.calls += 1
            arguments = in_order(real, given, named)
            is_strategy = self.name == self.worker.job["strategy"]
            board = is_strategy and self.worker.job["look_for"]
            call = {
                "function": self.name,
                "arguments": [values.plain(argument) for argument in arguments],
                "has_other_arguments": len(arguments) < len(given) + len(named),
                "nearby": nearby.boards(sys._getframe(1), *board) if board else {},
                "game_changed_globals": self.globals_changed(),
                "seed": self.calls,
                "answer": None,
            }
            # The same seed lets the grader repeat the call outside the game.
            if is_strategy:
                self.worker.reseed(self.calls)
            self.inside = True
            before = values.fingerprint(arguments)
            try:
                result = real(*given, **named)
                call["answer"] = values.answer(result, self.worker.job["takes_pairs"])
                return result
            finally:
                self.inside = False
                changed_arguments = values.fingerprint(arguments) != before
                call["changed_memory"] = self.globals_changed() or changed_arguments
                self.worker.channel.send("call", call)

        return watched
