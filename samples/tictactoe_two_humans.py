"""Tic-tac-toe for two humans: the model solution."""

from typing import List

State = List[List[str]]

EMPTY = "."
DIRECTIONS = [(0, 1), (1, 0), (1, 1), (-1, 1)]


def show_state(state: State) -> None:
    for row in state:
        print(" ".join(row))


def is_valid(state: State, move: int) -> bool:
    row, col = divmod(move - 1, len(state[0]))
    return 0 <= row < len(state) and state[row][col] == EMPTY


def count_run(state: State, row: int, col: int, dr: int, dc: int, symbol: str) -> int:
    """Count the symbols that follow (row, col) in one direction."""
    count = 0
    r, c = row + dr, col + dc
    while 0 <= r < len(state) and 0 <= c < len(state[0]) and state[r][c] == symbol:
        count += 1
        r, c = r + dr, c + dc
    return count


def makes_line(state: State, row: int, col: int, symbol: str) -> bool:
    """Tell whether the symbol would have three in a line through (row, col)."""
    for dr, dc in DIRECTIONS:
        ahead = count_run(state, row, col, dr, dc, symbol)
        behind = count_run(state, row, col, -dr, -dc, symbol)
        if ahead + 1 + behind >= 3:
            return True
    return False


def read_number(prompt: str) -> int:
    """Return -1, which is never a valid move, for a line that is no number."""
    try:
        return int(input(prompt))
    except ValueError:
        return -1
    except EOFError:
        print()
        raise SystemExit from None


def read_move(state: State) -> int:
    prompt = f"Which cell (1 to {len(state) * len(state[0])})? "
    move = read_number(prompt)
    while not is_valid(state, move):
        print("That cell cannot be played.")
        move = read_number(prompt)
    return move


def play(state: State) -> str:
    symbol = "X"
    while True:
        show_state(state)
        print("Turn of player", symbol)
        row, col = divmod(read_move(state) - 1, len(state[0]))
        state[row][col] = symbol
        if makes_line(state, row, col, symbol):
            return f"Player {symbol} wins!"
        if all(EMPTY not in cells for cells in state):
            return "A draw!"
        print()
        symbol = "O" if symbol == "X" else "X"


def noughts_and_crosses(rows: int, cols: int) -> None:
    state = [[EMPTY] * cols for _ in range(rows)]
    result = play(state)
    show_state(state)
    print(result)


if __name__ == "__main__":
    noughts_and_crosses(3, 3)
