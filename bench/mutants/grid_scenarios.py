"""The fixed set of games that the oracle plays in tic-tac-toe and gomoku."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from random import Random

from scenarios import Scenario

from rules import GRID_GAMES, Cell, Grid, GridGame, Line, all_lines

ATTEMPTS = 60
DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]

Moves = list[Cell]


def off_board(game: GridGame) -> list[str]:
    side = game.side
    if not game.by_row_and_column:
        last = side * side
        return [str(n) for n in (0, -1, -2, -last, last + 1, last + 2, last + side + 1, 99)]
    outside, inside = (0, -1, side + 1, side + 2, 99), (1, 2, side)
    pairs = [pair for a in outside for b in inside for pair in ((a, b), (b, a), (a, a))]
    return [f"{row} {col}" for row, col in dict.fromkeys(pairs)]


def scripted(game: GridGame, starter: str, moves: Moves, rng: Random) -> Scenario:
    """Deal legal moves out to the two sides, with invalid ones among the typed."""
    typed: list[str] = []
    script: list[int] = []
    for count, (row, col) in enumerate(moves):
        if starter != "hh" and count % 2 == (starter == "h"):
            script.append(row * game.side + col)
            continue
        while rng.random() < 0.25:
            taken = count and rng.random() < 0.5
            typed.append(
                game.name(rng.choice(moves[:count]))
                if taken
                else rng.choice(off_board(game))
            )
        typed.append(game.name((row, col)))
    return Scenario((game.side,) * 2, starter, typed, script, rng.randrange(1 << 30))


def unscripted(game: GridGame, starter: str, first: list[str], rng: Random) -> Scenario:
    typed = [*first, *map(game.name, rng.choices(game.cells(), k=25))]
    return Scenario((game.side,) * 2, starter, typed, [], rng.randrange(1 << 30))


def ends_no_sooner(game: GridGame, moves: Moves) -> bool:
    board = Grid(game)
    for move in moves[:-1]:
        if board.wins(move):
            return False
        board.play(move)
    return True


def alternate(first: Sequence[Cell], second: Sequence[Cell]) -> Moves:
    return [(first, second)[n % 2][n // 2] for n in range(len(first) + len(second))]


def shape_games(game: GridGame, shape: Sequence[Cell], rng: Random) -> Iterator[Moves]:
    """Let each side in turn mark the shape in its order, while the other plays apart."""
    others = [cell for cell in game.cells() if cell not in shape]
    for starts in (True, False):
        for _ in range(ATTEMPTS):
            rest = rng.sample(others, len(shape) - starts)
            moves = alternate(shape, rest) if starts else alternate(rest, shape)
            if ends_no_sooner(game, moves):
                yield moves
                break


def ending_at(line: Sequence[Cell], last: Cell) -> Moves:
    return [*(cell for cell in line if cell != last), last]


def full_game(game: GridGame, starters: Sequence[Cell], last: Cell, rng: Random) -> Moves:
    """Fill the board, with these cells for the starter; [] if it ends sooner."""
    first = [cell for cell in starters if cell != last]
    second = [cell for cell in game.cells() if cell not in starters]
    rng.shuffle(first)
    rng.shuffle(second)
    moves = alternate([*first, last], second)
    return moves if ends_no_sooner(game, moves) else []


def small_games(game: GridGame, rng: Random) -> Iterator[Moves]:
    cells, lines = game.cells(), all_lines(game.side, game.side, game.line)
    for shape in combinations(cells, game.line):
        for last in shape if shape in lines else [rng.choice(shape)]:
            yield from shape_games(game, ending_at(shape, last), rng)
    # Every full board: the draws, and the wins with the last cell.
    for starters in combinations(cells, (len(cells) + 1) // 2):
        games = (full_game(game, starters, last, rng) for last in rng.sample(starters, 5))
        if moves := next(filter(None, games), None):
            yield moves


def border_lines(game: GridGame, rng: Random) -> list[Line]:
    """Pick each line at a corner, each direction at each edge, and inner ones."""
    ends = (0, game.side - 1)
    kinds: dict[object, list[Line]] = {}
    for line in all_lines(game.side, game.side, game.line):
        (r0, c0), (r1, c1) = line[:2]
        rows = frozenset(r for r, _ in line if r in ends)
        cols = frozenset(c for _, c in line if c in ends)
        kinds.setdefault((r1 - r0, c1 - c0, rows, cols), []).append(line)
    return [rng.choice(lines) for lines in kinds.values()]


def near_misses(game: GridGame, rng: Random) -> Iterator[Moves]:
    side, steps = game.side, range(game.line)
    for dr, dc in DIRECTIONS:
        yield [(5 + k * dr, 7 + k * dc) for k in (0, 1, 2, 4, 5)]
        # Lines over an edge, as a negative index or a flat array would join them.
        for row, col in [(-2, 7), (7, -2), (7, 1), (-2, -2), (-1, 7), (7, -1), (7, 0)]:
            torus = [((row + k * dr) % side, (col + k * dc) % side) for k in steps]
            start, stride = row * side + col, dr * side + dc
            flat = [divmod((start + k * stride) % side**2, side) for k in steps]
            for shape in dict.fromkeys([tuple(torus), tuple(flat)]):
                if shape not in all_lines(side, side, game.line):
                    yield ending_at(shape, rng.choice(shape))


def large_games(game: GridGame, rng: Random) -> Iterator[Moves]:
    for line in border_lines(game, rng):
        for last in (line[0], rng.choice(line[1:-1]), line[-1]):
            yield rng.choice(list(shape_games(game, ending_at(line, last), rng)))
    for dr, dc in DIRECTIONS:
        longer = [(5 + k * dr, 7 + k * dc) for k in range(game.line + 1)]
        yield from shape_games(game, ending_at(longer, longer[2]), rng)
        # A line of both sides' marks.
        yield longer
    for shape in near_misses(game, rng):
        yield rng.choice(list(shape_games(game, shape, rng)))
    # Pairs that shift with each row make no line.
    draw = [(r, c) for r, c in game.cells() if (r + c // 2) % 2 == 0]
    yield full_game(game, draw, draw[-1], rng)
    # Two cells change hands each way, so that the last cell wins in the top row.
    win = [*(cell for cell in draw if cell not in [(0, 5), (14, 0)]), (0, 2), (0, 3)]
    yield full_game(game, win, (0, 2), rng)


@cache
def grid_scenarios(name: str) -> list[Scenario]:
    game, rng = GRID_GAMES[name], Random(1)
    games = list((small_games if game.side == 3 else large_games)(game, rng))
    found: list[Scenario] = []
    for starter in game.starters:
        found.append(unscripted(game, starter, off_board(game), rng))
        found += [unscripted(game, starter, [], rng) for _ in range(6)]
    # Swapping the starter swaps the winner, so each side makes each shape.
    for count, moves in enumerate(games):
        for starter in game.starters:
            found.append(scripted(game, starter, moves, rng))
            if starter != "hh" and (count % 5 == 0 or len(moves) == game.side**2):
                # The mutant's own strategy meets a win, a threat or the last cell.
                found.append(scripted(game, starter, moves[:-1], rng))
    return found
