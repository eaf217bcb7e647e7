"""The submitted file: its text, its syntax tree and its code."""

from __future__ import annotations
import __future__

import ast
import codecs
import re
import warnings
from types import CodeType

from . import newer
from .channel import Message, printable

DECLARATION = re.compile(rb"(?:[^\n]*\n)??[ \t\f]*#[^\n]*?coding[:=][ \t]*([-\w.]+)")
# What Czech and Slovak Windows saves.
USUAL_LEGACY_ENCODING = "cp1250"


def decode(data: bytes) -> tuple[str, str | None]:
    """Return the text, and its encoding where that had to be guessed."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace"), "UTF-16"
    if data.startswith(codecs.BOM_UTF8):
        data = data[len(codecs.BOM_UTF8) :]
    declared = DECLARATION.match(data)
    try:
        return data.decode(declared[1].decode() if declared else "utf-8"), None
    except (ValueError, LookupError):
        pass
    try:
        return data.decode(), "UTF-8"
    except ValueError:
        return data.decode(USUAL_LEGACY_ENCODING, "replace"), USUAL_LEGACY_ENCODING


def main_block(tree: ast.Module) -> list[ast.stmt]:
    """The statements under `if __name__ == "__main__"`."""
    return [
        inner
        for outer in tree.body
        if isinstance(outer, ast.If) and tests_for_main(outer.test)
        for inner in outer.body
    ]


def tests_for_main(test: ast.expr) -> bool:
    if not (isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.Eq)):
        return False
    sides = [test.left, test.comparators[0]]
    has_name = any(isinstance(s, ast.Name) and s.id == "__name__" for s in sides)
    return has_name and any(
        isinstance(s, ast.Constant) and s.value == "__main__" for s in sides
    )


class Source:
    def __init__(self, data: bytes, path: str) -> None:
        self.data = data
        self.path = path
        text, self.guessed_encoding = decode(data)
        self.text = text.replace("\r\n", "\n").replace("\r", "\n")
        self.lines = self.text.split("\n")
        self.tree = ast.Module([], [])
        self.whole = self.compile(self.tree)
        self.statements: list[CodeType] = []
        self.main_statements: list[CodeType] = []
        self.error: Message | None = None
        # A warning about the source is no part of any game's output.
        warnings.simplefilter("ignore")
        try:
            self.parse()
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            message = getattr(error, "msg", None) or str(error) or type(error).__name__
            line = max(getattr(error, "lineno", 0) or 0, 0)
            self.error = {
                "message": printable(message, 300),
                "line": line or None,
                "needs_python": newer.for_syntax(self.line(line)[:300]),
                "column": max(getattr(error, "offset", 0) or 0, 0) or None,
            }

    def compile(self, tree: ast.Module, flags: int = 0) -> CodeType:
        code: CodeType = compile(tree, self.path, "exec", flags, dont_inherit=True)
        return code

    def parse(self) -> None:
        tree = ast.parse(self.text, "<submission>")
        self.whole = self.compile(tree)
        # Each top-level statement is compiled alone, so that any can be left out.
        flags = self.whole.co_flags & __future__.annotations.compiler_flag
        self.statements = [self.compile(ast.Module([s], []), flags) for s in tree.body]
        self.main_statements = [
            self.compile(ast.Module([s], []), flags) for s in main_block(tree)
        ]
        self.tree = tree

    def python_reads_encoding(self) -> bool:
        try:
            ast.parse(self.data)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return False
        return True

    def line(self, number: int) -> str:
        return self.lines[number - 1].strip() if 0 < number <= len(self.lines) else ""
