"""Decide whether printed lines show a board, in any layout that is allowed."""

import itertools
import re

from rules import Connect4, Grid, Treblecross


def spread(cells: list[str], offsets: list[int]) -> str:
    text = ""
    for cell, offset in zip(cells, offsets, strict=True):
        text = text.ljust(offset) + cell
    return text.rstrip()


def last_digit_offsets(ruler: str) -> list[int]:
    return [number.end() - 1 for number in re.finditer(r"\d+", ruler)]


def connect4_offsets(ruler: str, cols: int) -> list[list[int]]:
    """List where the columns may stand above this ruler."""
    narrow = list(range(0, 2 * cols, 2))
    numbers = [str(c) for c in range(cols)]
    if ruler in (" ".join(numbers), " ".join(n[-1] for n in numbers)):
        found = [narrow]
    else:
        found = []
    if cols > 10 and ruler.split() == numbers:
        found.append(last_digit_offsets(ruler))
    return found


def shows_connect4(lines: list[str], board: Connect4, human_mark: str) -> bool:
    """The lines are the rows that hold a symbol, the dashes and the ruler."""
    marks = {True: human_mark, False: "XO".replace(human_mark, ""), None: " "}
    rows = [
        [marks[board.cells.get((r, c))] for c in range(board.cols)]
        for r in reversed(range(max(board.heights)))
    ]
    rows.append(["-"] * board.cols)
    return any(
        lines[:-1] == [spread(row, offsets) for row in rows]
        for offsets in connect4_offsets(lines[-1], board.cols)
    )


def shows_treblecross(row: str, ruler: str, board: Treblecross) -> bool:
    positions = range(1, board.size + 1)
    if ruler.split() != [str(p) for p in positions]:
        return False
    offsets = last_digit_offsets(ruler)
    wide = all(b - a >= 3 for a, b in itertools.pairwise(offsets))
    cells = ["X" if p in board.marks else "_" for p in positions]
    return wide and row == spread(cells, offsets)


def shows_grid(lines: list[str], board: Grid, starter_mark: str) -> bool:
    marks = {True: starter_mark, False: "XO".replace(starter_mark, ""), None: "."}
    span = range(board.game.side)
    rows = [[marks[board.cells.get((r, c))] for c in span] for r in span]
    if not board.game.by_row_and_column:
        return lines == [" ".join(row) for row in rows]
    # Labels of two digits leave the spacing open.
    labels = [str(n + 1) for n in span]
    labelled = [[label, *row] for label, row in zip(labels, rows, strict=True)]
    return [line.split() for line in lines] == [*labelled, labels]
