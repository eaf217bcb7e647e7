"""A submission's values, as the grader is told of them."""

from __future__ import annotations

import operator
import reprlib
from collections import deque
from types import CellType, FunctionType, ModuleType
from typing import Any

from .channel import Message, printable
from .crash import without_addresses

LARGEST = 2**62
LONGEST = 2000
MOST_KEYS = 20


def shown(value: object) -> str:
    return without_addresses(printable(reprlib.repr(value), 200))


def plain(value: Any, depth: int = 4) -> object:
    """A copy that JSON can hold. A type that JSON lacks becomes an object that names it."""
    if value is None or type(value) is bool:
        return value
    if type(value) is str:
        return printable(value, LONGEST)
    if type(value) is list and depth and len(value) <= LONGEST:
        return [plain(item, depth - 1) for item in value]
    if type(value) is int and abs(value) < LARGEST:
        return value
    if type(value) is float:
        return {"float": repr(value)}
    if type(value) is tuple:
        return {"tuple": plain(list(value), depth)}
    is_small_dict = type(value) is dict and depth and len(value) <= MOST_KEYS
    if is_small_dict and all(type(key) is str and key.isidentifier() for key in value):
        return {"dict": {"keys": [*value], "values": plain([*value.values()], depth)}}
    return {"repr": shown(value)}


def rebuilt(value: Any) -> Any:
    """The value that `plain` was given."""
    if isinstance(value, list):
        return [rebuilt(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "float" in value:
        return float(value["float"])
    if "tuple" in value:
        return tuple(rebuilt(value["tuple"]))
    return dict(zip(value["dict"]["keys"], rebuilt(value["dict"]["values"])))


def number(value: Any) -> int:
    """A number is whatever can index a list."""
    return max(-LARGEST, min(operator.index(value), LARGEST))


def answer(value: Any, takes_pairs: bool) -> Message:
    """What a strategy returned."""
    try:
        if takes_pairs and isinstance(value, (tuple, list)) and len(value) == 2:
            return {"pair": [number(part) for part in value]}
        return {"number": number(value)}
    except TypeError:
        if type(value) is str and value.isascii() and value.isdigit() and len(value) < 9:
            return {"digits": int(value)}
        return {"other": shown(value)}


def is_hosts(value: object) -> bool:
    """Whether it is one of the functions that the host wraps a submission's in."""
    return isinstance(value, FunctionType) and value.__code__.co_filename.startswith(
        "<grader"
    )


def fingerprint(value: Any, depth: int = 4) -> object:
    """Something that compares unequal once the value has been changed."""
    if isinstance(value, (int, float, str, type(None))):
        return value
    if not depth or isinstance(value, ModuleType):
        return id(value)
    parts: list[Any]
    if isinstance(value, dict):
        parts = [*value.values()]
    elif isinstance(value, (list, tuple, set, frozenset, deque, bytearray)):
        parts = [*value]
    elif isinstance(value, FunctionType):
        cells = () if is_hosts(value) else value.__closure__ or ()
        parts = [value.__defaults__, vars(value), *cells]
    elif isinstance(value, CellType):
        parts = [] if value == CellType() else [value.cell_contents]
    elif hasattr(value, "__dict__"):
        parts = [*vars(value).values()]
    elif hasattr(value, "__slots__"):
        parts = [getattr(value, name, None) for name in value.__slots__]
    elif hasattr(value, "tobytes"):  # An array.
        return hash(value.tobytes())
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
