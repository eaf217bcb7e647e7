"""Tic-tac-toe against the computer: the model solution."""

import random
from functools import lru_cache
from typing import List

State = List[List[str]]

EMPTY = "."
HUMAN = "X"
COMPUTER = "O"
DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]


def show_state(state: State) -> None:
    for row in state:
        print(" ".join(row))


def flatten(state: State) -> str:
    return "".join("".join(row) for row in state)


def is_valid(cells: str, move: int) -> bool:
    return 1 <= move <= len(cells) and cells[move - 1] == EMPTY


def valid_moves(cells: str) -> List[int]:
    return [move for move, cell in enumerate(cells, 1) if cell == EMPTY]


@lru_cache(maxsize=None)
def all_lines(rows: int, cols: int) -> List[List[int]]:
    """List each line of three as indices into the flattened board."""
    return [
        [(row + k * dr) * cols + col + k * dc for k in range(3)]
        for row in range(rows)
        for col in range(cols)
        for dr, dc in DIRECTIONS
        if row + 2 * dr < rows and 0 <= col + 2 * dc < cols
    ]


def has_line(cells: str, cols: int, symbol: str) -> bool:
    lines = all_lines(len(cells) // cols, cols)
    return any(cells[a] == cells[b] == cells[c] == symbol for a, b, c in lines)


def marked(cells: str, move: int, symbol: str) -> str:
    return cells[: move - 1] + symbol + cells[move:]


@lru_cache(maxsize=None)
def score(cells: str, cols: int, symbol: str) -> int:
    """Rate the board for the side that has just moved. A sooner win counts for more."""
    if has_line(cells, cols, symbol):
        return cells.count(EMPTY) + 1
    opponent = HUMAN if symbol == COMPUTER else COMPUTER
    replies = [marked(cells, move, opponent) for move in valid_moves(cells)]
    return -max((score(reply, cols, opponent) for reply in replies), default=0)


# Strategy: minimax. The computer follows every game to its end, assumes the best
# replies, and picks at random among the best moves. On 3 x 3 every opening leads
# to a draw, so that move needs no search. It is too slow for much larger boards.
def strategy(state: State, symbol: str) -> int:
    cells, cols = flatten(state), len(state[0])
    moves = valid_moves(cells)
    random.shuffle(moves)
    if len(moves) == len(cells):
        return moves[0]
    return max(moves, key=lambda move: score(marked(cells, move, symbol), cols, symbol))


def read_number(prompt: str) -> int:
    """Return -1, which is never a valid move, for a line that is no number."""
    try:
        return int(input(prompt))
    except ValueError:
        return -1
    except EOFError:
        print()
        raise SystemExit from None


def human_move(state: State) -> int:
    cells = flatten(state)
    prompt = f"Which cell (1 to {len(cells)})? "
    move = read_number(prompt)
    while not is_valid(cells, move):
        print("That cell cannot be played.")
        move = read_number(prompt)
    return move


def computer_move(state: State) -> int:
    move = strategy(state, COMPUTER)
    print("The computer takes cell", move)
    return move


def play(state: State, human: bool) -> str:
    cols = len(state[0])
    while True:
        show_state(state)
        print("Your move" if human else "The computer's move")
        symbol = HUMAN if human else COMPUTER
        move = human_move(state) if human else computer_move(state)
        row, col = divmod(move - 1, cols)
        state[row][col] = symbol
        if has_line(flatten(state), cols, symbol):
            return "You win!" if human else "You lose!"
        if EMPTY not in flatten(state):
            return "A draw!"
        print()
        human = not human


def noughts_and_crosses(rows: int, cols: int, human_starts: bool = True) -> None:
    state = [[EMPTY] * cols for _ in range(rows)]
    result = play(state, human_starts)
    show_state(state)
    print(result)


if __name__ == "__main__":
    noughts_and_crosses(3, 3)
