"""The games' rules, written naively and sharing nothing with the grader."""

from dataclasses import dataclass
from functools import cache

Cell = tuple[int, int]
Line = tuple[Cell, ...]


@cache
def all_lines(rows: int, cols: int, length: int = 4) -> list[Line]:
    lines = [
        tuple((r + k * dr, c + k * dc) for k in range(length))
        for r in range(rows)
        for c in range(cols)
        for dr, dc in ((0, 1), (1, 0), (1, 1), (1, -1))
    ]
    return [line for line in lines if line[-1][0] < rows and 0 <= line[-1][1] < cols]


@cache
def lines_through(rows: int, cols: int, cell: Cell, length: int = 4) -> list[Line]:
    return [line for line in all_lines(rows, cols, length) if cell in line]


class Connect4:
    """Row 0 is the bottom one. A cell holds True for the human."""

    def __init__(self, rows: int, cols: int) -> None:
        self.rows, self.cols = rows, cols
        self.cells: dict[Cell, bool] = {}
        self.heights = [0] * cols

    def moves(self) -> list[int]:
        return [c for c in range(self.cols) if self.heights[c] < self.rows]

    def landing(self, move: int) -> Cell:
        return self.heights[move], move

    def wins(self, move: int, human: bool) -> bool:
        new = self.landing(move)
        return any(
            all(cell == new or self.cells.get(cell) is human for cell in line)
            for line in lines_through(self.rows, self.cols, new)
        )

    def play(self, move: int, human: bool) -> None:
        self.cells[self.landing(move)] = human
        self.heights[move] += 1

    def invalid_moves(self) -> list[int]:
        full = [c for c in range(self.cols) if self.heights[c] == self.rows]
        return [-1, -2, -self.cols, self.cols, self.cols + 1, 99, *full * 3]


class Treblecross:
    def __init__(self, size: int) -> None:
        self.size = size
        self.marks: set[int] = set()

    def moves(self) -> list[int]:
        return [p for p in range(1, self.size + 1) if p not in self.marks]

    def wins(self, move: int, human: bool) -> bool:
        marks = self.marks | {move}
        return any({p, p + 1, p + 2} <= marks for p in range(move - 2, move + 1))

    def play(self, move: int, human: bool) -> None:
        self.marks.add(move)

    def invalid_moves(self) -> list[int]:
        return [0, -1, -2, self.size + 1, self.size + 2, 1000, *sorted(self.marks)]


@dataclass(frozen=True)
class GridGame:
    """A game on a square board, where marks stay where they are put."""

    side: int
    line: int
    starters: tuple[str, ...]
    by_row_and_column: bool = False

    def cells(self) -> list[Cell]:
        return [(r, c) for r in range(self.side) for c in range(self.side)]

    def numbers(self, cell: Cell) -> tuple[int, ...]:
        """Give the numbers by which a move names a cell."""
        row, col = cell
        if self.by_row_and_column:
            return row + 1, col + 1
        return (row * self.side + col + 1,)

    def name(self, cell: Cell) -> str:
        return " ".join(map(str, self.numbers(cell)))


GRID_GAMES = {
    "tictactoe": GridGame(3, 3, ("h", "c")),
    "tictactoe-two-humans": GridGame(3, 3, ("hh",)),
    "gomoku": GridGame(15, 5, ("h", "c"), by_row_and_column=True),
}


class Grid:
    """Row 0 is the top one. A cell holds True for the side that started."""

    def __init__(self, game: GridGame) -> None:
        self.game = game
        self.cells: dict[Cell, bool] = {}

    @property
    def starter_moves(self) -> bool:
        return len(self.cells) % 2 == 0

    def moves(self) -> list[Cell]:
        return [cell for cell in self.game.cells() if cell not in self.cells]

    def wins(self, move: Cell) -> bool:
        side, mover = self.game.side, self.starter_moves
        return any(
            all(cell == move or self.cells.get(cell) is mover for cell in line)
            for line in lines_through(side, side, move, self.game.line)
        )

    def play(self, move: Cell) -> None:
        self.cells[move] = self.starter_moves


Board = Connect4 | Treblecross


def new_board(size: tuple[int, ...]) -> Board:
    return Connect4(*size) if len(size) == 2 else Treblecross(*size)
