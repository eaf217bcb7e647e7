# Synthetic submission: keeps a global list of taken positions and looks only to one side of the last mark.
import random

obsadene = []


def show_state(state):
    hore = ""
    dole = ""
    for i in range(len(state)):
        hore += "%2s " % state[i]
        dole += "%2d " % (i + 1)
    print(hore)
    print(dole)


def plan(size):
    return ["X" if p in obsadene else "_" for p in range(1, size + 1)]


def vyhra(p):
    if p + 1 in obsadene and p + 2 in obsadene:
        return True
    if p - 1 in obsadene and p - 2 in obsadene:
        return True
    return False


def strategy(state):
    # pocitac hra nahodne
    return random.choice([i + 1 for i in range(len(state)) if state[i] == "_"])


def tictactoe(size, who_starts="h"):
    obsadene.clear()
    kto = who_starts
    if kto != "h" and kto != "c":
        kto = random.choice(["h", "c"])
    while len(obsadene) < size:
        show_state(plan(size))
        if kto == "h":
            print("\nNa tahu: hrac")
            p = int(input("Zadaj tah: "))
            while p in obsadene or p < 1 or p > size:
                print("Zly tah!")
                p = int(input("Zadaj tah: "))
        else:
            print("\nNa tahu: pocitac")
            p = strategy(plan(size))
            print("Zahral poziciu: " + str(p))
        obsadene.append(p)
        if vyhra(p):
            show_state(plan(size))
            print("Vyhral si!" if kto == "h" else "Prehral si!")
            return
        kto = "c" if kto == "h" else "h"
    show_state(plan(size))
    print("Remiza")
