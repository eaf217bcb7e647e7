# Synthetic submission.
import random

LEVEL = 0


def show_state(state):
    for row in state:
        print(" ".join(row))
    print(" ".join("-" * len(state[0])))
    print(" ".join(str(c) for c in range(len(state[0]))))


def drop(state, c, symbol):
    r = max(r for r in range(len(state)) if state[r][c] == " ")
    state[r][c] = symbol
    for dr, dc in (0, 1), (1, 0), (1, 1), (1, -1):
        n = 1
        for s in 1, -1:
            y, x = r + s * dr, c + s * dc
            while 0 <= y < len(state) and 0 <= x < len(state[0]) and state[y][x] == symbol:
                n, y, x = n + 1, y + s * dr, x + s * dc
        if n >= 4:
            return r, True
    return r, False


def free(state):
    return [c for c in range(len(state[0])) if state[0][c] == " "]


def worth(state, c, symbol, plies):
    r, won = drop(state, c, symbol)
    best = -1 if plies > 1 and free(state) else 0
    for reply in free(state) if plies > 1 and not won else []:
        best = max(best, worth(state, reply, "XO"[symbol == "X"], plies - 1))
        if best == 1:
            break
    state[r][c] = " "
    return 1 if won else -best


# Strategy: random, then taking wins, then blocking too, then a search of four plies.
def strategy(state, symbol):
    moves = free(state)
    random.shuffle(moves)
    if LEVEL == 3:
        return max(moves, key=lambda c: worth(state, c, symbol, 4))
    for player in [symbol, "XO"[symbol == "X"]][:LEVEL]:
        for c in moves:
            if worth(state, c, player, 1):
                return c
    return moves[0]


def tictactoe(rows, cols, human_starts=True):
    state = [[" "] * cols for _ in range(rows)]
    human = human_starts
    while free(state):
        print("Na tahu je", "hrac" if human else "pocitac")
        c = None
        while c not in free(state):
            if human:
                c = int(input(f"Do jakeho sloupce chces hrat? (od 0 do {cols - 1})? "))
            else:
                c = strategy(state, "O")
        if not human:
            print("Pocitac hraje do sloupce cislo", c)
        won = drop(state, c, "X" if human else "O")[1]
        show_state(state)
        if won:
            return print("Vyhral jsi!" if human else "Prohral jsi!")
        human = not human
    print("Remiza!")
