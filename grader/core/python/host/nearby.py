"""Finds a game's board in its variables, where the strategy is not plainly given it."""

from __future__ import annotations

from collections import deque
from types import FrameType, FunctionType, ModuleType
from typing import Any

from . import values
from .channel import Message

MOST_VALUES = 2000
MOST_BOARDS = 20
DEEPEST = 3


def boards(caller: FrameType | None, rows: int, cols: int) -> Message:
    """What has the size of the board among the callers' variables, by where it lies."""
    pending: deque[tuple[str, Any, int]] = deque()
    while caller is not None:
        if not caller.f_code.co_filename.startswith("<"):
            pending.append((caller.f_code.co_name, dict(caller.f_locals), DEEPEST))
            pending.append(("", caller.f_globals, DEEPEST))
        caller = caller.f_back
    found: Message = {}
    for _ in range(MOST_VALUES):
        if not pending or len(found) >= MOST_BOARDS:
            break
        place, value, depth = pending.popleft()
        cells = as_board(value, rows, cols)
        if cells is not None:
            found.setdefault(place, values.plain(cells))
        elif depth:
            pending.extend((f"{place}.{n}", v, depth - 1) for n, v in members(value))
    return found


def members(value: Any) -> list[tuple[str, Any]]:
    if isinstance(value, (ModuleType, FunctionType)):
        return []
    named = value if isinstance(value, dict) else getattr(value, "__dict__", {})
    return [
        (n, v)
        for n, v in named.items()
        if isinstance(n, str) and n.isidentifier() and not n.startswith("__")
    ]


def as_list(value: Any) -> list[Any] | None:
    if type(value).__name__ == "ndarray":
        value = value.tolist()
    return list(value) if isinstance(value, (list, tuple, str)) else None


def as_board(value: Any, rows: int, cols: int) -> list[Any] | None:
    """One list for a board of one row; otherwise a list of its rows or of its columns."""
    items = as_list(value)
    if not items:
        return None
    if rows == 1:
        # A row may have unused cells at its ends.
        return items if cols <= len(items) <= cols + 4 else None
    if len(items) == rows * cols:
        return [items[start : start + cols] for start in range(0, len(items), cols)]
    lines = [line for line in map(as_list, items) if line is not None]
    if isinstance(value, str) or len(lines) < len(items) or len(lines) not in (rows, cols):
        return None
    # A column may hold only the marks that have fallen into it.
    length = cols if len(lines) == rows and len(lines[0]) == cols else rows
    return [line + [None] * (length - len(line)) for line in lines]
