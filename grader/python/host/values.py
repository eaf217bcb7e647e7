"""A submission's values, as the grader is told of them."""

from __future__ import annotations

import operator
import reprlib
from types import FunctionType, ModuleType
from typing import Any

from .channel import Message, printable
from .crash import without_addresses

LARGEST = 2**62
LONGEST = 2000


def shown(value: object) -> str:
    return without_addresses(printable(reprlib.repr(value), 200))


def plain(value: Any, depth: int = 2) -> object:
    """A copy that JSON can hold; what it cannot becomes an object with its repr."""
    if value is None or type(value) is bool:
        return value
    if type(value) is str:
        return printable(value, LONGEST)
    if type(value) is list and depth and len(value) <= LONGEST:
        return [plain(item, depth - 1) for item in value]
    if type(value) is int and abs(value) < LARGEST:
        return value
    return {"repr": shown(value)}


def answer(value: Any) -> Message:
    """What a strategy returned. A number is whatever can index a list."""
    try:
        return {"number": max(-LARGEST, min(operator.index(value), LARGEST))}
    except TypeError:
        if type(value) is str and value.isascii() and value.isdigit() and len(value) < 9:
            return {"digits": int(value)}
        return {"other": shown(value)}


def fingerprint(value: Any, depth: int = 4) -> object:
    """Something that compares unequal once the value has been changed."""
    if isinstance(value, (int, float, str, type(None))):
        return value
    if not depth or isinstance(value, ModuleType):
        return id(value)
    parts: list[Any]
    if isinstance(value, dict):
        parts = [*value.values()]
    elif isinstance(value, (list, tuple, set, frozenset)):
        parts = [*value]
    elif isinstance(value, FunctionType):
        parts = [value.__defaults__, vars(value)]
    elif hasattr(value, "__dict__"):
        parts = [*vars(value).values()]
    else:
        return shown(value)
    return len(parts), [fingerprint(part, depth - 1) for part in parts[:LONGEST]]


def signature(function: Any) -> Message | None:
    """The parameters that can be given by position, with their defaults."""
    for _ in range(10):
        function = getattr(function, "__wrapped__", function)
    if not isinstance(function, FunctionType):
        return None
    code = function.__code__
    names = code.co_varnames[: code.co_argcount]
    defaults = dict(zip(reversed(names), map(shown, reversed(function.__defaults__ or ()))))
    return {
        "line": code.co_firstlineno,
        "parameters": [{"name": name, "default": defaults.get(name)} for name in names],
        "takes_any": bool(code.co_flags & 0x04),  # *args
        "needs_keywords": code.co_kwonlyargcount > len(function.__kwdefaults__ or ()),
    }
