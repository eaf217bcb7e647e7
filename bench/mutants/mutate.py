"""Make one-change variants of a C or Python source, a line at a time."""

import re
from collections.abc import Iterator

TOKEN = re.compile(
    r"""f?"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+|\+\+|--|&&|\|\||//|->|[-+^:<>=!]=|\S"""
)
NOT_CODE = re.compile(r'/\*.*?\*/|""".*?"""|^ *#[^\n]*', re.DOTALL | re.MULTILINE)
# Declarations, seeding, usage text and the main program hold no rule of the game.
SKIPPED = re.compile(
    r"^(def |import |if __name__|static .*\{$)|srand|usage:"
    r"|^ +(tictactoe|noughts_and_crosses)\("
)
STATEMENT = re.compile(
    r"^ +(print\w*\(|show_\w+\(|return\b|\w+(\[.*\])*(, \w+)? [-+^]?= |\w+\+\+)"
)

SWAPS = {
    "<": ["<=", ">"],
    "<=": ["<", "=="],
    ">": [">=", "<"],
    ">=": [">", "=="],
    "==": ["!="],
    "!=": ["=="],
    "+": ["-"],
    "-": ["+"],
    "+=": ["-="],
    "-=": ["+="],
    "++": ["--"],
    "--": ["++"],
    "&&": ["||"],
    "||": ["&&"],
    "and": ["or"],
    "or": ["and"],
    "!": [""],
    "not": [""],
    "True": ["False"],
    "False": ["True"],
    "rows": ["cols", "(rows - 1)"],
    "cols": ["rows", "(cols - 1)", "(cols + 1)"],
    "size": ["(size - 1)", "(size + 1)"],
    "dr": ["dc"],
    "dc": ["dr"],
}
LOGIC = {"&&", "||", "and", "or"}
OPERAND_ENDS = LOGIC | {"if", "else", "while", "for", "return", *";:?,="}
DEPTH = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}

Tokens = list[re.Match[str]]


def replacements(token: str) -> list[str]:
    if token.isdecimal():
        return [str(int(token) + 1), str(int(token) - 1)]
    return SWAPS.get(token, [])


def operand_end(tokens: Tokens, operator: int, step: int) -> int:
    """Find the far token of the operand before (-1) or after (1) an operator."""
    index, depth = operator, 0
    while 0 <= index + step < len(tokens):
        text = tokens[index + step][0]
        depth += DEPTH.get(text, 0) * step
        if depth < 0 or (depth == 0 and text in OPERAND_ENDS):
            break
        index += step
    return index


def line_variants(line: str, language: str) -> Iterator[str]:
    tokens = list(TOKEN.finditer(line))
    for i, token in enumerate(tokens):
        before, after = line[: token.start()], line[token.end() :]
        for new in replacements(token[0]):
            yield before + new + after
        if token[0] == "len":
            end = line.index(")", token.end()) + 1
            for change in ("- 1", "+ 1"):
                yield f"{before}({line[token.start() : end]} {change}){line[end:]}"
        if token[0] in LOGIC:
            yield line[: tokens[operand_end(tokens, i, -1)].start()] + after.lstrip()
            yield before.rstrip() + line[tokens[operand_end(tokens, i, 1)].end() :]
    indent = line[: len(line) - len(line.lstrip())]
    if STATEMENT.match(line):
        yield indent + (";" if language == "c" else "pass")
    if test := re.match(r" +(if|while) ", line):
        if language == "c":
            yield f"{test[0]}(0 && {line[test.end() + 1 :]}"
        else:
            yield f"{test[0]}False:"


def variants(source: str, language: str) -> list[str]:
    """List the distinct mutants of a source. Some will not build."""
    lines = source.split("\n")
    code = NOT_CODE.sub(lambda m: "\n" * m[0].count("\n"), source).split("\n")
    found = {
        "\n".join([*lines[:n], changed, *lines[n + 1 :]])
        for n, line in enumerate(code)
        if not SKIPPED.search(line)
        for changed in line_variants(line, language)
    }
    return sorted(found - {source})
