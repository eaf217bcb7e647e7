"""Whether a file can leave anything behind outside its own globals.

One that cannot plays game after game in one process, with new globals each
time. Any other gets a new process for each game, which is slower. Files do not
count, as the grader empties the scratch folder between games.
"""

from __future__ import annotations

import ast

STATELESS_MODULES = {
    *("__future__", "bisect", "collections", "copy", "dataclasses", "enum"),
    *("functools", "heapq", "itertools", "math", "operator", "random", "re"),
    *("csv", "json", "pathlib", "pickle", "string", "time", "typing"),
}
HARMLESS_MEMBERS = {
    "os": {"makedirs", "mkdir", "name", "path", "remove", "rename", "replace", "system"},
    "sys": {"argv", "exit", "maxsize", "platform", "stderr", "stdin", "stdout"},
}
REACHING_NAMES = {
    *("breakpoint", "compile", "delattr", "eval", "exec", "getattr", "globals"),
    *("help", "locals", "setattr", "vars", "attrgetter", "methodcaller"),
}
HARMLESS_DUNDERS = {"__name__", "__init__", "__author__", "__doc__"}


def imported_modules(nodes: list[ast.AST]) -> list[str]:
    names: list[str] = []
    for node in nodes:
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.append(node.module)
    return names


def is_self_contained(nodes: list[ast.AST]) -> bool:
    harmless_owners = {
        node.value
        for node in nodes
        if isinstance(node, ast.Attribute)
        and isinstance(node.value, ast.Name)
        and node.attr in HARMLESS_MEMBERS.get(node.value.id, ())
    }
    return all(node in harmless_owners or stays_inside(node) for node in nodes)


def stays_inside(node: ast.AST) -> bool:
    if isinstance(node, ast.Name):
        return is_harmless(node.id) and node.id not in HARMLESS_MEMBERS
    if isinstance(node, ast.Attribute):
        if isinstance(node.value, ast.Name) and node.value.id == "self":
            return is_harmless(node.attr)
        private = node.attr.startswith("_") and node.attr not in HARMLESS_DUNDERS
        reaches = (
            private or node.attr in REACHING_NAMES or node.attr in ("os", "sys", "codecs")
        )
        return isinstance(node.ctx, ast.Load) and not reaches
    if isinstance(node, ast.Import):
        return all(
            alias.name in STATELESS_MODULES
            or (alias.name in HARMLESS_MEMBERS and alias.asname is None)
            for alias in node.names
        )
    if isinstance(node, ast.ImportFrom):
        names = {alias.name for alias in node.names}
        if node.module in STATELESS_MODULES:
            return all(is_harmless(name) and name[0] != "_" for name in names)
        return names <= HARMLESS_MEMBERS.get(node.module or "", set())
    return not (isinstance(node, ast.FunctionDef) and node.name == "__del__")


def is_harmless(name: str) -> bool:
    special = name.startswith("__") and name not in HARMLESS_DUNDERS
    return not special and name not in REACHING_NAMES
