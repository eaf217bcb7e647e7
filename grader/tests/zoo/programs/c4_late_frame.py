# Synthetic submission: a box-drawing frame with the numbers above it, and its own Czech words.
import random

SVISLA = "\u2502"
VODOROVNA = "\u2500" * 3


def cara(levy, stred, pravy, n):
    print(levy + stred.join([VODOROVNA] * n) + pravy)


def show_state(state):
    n = len(state[0])
    print("".join(" " + str(i).center(3) for i in range(n)))
    cara("\u250c", "\u252c", "\u2510", n)
    for i in range(len(state)):
        if i > 0:
            cara("\u251c", "\u253c", "\u2524", n)
        print(SVISLA + SVISLA.join(" " + z + " " for z in state[i]) + SVISLA)
    cara("\u2514", "\u2534", "\u2518", n)


def vitez(p):
    v = len(p)
    s = len(p[0])
    for i in range(v):
        for j in range(s - 3):
            if p[i][j] == p[i][j + 1] == p[i][j + 2] == p[i][j + 3] != " ":
                return p[i][j]
    for i in range(v - 3):
        for j in range(s):
            if p[i][j] == p[i + 1][j] == p[i + 2][j] == p[i + 3][j] != " ":
                return p[i][j]
    for i in range(v - 3):
        for j in range(s - 3):
            if p[i][j] == p[i + 1][j + 1] == p[i + 2][j + 2] == p[i + 3][j + 3] != " ":
                return p[i][j]
    for i in range(3, v):
        for j in range(s - 3):
            if p[i][j] == p[i - 1][j + 1] == p[i - 2][j + 2] == p[i - 3][j + 3] != " ":
                return p[i][j]
    return None


# Pocitac hraje nahodne: losuje sloupec tak dlouho, dokud nenajde volny.
def strategy(state, symbol):
    while True:
        j = random.randint(0, len(state[0]) - 1)
        if state[0][j] == " ":
            return j


def tictactoe(rows, cols, human_starts=True):
    pole = [[" "] * cols for i in range(rows)]
    vysky = [0] * cols
    znak = "X" if human_starts else "O"
    print("=== PADAJICI PISKVORKY ===")
    print("Ty mas X, pocitac ma O.")
    show_state(pole)
    while vitez(pole) is None and sum(vysky) < rows * cols:
        if znak == "X":
            j = int(input("Vyber sloupec 0-" + str(cols - 1) + ": "))
        else:
            j = strategy(pole, znak)
        if j < 0 or j >= cols:
            print("Takovy sloupec tu neni!")
            continue
        if vysky[j] == rows:
            print("Tenhle sloupec uz je plny!")
            continue
        if znak == "O":
            print("Pocitac zvolil sloupec", j)
        vysky[j] += 1
        pole[rows - vysky[j]][j] = znak
        show_state(pole)
        znak = "O" if znak == "X" else "X"
    if vitez(pole) is None:
        print("Remiza")
    else:
        print("Vyhral hrac " + vitez(pole))
