# Synthetic submission: the starter is True or False.
import random


def show_state(state):
    print("".join("%3s" % c for c in state)[1:])
    print("".join("%3d" % (n + 1) for n in range(len(state)))[1:])
    print()


def over(strip):
    return "XXX" in "".join(strip)


def strategy(state):
    return random.choice([n for n, c in enumerate(state) if c == "_"])


def ask(strip):
    while True:
        spot = int(input("Zadaj tah: ")) - 1
        if 0 <= spot < len(strip) and strip[spot] == "_":
            return spot
        print("Neplatny tah.")


def tictactoe(size, person_opens=True):
    strip = ["_"] * size
    your_go = person_opens
    while not over(strip):
        show_state(strip)
        if your_go:
            print("Na tahu: hrac")
            spot = ask(strip)
        else:
            print("Na tahu: pocitac")
            spot = strategy(strip)
            print("Zahral poziciu:", spot + 1)
        strip[spot] = "X"
        your_go = not your_go
    show_state(strip)
    print("Prehral si!" if your_go else "Vyhral si!")
