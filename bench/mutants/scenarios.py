"""The fixed set of games that the oracle plays in connect4 and treblecross."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from rules import Cell, Connect4, Line, all_lines, new_board

Size = tuple[int, ...]
ATTEMPTS = 60


@dataclass(frozen=True)
class Scenario:
    size: Size
    starter: str
    typed: Sequence[int | str]
    # What the computer proposes. Past the end, it plays for itself from the seed.
    # On a grid these are cells in reading order, from 0.
    script: list[int]
    seed: int

    def __str__(self) -> str:
        return " ".join([*map(str, self.size), self.starter])


def scripted(size: Size, starter: str, moves: list[int], rng: Random) -> Scenario:
    """Deal legal moves out to the two sides, with invalid ones among them."""
    board, human = new_board(size), starter == "h"
    typed: list[int] = []
    script: list[int] = []
    for move in moves:
        side = typed if human else script
        # Only connect4 demands that the computer's moves be checked.
        while (human or len(size) == 2) and rng.random() < 0.25:
            side.append(rng.choice(board.invalid_moves()))
        side.append(move)
        board.play(move, human)
        human = not human
    return Scenario(size, starter, typed, script, rng.randrange(1 << 30))


def unscripted(size: Size, starter: str, rng: Random) -> Scenario:
    typed = rng.choices(new_board(size).moves(), k=4 * size[0] * len(size) + 20)
    return Scenario(size, starter, typed, [], rng.randrange(1 << 30))


def quiet_game(size: Size, rng: Random) -> list[int]:
    """Put off every win for as long as possible, which often fills the board."""
    board, human = new_board(size), True
    played: list[int] = []
    while moves := board.moves():
        rng.shuffle(moves)
        quiet = next((m for m in moves if not board.wins(m, human)), None)
        if quiet is None:
            return [*played, moves[0]]
        played.append(quiet)
        board.play(quiet, human)
        human = not human
    return played


def try_line(size: Size, line: Line, last: Cell, rng: Random) -> list[int]:
    """Try for a game that ends with the line's last cell; [] if it goes astray."""
    board, winner = Connect4(*size), rng.random() < 0.5
    played: list[int] = []
    while True:
        missing = [cell for cell in line if cell not in board.cells]
        if winner and missing == [last] and board.landing(last[1]) == last:
            return [*played, last[1]]
        needed = {col for _, col in missing}
        moves = sorted(board.moves(), key=lambda m: rng.random() - 0.8 * (m in needed))
        for move in moves:
            cell = board.landing(move)
            reserved = cell == last or (cell in line and not winner)
            if not reserved and not board.wins(move, winner):
                break
        else:
            return []
        played.append(move)
        board.play(move, winner)
        winner = not winner


def line_games(size: Size, lines: list[Line], rng: Random) -> Iterator[list[int]]:
    for line in lines:
        upright = line[0][1] == line[1][1]
        ends = line[1:-1] if len(line) > 4 else line
        for _ in range(ATTEMPTS):
            last = line[-1] if upright else rng.choice(ends)
            if moves := try_line(size, line, last, rng):
                yield moves
                break


def connect4_games(rng: Random) -> Iterator[tuple[Size, list[int]]]:
    for size in [(3, 3), (3, 4), (4, 3), (4, 4), (4, 5), (5, 5)] * 6:
        yield size, quiet_game(size, rng)
    for size in [(6, 7), (4, 10), (4, 11), (5, 12), (3, 24), (24, 3)] * 2:
        yield size, quiet_game(size, rng)
    targets = [(s, all_lines(*s)) for s in [(4, 4), (4, 4), (7, 4), (5, 5), (6, 7)]]
    targets.append(((5, 6), [x for x in all_lines(5, 6, 5) if x[0][1] != x[1][1]]))
    for rows, cols in [(24, 4), (4, 24), (24, 24)]:
        corners = {(0, 0), (0, cols - 1), (rows - 1, cols - 1)}
        lines = [x for x in all_lines(rows, cols) if corners.intersection(x)]
        targets.append(((rows, cols), rng.sample(lines, 3)))
    for size, lines in targets:
        for moves in line_games(size, lines, rng):
            yield size, moves


def treblecross_games(rng: Random) -> Iterator[tuple[Size, list[int]]]:
    for size in (3, 4, 5, 10, 26, 99):
        starts = range(1, size - 1) if size < 99 else (1, 50, 97)
        for start in starts:
            for last in range(start, start + 3):
                rest = [p for p in range(start, start + 3) if p != last]
                yield (size,), [*rest, last]
    for size in [*range(3, 30), 64, 99]:
        yield (size,), quiet_game((size,), rng)
    for moves in ([1, 2, 4, 3], [1, 2, 4, 5, 3], [7, 6, 1, 2, 3]):
        yield (7,), moves


@cache
def scenarios(game: str) -> list[Scenario]:
    rng = Random(1)
    sizes: list[Size]
    if game == "connect4":
        games, starters = list(connect4_games(rng)), "hc"
        sizes = [(3, 3), (4, 4), (4, 6), (6, 4), (6, 7), (5, 12)] * 5
    else:
        games, starters = list(treblecross_games(rng)), "hc0"
        sizes = [(n,) for n in [*range(3, 31), 50, 99]]
    # Swapping the starter swaps the winner, so each side makes each line.
    found = [scripted(size, s, moves, rng) for size, moves in games for s in "hc"]
    return found + [unscripted(size, s, rng) for size in sizes for s in starters]
