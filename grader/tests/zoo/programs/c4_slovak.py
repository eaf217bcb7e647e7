# Synthetic submission: Slovak words, a board before the first move, and retry by recursion.
import random


def show_state(state):
    for riadok in state:
        print("|" + "|".join(p.center(3) for p in riadok) + "|")
    print("-" * (4 * len(state[0]) + 1))
    print(" " + " ".join(str(i).center(3) for i in range(len(state[0]))))


# Strategia: pocitac vyberie nahodny volny stlpec, nic viac.
def strategy(state, symbol):
    stlpce = list(range(len(state[0])))
    random.shuffle(stlpce)
    for s in stlpce:
        if state[0][s] == " ":
            return s


def styri(state, znak):
    moje = {(y, x) for y in range(len(state)) for x in range(len(state[0])) if state[y][x] == znak}
    for y, x in moje:
        for dy, dx in (0, 1), (1, 0), (1, 1), (1, -1):
            if {(y + k * dy, x + k * dx) for k in (1, 2, 3)} <= moje:
                return True
    return False


def kolo(state, clovek):
    if clovek:
        s = int(input("Zadaj stlpec: "))
    else:
        s = strategy(state, "O")
    if s not in range(len(state[0])) or state[0][s] != " ":
        print("Zly tah, skus znova")
        return kolo(state, clovek)
    znak = "X" if clovek else "O"
    y = max(y for y in range(len(state)) if state[y][s] == " ")
    state[y][s] = znak
    show_state(state)
    if styri(state, znak):
        print("Vyhral si" if clovek else "Prehral si")
    elif " " not in state[0]:
        print("Remiza")
    else:
        kolo(state, not clovek)


def tictactoe(rows, cols, human_starts=True):
    state = [[" " for _ in range(cols)] for _ in range(rows)]
    show_state(state)
    kolo(state, human_starts)


tictactoe(6, 7)
