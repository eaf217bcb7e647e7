# Synthetic submission: the strategy takes a dictionary, and the game never checks it.
import random


def show_state(state):
    for line in state:
        print(" ".join(line))
    width = len(state[0])
    print(" ".join("-" * width))
    print(" ".join(str(n) for n in range(width)))


def open_slots(grid):
    return [n for n, top in enumerate(grid[0]) if top == " "]


def drop(grid, slot, piece):
    for line in grid[::-1]:
        if line[slot] == " ":
            line[slot] = piece
            return line


def has_four(grid, piece):
    mine = {(y, x) for y, line in enumerate(grid) for x, c in enumerate(line) if c == piece}
    steps = ((0, 1), (1, 0), (1, 1), (1, -1))
    return any(all((y + k * dy, x + k * dx) in mine for k in range(4))
               for y, x in mine for dy, dx in steps)


# The computer has no plan: it picks one of the columns at random.
def strategy(state, symbol):
    assert symbol["own"] != symbol["other"]
    return random.choice(open_slots(state))


def ask(grid):
    while True:
        typed = input("Do jakeho sloupce chces hrat? (od 0 do %d)? " % (len(grid[0]) - 1))
        if typed.strip().isdigit() and int(typed) in open_slots(grid):
            return int(typed)
        print("Neplatny tah.")


def tictactoe(rows, cols, human_starts=True):
    grid = [[" "] * cols for _ in range(rows)]
    yours, mine = "X", "O"
    your_go = human_starts
    while open_slots(grid):
        if your_go:
            print("Na tahu je hrac")
            slot = ask(grid)
        else:
            print("Na tahu je pocitac")
            slot = strategy(grid, {"own": mine, "other": yours})
            print("Pocitac hraje do sloupce cislo", slot)
        piece = yours if your_go else mine
        drop(grid, slot, piece)
        show_state(grid)
        if has_four(grid, piece):
            print("Vyhral jsi!" if your_go else "Prohral jsi!")
            return
        print()
        your_go = not your_go
    print("Remiza!")
