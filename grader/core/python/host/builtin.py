"""Lets a function of the host's take the place of one of Python's own."""

from __future__ import annotations

from typing import Any, Callable


class Builtin:
    """Like a builtin, and unlike a function, it gets no `self` when a class holds it.

    `pathlib` in Python 3.10 keeps `io.open` in a class.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function

    def __call__(self, /, *given: Any, **named: Any) -> Any:
        return self.function(*given, **named)


def replace(module: object, **functions: Callable[..., Any]) -> None:
    vars(module).update({name: Builtin(each) for name, each in functions.items()})
