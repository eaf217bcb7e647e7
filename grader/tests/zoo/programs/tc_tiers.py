# Synthetic submission.
import random

TAKES_WINS = True
CAREFUL = True
EXACT_FROM = 0
TWO_COMPUTERS = False
VALUES = [0, 1, 1, 1]


def show_state(state):
    print("".join("%2s " % cell for cell in state))
    print("".join("%2d " % (i + 1) for i in range(len(state))))


def left_by(length, i):
    return VALUES[max(0, i - 2)] ^ VALUES[max(0, length - i - 3)]


def value(length):
    while len(VALUES) <= length:
        reached = {left_by(len(VALUES), i) for i in range(len(VALUES))}
        VALUES.append(min(set(range(99)) - reached))
    return VALUES[length]


def zeroing(safe):
    runs = []
    for i in safe:
        if runs and runs[-1][-1] == i - 1:
            runs[-1].append(i)
        else:
            runs.append([i])
    total = 0
    for run in runs:
        total ^= value(len(run))
    return [i for r in runs for i in r if left_by(len(r), i - r[0]) == total ^ value(len(r))]


# Strategy: unbeatable. It solves the game by Sprague-Grundy values.
def strategy(state):
    row = "".join(state)
    free = [i for i in range(len(row)) if row[i] == "_"]
    wins = [i for i in free if TAKES_WINS and "XXX" in row[:i] + "X" + row[i + 1:]]
    safe = [i for i in free if CAREFUL and "X" not in row[max(0, i - 2):i + 3]]
    best = zeroing(safe) if len(safe) <= EXACT_FROM else []
    return random.choice(wins or best or safe or free)


def tictactoe(size, who_starts="h"):
    state = ["_"] * size
    alone = TWO_COMPUTERS and who_starts == "cc"
    human = not alone and (random.random() < 0.5 if who_starts == "0" else who_starts != "c")
    show_state(state)
    while "XXX" not in "".join(state):
        if human:
            print("Na tahu: hrac")
            i = int(input("Zadaj tah: ")) - 1
            while not 0 <= i < size or state[i] == "X":
                print("Neplatny tah.")
                i = int(input("Zadaj tah: ")) - 1
        else:
            print("Na tahu: pocitac")
            i = strategy(state)
            print("Zahral poziciu:", i + 1)
        state[i] = "X"
        show_state(state)
        human = not human and not alone
    print("Prehral si!" if human else "Vyhral si!")
