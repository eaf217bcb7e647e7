# Synthetic submission: two functions that call each other, positions from 1, a play-again loop at top level.
from random import randint


def show_state(state):
    for znak in state:
        print(" " + znak + " ", end="")
    print()
    for cislo in range(1, len(state) + 1):
        print(str(cislo).rjust(2), end=" ")
    print("\n")


def tri(state):
    return "XXX" in "".join(state)


def strategy(state):
    # nahodne skusa pozicie, kym netrafi prazdnu
    p = randint(1, len(state))
    while state[p - 1] == "X":
        p = randint(1, len(state))
    return p


def hrac(state):
    show_state(state)
    print("Na tahu: hrac")
    p = int(input("Zadaj tah: "))
    if p < 1 or p > len(state) or state[p - 1] == "X":
        print("Takto nie, skus este raz")
        return hrac(state)
    state[p - 1] = "X"
    if tri(state):
        show_state(state)
        print("Pocitac prehral.")
    else:
        pocitac(state)


def pocitac(state):
    show_state(state)
    print("Na tahu: pocitac")
    tah = strategy(state)
    print("Zahral poziciu:", tah)
    state[tah - 1] = "X"
    if not tri(state):
        hrac(state)
    else:
        show_state(state)
        print("Prehral si!")


def tictactoe(size, who_starts='h'):
    if who_starts == 0:
        who_starts = "hc"[randint(0, 1)]
    if who_starts == "h":
        hrac(["_"] * size)
    else:
        pocitac(["_"] * size)


while True:
    tictactoe(int(input("Aky dlhy plan chces? ")), 0)
    if input("Este raz? (a/n) ") != "a":
        break
