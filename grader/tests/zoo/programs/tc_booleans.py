# Synthetic submission: the list holds booleans, and strategy counts from 0.
import random


def show_state(state):
    for policko in state:
        print(" X" if policko else " _", end=" ")
    print()
    for i in range(len(state)):
        print("{:2}".format(i + 1), end=" ")
    print("\n")


def koniec(state):
    za_sebou = 0
    for policko in state:
        za_sebou = za_sebou + 1 if policko else 0
        if za_sebou == 3:
            return True
    return False


# Pocitac vyhra, ak moze, inak hra aspon tri policka od ostatnych krizikov.
def strategy(state):
    volne = [i for i in range(len(state)) if not state[i]]
    for i in volne:
        if koniec(state[max(0, i - 2):i] + [True] + state[i + 1:i + 3]):
            return i
    bezpecne = [i for i in volne if not any(state[max(0, i - 2):i + 3])]
    return random.choice(bezpecne or volne)


def nacitaj(state):
    while True:
        tah = int(input("Zadaj tah: ")) - 1
        if tah < 0 or tah >= len(state):
            print("Tah je mimo planu")
        elif state[tah]:
            print("Policko je uz obsadene")
        else:
            return tah


def tictactoe(size, who_starts='h'):
    state = [False] * size
    if who_starts == 0:
        who_starts = random.choice(['h', 'c'])
    hrac = {'h': True, 'c': False}[who_starts]
    while not koniec(state):
        show_state(state)
        if hrac:
            print("Na tahu: hrac")
            state[nacitaj(state)] = True
        else:
            print("Na tahu: pocitac")
            index = strategy(state)
            print("Zahral poziciu:", index + 1)
            state[index] = True
        hrac = not hrac
    show_state(state)
    print("Prehral si!" if hrac else "Zvitazil si!")
