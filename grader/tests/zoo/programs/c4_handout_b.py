# Synthetic submission, written from the generated handout alone.
import sys

BARVY = {"X": "\033[31mX\033[0m", "O": "\033[1;33mO\033[0m", " ": " "}


def show_state(state):
    for radek in state:
        if set(radek) != {" "}:  # prazdne radky nahore nekreslim
            print(" ".join(BARVY[z] for z in radek))
    print("- " * len(state[0]))
    print(" ".join(str(s % 10) for s in range(len(state[0]))))


def volne(state):
    return [s for s, z in enumerate(state[0]) if z == " "]


def souper(znak):
    return "O" if znak == "X" else "X"


def dopad(state, s):
    return max(r for r in range(len(state)) if state[r][s] == " ")


def po_tahu(state, s, znak):
    nove = [list(radek) for radek in state]
    nove[dopad(state, s)][s] = znak
    return nove


def vyhraje(state, s, znak):
    """Vznikne ctverice, kdyz znak spadne do sloupce s?"""
    r = dopad(state, s)
    for dr, ds in (0, 1), (1, 0), (1, 1), (1, -1):
        rada = ""
        for k in range(-3, 4):
            y, x = r + k * dr, s + k * ds
            if 0 <= y < len(state) and 0 <= x < len(state[0]):
                rada += znak if k == 0 else state[y][x]
        if znak * 4 in rada:
            return True
    return False


def vyherni(state, znak):
    return [s for s in volne(state) if vyhraje(state, s, znak)]


# Pocitac vyhraje hned, kdyz muze. Jinak zablokuje souperovu vyhru.
# Jinak hraje co nejbliz stredu, ale vynecha sloupce, po kterych by
# souper hned vyhral (pokud ma na vyber).
def strategy(state, symbol):
    nutne = vyherni(state, symbol) + vyherni(state, souper(symbol))
    if nutne:
        return nutne[0]
    tahy = sorted(volne(state), key=lambda s: abs(2 * s + 1 - len(state[0])))
    for s in tahy:
        if not vyherni(po_tahu(state, s, symbol), souper(symbol)):
            return s
    return tahy[0]


def tah_hrace(state):
    otazka = "Do jakeho sloupce chces hrat? (od 0 do %d)? " % (len(state[0]) - 1)
    while True:
        print("Na tahu je hrac")
        try:
            s = int(input(otazka))
        except ValueError:
            s = None
        except EOFError:
            sys.exit(3)
        if s in volne(state):
            return s
        print("Tam to nejde, zkus jiny sloupec.", file=sys.stderr)
        show_state(state)


def tah_pocitace(state, znak):
    print("Na tahu je pocitac")
    while True:
        s = strategy(state, znak)
        print("Pocitac hraje do sloupce cislo", s)
        if s in volne(state):
            return s
        print("Tam to nejde, zkus jiny sloupec.")


def tictactoe(rows, cols, human_starts=True):
    state = [[" "] * cols for _ in range(rows)]
    clovek = human_starts
    znak = "X"  # kdo zacina, ma krizky
    while volne(state):
        s = tah_hrace(state) if clovek else tah_pocitace(state, znak)
        konec = vyhraje(state, s, znak)
        state = po_tahu(state, s, znak)
        show_state(state)
        if konec:
            print("Vyhral jsi!" if clovek else "Tentokrat vyhral pocitac.")
            return
        clovek, znak = not clovek, souper(znak)
    print("Deska je plna, nikdo nevyhral.")
