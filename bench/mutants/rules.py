"""Both games' rules, written naively and sharing nothing with the grader."""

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
def lines_through(rows: int, cols: int, cell: Cell) -> list[Line]:
    return [line for line in all_lines(rows, cols) if cell in line]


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


Board = Connect4 | Treblecross


def new_board(size: tuple[int, ...]) -> Board:
    return Connect4(*size) if len(size) == 2 else Treblecross(*size)
