"""Synthetic submission: a board class, and a Monte Carlo computer."""
import random

PLAYOUTS = 3


class Board:
    def __init__(self, cells):
        self.cells = cells
        self.rows, self.cols = len(cells), len(cells[0])

    def moves(self):
        return [c for c in range(self.cols) if self.cells[0][c] == " "]

    def play(self, col, symbol):
        """Return whether the move wins."""
        row = sum(line[col] == " " for line in self.cells) - 1
        self.cells[row][col] = symbol
        for dr, dc in (0, 1), (1, 0), (1, 1), (1, -1):
            total = 1
            for sign in 1, -1:
                r, c = row + sign * dr, col + sign * dc
                while r in range(self.rows) and c in range(self.cols) and self.cells[r][c] == symbol:
                    total, r, c = total + 1, r + sign * dr, c + sign * dc
            if total > 3:
                return True
        return False


def show_state(state):
    width = 2 if len(state[0]) > 10 else 1
    for row in state + [["-"] * len(state[0]), range(len(state[0]))]:
        print(*(f"{cell:>{width}}" for cell in row))


def playout(state, col, symbol):
    board = Board([row[:] for row in state])
    for ply in range(8):
        if board.play(col, symbol):
            return (-0.5) ** ply
        moves = board.moves()
        if not moves:
            break
        col, symbol = random.choice(moves), "XO"[symbol == "X"]
    return 0


# The computer tries each column in a few short random games and takes the one
# that did best. It always sees its own win, and often misses the opponent's.
def strategy(state, symbol):
    return max(Board(state).moves(), key=lambda c: sum(playout(state, c, symbol) for _ in range(PLAYOUTS)))


def tictactoe(rows, cols, human_starts=True):
    board = Board([[" "] * cols for _ in range(rows)])
    symbol = "X" if human_starts else "O"
    while board.moves():
        if symbol == "X":
            print("Na tahu je hrac")
            text = input(f"Do jakeho sloupce chces hrat? (do 0 do {cols - 1})? ").strip()
            if not text.isdecimal() or int(text) not in board.moves():
                print(f"Sloupec {text} nelze pouzit.")
                show_state(board.cells)
                continue
            col = int(text)
        else:
            col = strategy(board.cells, symbol)
            if col not in board.moves():
                continue
            print("Na tahu je pocitac")
            print("Pocitac hraje do sloupce cislo", col)
        won = board.play(col, symbol)
        show_state(board.cells)
        if won:
            print("Vyhral jsi!" if symbol == "X" else "Prohral jsi :(")
            return
        symbol = "XO"[symbol == "X"]
    print("Nerozhodne!")
