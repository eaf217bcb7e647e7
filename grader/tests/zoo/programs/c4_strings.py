"""Synthetic submission: finds lines in strings, and uses sys for everything."""
import sys
from collections import defaultdict


def show_state(state):
    cols = range(len(state[0]))
    lines = [" ".join(row) for row in state if set(row) != {" "}]
    lines += [" ".join("-" for _ in cols), " ".join(str(c % 10) for c in cols)]
    sys.stdout.write("\n".join(lines) + "\n")


def has_line(state, symbol):
    lines = defaultdict(str)
    for r, row in enumerate(state):
        for c, cell in enumerate(row):
            for key in (("row", r), ("col", c), ("up", r + c), ("down", r - c)):
                lines[key] += cell
    return any(symbol * 4 in line for line in lines.values())


def after(state, col, symbol):
    copy = [list(row) for row in state]
    [row for row in copy if row[col] == " "][-1][col] = symbol
    return copy


def free(state):
    return [c for c, cell in enumerate(state[0]) if cell == " "]


def strategy(state, symbol):
    """The computer is simple: it always plays the leftmost column with room."""
    return free(state)[0]


def ask(state):
    sys.stdout.write("Do jakeho sloupce chces hrat? (od 0 do %d)? " % (len(state[0]) - 1))
    sys.stdout.flush()
    line = sys.stdin.readline()
    if not line:
        sys.exit(1)
    return int(line) if line.strip().isdecimal() else None


def tictactoe(rows, cols, human_starts=True):
    state = [[" "] * cols for _ in range(rows)]
    human, symbol = human_starts, "X"
    while True:
        print("Na tahu je hrac" if human else "Na tahu je pocitac")
        col = None
        while col not in free(state):
            col = ask(state) if human else strategy(state, symbol)
        if not human:
            print("Pocitac hraje do sloupce cislo %d" % col)
        state = after(state, col, symbol)
        show_state(state)
        if has_line(state, symbol):
            print("Vyhral jsi!" if human else "Tentokrat vyhral pocitac.")
            sys.exit(0)
        if not free(state):
            sys.exit("Plan je plny, remiza.")
        human, symbol = not human, "O" if symbol == "X" else "X"
