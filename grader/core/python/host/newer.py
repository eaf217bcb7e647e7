"""Tells an error that a newer Python would not raise from a fault of the file's."""

from __future__ import annotations

import re
import sys

# By the minor version of Python 3 that brought it: the line that cannot be parsed.
SYNTAX = {
    9: r"with \(",
    10: r"match\b.*:\s*(#.*)?$",
    11: r"except\s*\*",
    12: r"""type \w+(\[.*\])? *=|(def|class) \w+\[|.*\bf("|')(?:(?!\2).)*\{(?:(?!\2)[^}])*\2.*\}""",
    14: r"""except [\w.]+(, *[\w.]*(Error|Exception|Interrupt))+ *:|.*[=(,] *t["']""",
}
# The same for the message of an exception.
MESSAGES = {
    9: r"'(type|ABCMeta)' object is not subscriptable|for \|=?: 'dict' and 'dict'"
    r"|'(removeprefix|removesuffix|cache|lcm|randbytes|Annotated|zoneinfo|graphlib)'",
    10: r"for \|: .*'(type|types.GenericAlias|_GenericAlias)'"
    r"|zip\(\) takes no keyword|argument '(slots|kw_only)'"
    r"|'(bit_count|pairwise|TypeAlias|TypeGuard|ParamSpec)'",
    11: r"'(Self|Never|assert_never|NotRequired|StrEnum|tomllib)'",
    12: r"'(batched|override|sumprod)'",
}
# A student's own missing variable or key may be called `cache` too.
BY_THE_LIBRARY = r"module '|'(str|int)' object|cannot import|No module"


def for_syntax(line: str) -> str | None:
    return newest([minor for minor, form in SYNTAX.items() if re.match(form, line)])


def for_exception(error: BaseException, message: str, line: str) -> str | None:
    lacks_name = isinstance(error, (AttributeError, ImportError))
    if not (
        isinstance(error, TypeError) or lacks_name and re.match(BY_THE_LIBRARY, message)
    ):
        return None
    is_generic = re.search(r"\b(list|tuple|dict|set|frozenset|type|deque|[A-Z]\w+)\[", line)
    if "not subscriptable" in message and not is_generic:
        return None
    return newest([minor for minor, text in MESSAGES.items() if re.search(text, message)])


def newest(minors: list[int]) -> str | None:
    """The name of the version that is needed, unless this one is as new."""
    needed = max(minors, default=0)
    return f"Python 3.{needed}" if needed > sys.version_info[1] else None
