"""What can be read from the source without running it."""

from __future__ import annotations

import ast
import io
import sys
import tokenize

from .channel import Message, printable
from .source import Source, main_block

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
# Members that are listed among the names a statement uses.
TELLING_MEMBERS = {"stdin", "stdout", "stderr", "exit", "argv"}


def describe(source: Source) -> Message:
    nodes = list(ast.walk(source.tree))
    encoding = source.guessed_encoding and {
        "name": source.guessed_encoding,
        "python_reads_it": source.python_reads_encoding(),
    }
    return {
        "version": "{}.{}".format(*sys.version_info),
        "text": printable(source.text, len(source.text)),
        "guessed_encoding": encoding,
        "error": source.error,
        "statements": [statement(node) for node in source.tree.body],
        "main_block": [statement(node) for node in main_block(source.tree)],
        "imports": [name for node in nodes for name in imports(node)],
        "functions": [span(node) for node in nodes if isinstance(node, FUNCTIONS)],
        "comments": comments(source) + loose_strings(nodes),
    }


def imports(node: ast.AST) -> list[str]:
    """The dotted names that may be modules. A relative one starts with its dots."""
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        package = "." * node.level + (f"{node.module}." if node.module else "")
        return [package + alias.name for alias in node.names]
    return []


def span(node: ast.stmt) -> Message:
    name = node.name if isinstance(node, DEFINITIONS) else None
    return {"name": name, "line": node.lineno, "end": node.end_lineno}


def statement(top: ast.stmt) -> Message:
    loaded: set[str] = set()
    stored: set[str] = set()
    declared: set[str] = set()
    for node in ast.walk(top):
        if isinstance(node, ast.Name):
            (loaded if isinstance(node.ctx, ast.Load) else stored).add(node.id)
        elif isinstance(node, ast.Attribute) and node.attr in TELLING_MEMBERS:
            loaded.add(node.attr)
        elif isinstance(node, ast.arg):
            stored.add(node.arg)
        elif isinstance(node, ast.alias):
            stored.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, DEFINITIONS):
            stored.add(node.name)
        elif isinstance(node, ast.Global):
            declared.update(node.names)
    if isinstance(top, FUNCTIONS):
        loaded -= stored - declared
    elif isinstance(top, ast.ClassDef):
        # A method's own variables are no globals.
        parts = [*top.bases, *top.decorator_list]
        members = [*top.body, *(ast.copy_location(ast.Expr(p), p) for p in parts)]
        loaded = {name for member in members for name in statement(member)["uses"]}
    return {
        **span(top),
        "binds": [top.name] if isinstance(top, DEFINITIONS) else sorted(stored),
        "is_import": isinstance(top, (ast.Import, ast.ImportFrom)),
        "uses": sorted(loaded),
        "assigns": sorted(declared & stored),
    }


def comments(source: Source) -> list[Message]:
    found: list[tuple[int, str]] = []
    try:
        for token in tokenize.generate_tokens(io.StringIO(source.text).readline):
            if token.type == tokenize.COMMENT:
                found.append((token.start[0], token.string))
    except (tokenize.TokenError, SyntaxError, ValueError, SystemError):
        numbered = enumerate(source.lines, 1)
        found = [(number, line) for number, line in numbered if line.lstrip()[:1] == "#"]
    texts = [(number, text.strip().lstrip("#").strip()) for number, text in found]
    return [comment(line, line, text) for line, text in texts if not is_code(text)]


def loose_strings(nodes: list[ast.AST]) -> list[Message]:
    """Docstrings, and strings that stand anywhere else as comments."""
    return [
        comment(node.lineno, node.end_lineno or node.lineno, node.value.value)
        for node in nodes
        if isinstance(node, ast.Expr)
        and isinstance(node.value, ast.Constant)
        and isinstance(node.value.value, str)
    ]


def comment(line: int, end: int, text: str) -> Message:
    return {"line": line, "end": end, "text": printable(text, 10_000)}


def is_code(text: str) -> bool:
    """Whether a comment is a line of code that was switched off."""
    if not any(sign in text for sign in "=([") or " (" in text.partition("=")[0]:
        return False
    try:
        ast.parse(text + " pass" if text.endswith(":") else text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True
