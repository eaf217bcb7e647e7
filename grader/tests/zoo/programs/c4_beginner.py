# Synthetic submission.
from random import randint


def show_state(state):
    for radek in state:
        for znak in radek:
            print(znak, end=" ")
        print()
    print("- " * len(state[0]))
    for i in range(len(state[0])):
        print(i, end=" ")
    print()


# Pocitac hraje nahodne. Kdyz trefi plny sloupec, hra se ho zepta znovu.
def strategy(state, symbol):
    return randint(0, len(state[0]) - 1)


def lze(state, sloupec):
    if sloupec < 0:
        return False
    if sloupec >= len(state[0]):
        return False
    return state[0][sloupec] == " "


def vloz(state, sloupec, znak):
    i = len(state) - 1
    while i > 0 and state[i][sloupec] != " ":
        i = i - 1
    state[i][sloupec] = znak


def vyhra(s, z):
    for i in range(len(s)):
        for j in range(len(s[0]) - 3):
            if s[i][j] == s[i][j + 1] == s[i][j + 2] == s[i][j + 3] == z:
                return True
    for i in range(len(s) - 3):
        for j in range(len(s[0])):
            if s[i][j] == s[i + 1][j] == s[i + 2][j] == s[i + 3][j] == z:
                return True
    for i in range(len(s) - 3):
        for j in range(len(s[0]) - 3):
            if s[i][j] == s[i + 1][j + 1] == s[i + 2][j + 2] == s[i + 3][j + 3] == z:
                return True
            if s[i + 3][j] == s[i + 2][j + 1] == s[i + 1][j + 2] == s[i][j + 3] == z:
                return True
    return False


def tah_hrace(state):
    otazka = "Do jakeho sloupce chces hrat? (do 0 do " + str(len(state[0]) - 1) + ")? "
    while True:
        sloupec = int(input(otazka))
        if lze(state, sloupec):
            vloz(state, sloupec, "X")
            return
        print("Sem hrat nemuzes")


def tah_pocitace(state):
    volba = strategy(state, "O")
    while not lze(state, volba):
        volba = strategy(state, "O")
    print("Pocitac hraje do sloupce cislo", volba)
    vloz(state, volba, "O")


def tictactoe(rows, cols, human_starts=True):
    state = []
    for i in range(rows):
        state.append([" "] * cols)
    hrac = human_starts
    while " " in state[0]:
        if hrac:
            print("Na tahu je hrac")
            tah_hrace(state)
        else:
            print("Na tahu je pocitac")
            tah_pocitace(state)
        show_state(state)
        if vyhra(state, "X"):
            print("Vyhral jsi!")
            return
        if vyhra(state, "O"):
            print("Prohral jsi!")
            return
        hrac = not hrac
    print("Remiza")
