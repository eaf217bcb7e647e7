# Synthetic submission in Python 2. The computer plays a random open column.
import random


def show_state(state):
    for row in state:
        print " ".join(row)
    print "- " * len(state[0])
    print " ".join(map(str, xrange(len(state[0]))))


def strategy(state, symbol):
    return random.choice([c for c in xrange(len(state[0])) if state[0][c] == " "])


def tictactoe(rows, cols, human_starts=True):
    state = [[" "] * cols for r in xrange(rows)]
    human = human_starts
    while " " in state[0]:
        print "Na tahu je", "hrac" if human else "pocitac"
        col = -1
        while col not in range(cols) or state[0][col] != " ":
            if human:
                col = int(raw_input("Do jakeho sloupce chces hrat? (do 0 do %d)? " % (cols - 1)))
            else:
                col = strategy(state, "O")
        if not human:
            print "Pocitac hraje do sloupce cislo", col
        mark = "X" if human else "O"
        [row for row in state if row[col] == " "][-1][col] = mark
        show_state(state)
        flat = "|".join(map("".join, state))
        if any(mark * 4 in flat[i::n] for n in (1, cols, cols + 1, cols + 2) for i in xrange(n)):
            print "Vyhral jsi!" if human else "Prohral jsi!"
            return
        human = not human
    print "Remiza!"
