"""An uncaught exception, cut down to the submission's own lines."""

from __future__ import annotations

import os
import re
import sys

from . import newer
from .channel import Message, printable
from .source import Source

MOST_FRAMES = 8


def describe(error: BaseException, source: Source, strategy: str) -> Message:
    frames: list[tuple[int, str]] = []
    in_strategy = False
    entry = error.__traceback__
    while entry is not None:
        code = entry.tb_frame.f_code
        if code.co_filename == source.path:
            frames.append((entry.tb_lineno or code.co_firstlineno, code.co_name))
        # It may lie in a module beside the file. The host's stand-in has its name too.
        in_strategy |= code.co_name == strategy and not code.co_filename.startswith("<")
        entry = entry.tb_next
    if isinstance(error, RecursionError) and frames:
        # Where the stack ran out is chance; the calls that repeat are the fault.
        last = frames[-200:]
        repeated = [frame for frame in last if last.count(frame) > 2]
        frames = frames[: frames.index(max(repeated or frames)) + 1]
    kind = printable(type(error).__name__, 100)
    message = message_of(error)
    missing = missing_name(error, message)
    line = frames[-1][0] if frames else None
    return {
        "kind": kind,
        "message": message,
        "line": line,
        "needs_python": newer.for_exception(error, message, source.line(line or 0)),
        "traceback": traceback(frames, source, f"{kind}: {message}".rstrip(": ")),
        "in_strategy": in_strategy,
        "missing": missing,
        "missing_is_standard": isinstance(error, ImportError)
        and missing in getattr(sys, "stdlib_module_names", ()),
    }


def message_of(error: BaseException) -> str:
    try:
        text = printable(str(error), 500)
    except Exception:
        return ""
    return without_addresses(text)


def without_addresses(text: str) -> str:
    """An object's address differs from run to run."""
    return re.sub(r" at 0x[0-9a-f]+", "", text)


def missing_name(error: BaseException, message: str) -> str | None:
    """The module or global that was not found."""
    if isinstance(error, ModuleNotFoundError) or type(error) is NameError:
        quoted = re.search(r"'([\w.]+)'", message)
        return quoted[1] if quoted else None
    return None


def traceback(frames: list[tuple[int, str]], source: Source, last_line: str) -> str:
    file = os.path.basename(source.path)
    lines = ["Traceback (most recent call last):"]
    distinct = list(dict.fromkeys(reversed(frames)))[:MOST_FRAMES]
    for number, name in reversed(distinct):
        lines.append(f'  File "{file}", line {number}, in {name}')
        lines.append(f"    {printable(source.line(number), 200)}")
    return printable("\n".join([*lines, last_line]), 10_000)
