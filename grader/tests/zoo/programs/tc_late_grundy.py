# Synthetic submission: a list of booleans, cells four wide, and a game of two computers.
import itertools
import random

HODNOTY = [0]


def grundy(n):
    while len(HODNOTY) <= n:
        m = len(HODNOTY)
        videne = {HODNOTY[max(0, i - 2)] ^ HODNOTY[max(0, m - i - 3)] for i in range(m)}
        HODNOTY.append(next(g for g in itertools.count() if g not in videne))
    return HODNOTY[n]


def useky(zoznam):
    return [len(list(skupina)) for hodnota, skupina in itertools.groupby(zoznam) if hodnota]


def koniec(state):
    return any(dlzka >= 3 for dlzka in useky(state))


def bezpecne(state):
    return [not any(state[max(0, i - 2):i + 3]) for i in range(len(state))]


# Ak sa dá vyhrať hneď, počítač vyhrá. Inak rozdelí plán na úseky políčok,
# ktoré sú aspoň tri kroky od každého krížika, a podľa Sprague-Grundyho vety
# hľadá ťah, po ktorom je xor ich hodnôt nula.
def strategy(state):
    volne = [i for i, plne in enumerate(state) if not plne]
    for i in volne:
        if koniec(state[:i] + [True] + state[i + 1:]):
            return i
    dobre = [i for i, ok in enumerate(bezpecne(state)) if ok]
    for i in dobre:
        sucet = 0
        for dlzka in useky(bezpecne(state[:i] + [True] + state[i + 1:])):
            sucet ^= grundy(dlzka)
        if sucet == 0:
            return i
    return (dobre or volne)[0]


def show_state(state):
    print("".join(f"{'X' if plne else '_':>4}" for plne in state))
    print("".join(f"{i + 1:>4}" for i in range(len(state))))


def nacitaj(state):
    while True:
        try:
            pozicia = int(input("Zadaj tah: "))
        except ValueError:
            print("To nie je číslo.")
            continue
        if not 1 <= pozicia <= len(state):
            print(f"Pozícia musí byť od 1 do {len(state)}.")
        elif state[pozicia - 1]:
            print(f"Na pozícii {pozicia} už je X.")
        else:
            return pozicia - 1


def tictactoe(size, who_starts='h'):
    if who_starts == '0':
        who_starts = random.choice('hc')
    poradie = {'h': ['hrac', 'pocitac'], 'c': ['pocitac', 'hrac'], 'cc': ['pocitac', 'pocitac']}
    state = [False] * size
    for kto in itertools.cycle(poradie[who_starts]):
        show_state(state)
        print(f"Na tahu: {kto}")
        if kto == 'hrac':
            i = nacitaj(state)
        else:
            i = strategy(state)
            print(f"Zahral poziciu: {i + 1}")
        state[i] = True
        if koniec(state):
            break
    show_state(state)
    print("Gratulujem, porazil si počítač!" if kto == 'hrac' else "Prehral si!")


if __name__ == '__main__':
    tictactoe(int(input("Veľkosť plánu: ")), input("Kto začína (h/c/0/cc)? "))
