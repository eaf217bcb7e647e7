"""Calls a helper function alone, and tells what came back. The grader judges it."""

from __future__ import annotations

import marshal
from time import monotonic
from typing import Any, Callable

from . import values
from .channel import Message
from .worker import Worker


def call_helper(worker: Worker, job: Message) -> None:
    """Call the function on each list of arguments, until the time is spent."""
    function = worker.load({})[job["function"]]
    worker.console.keyboard.ended = True
    deadline = monotonic() + job["seconds_left"]
    for arguments in job["calls"]:
        if monotonic() > deadline:
            return
        worker.allow(job["seconds_each"])
        try:
            worker.channel.send("helped", returned(function, arguments))
        except MemoryError:
            raise
        except SystemExit:
            worker.channel.send("helped", None)
        except Exception as error:
            worker.channel.send("raised", [worker.stop_for(error)["crashed"], 0])


def returned(function: Callable[..., Any], arguments: list[Any]) -> Message:
    board = next(argument for argument in arguments if isinstance(argument, list))
    before = marshal.loads(marshal.dumps(board))
    value = function(*arguments)
    return {
        "value": values.plain(as_lists(value)),
        "shown": values.shown(value),
        "truth": truth(value),
        "changed_board": None if board == before else values.plain(as_lists(board)),
    }


def as_lists(value: Any, depth: int = 3) -> Any:
    """A board is the same board in tuples or in an array."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if depth and isinstance(value, (list, tuple)) and len(value) <= values.LONGEST:
        return [as_lists(item, depth - 1) for item in value]
    return value


def truth(value: object) -> bool | None:
    try:
        return bool(value)
    except Exception:  # An array has none.
        return None
