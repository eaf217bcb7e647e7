# Synthetic submission: prints raw lists with row labels, and leaves the edges to try/except.
import random


def show_state(state):
    for i in range(len(state)):
        print(chr(65 + i), state[i])
    print("  " + "".join(str(j).center(5) for j in range(len(state[0]))))


def strategy(state, symbol):
    # pocitac je hloupy, vybere nahodne jeden ze sloupcu, kde je jeste misto
    moznosti = []
    for j in range(len(state[0])):
        if state[0][j] == " ":
            moznosti.append(j)
    return random.choice(moznosti)


def kontrola(state, z):
    for i in range(len(state)):
        for j in range(len(state[0])):
            for a, b in [[0, 1], [1, 0], [1, 1], [1, -1]]:
                try:
                    if state[i][j] == z and state[i+a][j+b] == z and state[i+2*a][j+2*b] == z and state[i+3*a][j+3*b] == z:
                        return True
                except IndexError:
                    pass
    return False


def vloz(state, j, z):
    if j < 0 or j > len(state[0]) - 1:
        return False
    for i in range(len(state) - 1, -1, -1):
        if state[i][j] == " ":
            state[i][j] = z
            return True
    return False


def tictactoe(rows, cols, human_starts=True):
    state = []
    for i in range(rows):
        state.append([" "] * cols)
    hraju = human_starts
    zbyva = rows * cols
    while zbyva > 0:
        if hraju == True:
            while vloz(state, int(input("Zadej cislo sloupce: ")), "X") == False:
                print("Spatny tah")
            hraju = False
        else:
            j = strategy(state, "O")
            while vloz(state, j, "O") == False:
                j = strategy(state, "O")
            print("Tah pocitace:", j)
            hraju = True
        zbyva = zbyva - 1
        show_state(state)
        if kontrola(state, "X"):
            print("Konec hry, vitezem je hrac")
            return
        if kontrola(state, "O"):
            print("Konec hry, vitezem je pocitac")
            return
    print("Konec hry, remiza")


tictactoe(6, 7)
