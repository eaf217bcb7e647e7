# Synthetic submission, written from the generated handout alone.
import random
import sys

SIRKA = 4
GRUNDY = [0]


def show_state(state):
    znaky = ["\033[36mX\033[0m" if p else "_" for p in state]
    print(" ".join(" " * (SIRKA - 1) + z for z in znaky))
    print(" ".join(str(i + 1).rjust(SIRKA) for i in range(len(state))))


def trojica(state):
    return any(all(state[i:i + 3]) for i in range(len(state) - 2))


def po_tahu(state, i):
    return state[:i] + [True] + state[i + 1:]


def grundy(n):
    while len(GRUNDY) <= n:
        m = len(GRUNDY)
        hodnoty = {GRUNDY[max(0, i - 2)] ^ GRUNDY[max(0, m - i - 3)]
                   for i in range(m)}
        GRUNDY.append(min(set(range(m + 1)) - hodnoty))
    return GRUNDY[max(0, n)]


def bezpecne_useky(state):
    useky = [[]]
    for i in range(len(state)):
        if any(state[max(0, i - 2):i + 3]):
            useky.append([])
        else:
            useky[-1].append(i)
    return [u for u in useky if u]


# Ak sa da, pocitac hned doplni trojicu. Inak hra aspon tri policka od
# kazdeho X, lebo blizsi tah daruje vyhru. Taketo policka tvoria nezavisle
# useky; hlada tah, po ktorom je xor ich Grundyho cisel nula.
# Ak taky nie je, hra nahodny bezpecny tah. Pocita od 0.
def strategy(state):
    volne = [i for i, p in enumerate(state) if not p]
    for i in volne:
        if trojica(po_tahu(state, i)[max(0, i - 2):i + 3]):
            return i
    useky = bezpecne_useky(state)
    spolu = 0
    for u in useky:
        spolu ^= grundy(len(u))
    for u in useky:
        for k, i in enumerate(u):
            if spolu ^ grundy(len(u)) == grundy(k - 2) ^ grundy(len(u) - k - 3):
                return i
    return random.choice(sum(useky, []) or volne)


def tah_hraca(state):
    while True:
        print("Na tahu: hrac")
        try:
            i = int(input("Zadaj tah: ")) - 1
        except ValueError:
            i = -1
        except EOFError:
            sys.exit(1)
        if 0 <= i < len(state) and not state[i]:
            return i
        print("Toto policko nemozes zahrat!", file=sys.stderr)
        show_state(state)


def tictactoe(size, who_starts='h'):
    if who_starts == '0':
        who_starts = random.choice("hc")
    hraci = {"h": ["hrac", "pocitac"], "c": ["pocitac", "hrac"],
             "cc": ["pocitac A", "pocitac B"]}[who_starts]
    state = [False] * size
    show_state(state)
    while not trojica(state):
        kto = hraci[sum(state) % 2]
        if kto == "hrac":
            i = tah_hraca(state)
        else:
            print("Na tahu:", kto)
            i = strategy(state)
            print("Zahral poziciu:", i + 1)
        state[i] = True
        show_state(state)
    vysledky = {"hrac": "Gratulujem, porazil si pocitac!", "pocitac": "Prehral si!"}
    print(vysledky.get(kto, "Vitazom je " + kto + "."))
