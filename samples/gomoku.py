"""Gomoku, five in a row: the model solution."""

import random
from typing import List, Tuple

State = List[List[str]]
# The row and the column, from 1.
Move = Tuple[int, int]

EMPTY = "."
HUMAN = "X"
COMPUTER = "O"
DIRECTIONS = [(0, 1), (1, 0), (1, 1), (-1, 1)]


def show_state(state: State) -> None:
    margin, width = len(str(len(state))), len(str(len(state[0])))
    for number, row in enumerate(state, 1):
        print(str(number).rjust(margin), *(cell.rjust(width) for cell in row))
    print(" " * margin, *(str(col + 1).rjust(width) for col in range(len(state[0]))))


def is_valid(state: State, row: int, col: int) -> bool:
    on_board = 1 <= row <= len(state) and 1 <= col <= len(state[0])
    return on_board and state[row - 1][col - 1] == EMPTY


def count_run(state: State, row: int, col: int, dr: int, dc: int, symbol: str) -> int:
    """Count the symbols that follow (row, col) in one direction."""
    count = 0
    r, c = row + dr, col + dc
    while 0 <= r < len(state) and 0 <= c < len(state[0]) and state[r][c] == symbol:
        count += 1
        r, c = r + dr, c + dc
    return count


def makes_line(state: State, row: int, col: int, symbol: str) -> bool:
    """Tell whether the symbol would have five in a line through (row, col)."""
    for dr, dc in DIRECTIONS:
        ahead = count_run(state, row, col, dr, dc, symbol)
        behind = count_run(state, row, col, -dr, -dc, symbol)
        if ahead + 1 + behind >= 5:
            return True
    return False


# Strategy: the computer looks one move ahead for each side. It wins at once
# when it can. Otherwise it blocks the opponent's win. Otherwise it picks a free
# cell at random. It does not see an open four coming.
def strategy(state: State, symbol: str) -> Move:
    opponent = HUMAN if symbol == COMPUTER else COMPUTER
    free = [
        (row, col)
        for row, cells in enumerate(state)
        for col, cell in enumerate(cells)
        if cell == EMPTY
    ]
    for player in (symbol, opponent):
        for row, col in free:
            if makes_line(state, row, col, player):
                return row + 1, col + 1
    row, col = random.choice(free)
    return row + 1, col + 1


def read_move(prompt: str) -> Move:
    """Return (-1, -1), which is never valid, for a line that is not two numbers."""
    try:
        row, col = input(prompt).split()
        return int(row), int(col)
    except ValueError:
        return -1, -1
    except EOFError:
        print()
        raise SystemExit from None


def human_move(state: State) -> Move:
    prompt = f"Row (1 to {len(state)}) and column (1 to {len(state[0])})? "
    row, col = read_move(prompt)
    while not is_valid(state, row, col):
        print("That cell cannot be played.")
        row, col = read_move(prompt)
    return row, col


def computer_move(state: State) -> Move:
    row, col = strategy(state, COMPUTER)
    print("The computer plays", row, col)
    return row, col


def play(state: State, human: bool) -> str:
    while True:
        show_state(state)
        print("Your move" if human else "The computer's move")
        symbol = HUMAN if human else COMPUTER
        row, col = human_move(state) if human else computer_move(state)
        state[row - 1][col - 1] = symbol
        if makes_line(state, row - 1, col - 1, symbol):
            return "You win!" if human else "You lose!"
        if all(EMPTY not in cells for cells in state):
            return "A draw!"
        print()
        human = not human


def noughts_and_crosses(rows: int, cols: int, human_starts: bool = True) -> None:
    state = [[EMPTY] * cols for _ in range(rows)]
    result = play(state, human_starts)
    show_state(state)
    print(result)


if __name__ == "__main__":
    noughts_and_crosses(15, 15)
