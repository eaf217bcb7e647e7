# Synthetic submission: globals, a table of all quadruples, tests and set-up questions at top level.
import sys

plan = []
kolo = 0
okna = {}


def okna_pro(v, s):
    if (v, s) not in okna:
        tabulka = {(r, c): [] for r in range(v) for c in range(s)}
        for r, c in list(tabulka):
            for dr, dc in [(0, 1), (1, 0), (1, 1), (-1, 1)]:
                okno = [(r + i * dr, c + i * dc) for i in range(4)]
                if okno[3] in tabulka:
                    for p in okno:
                        tabulka[p].append(okno)
        okna[v, s] = tabulka
    return okna[v, s]


def dopad(state, c):
    r = len(state) - 1
    while r >= 0 and state[r][c] != " ":
        r -= 1
    return r


def vyhra(state, r, c):
    for okno in okna_pro(len(state), len(state[0]))[r, c]:
        for y, x in okno:
            if state[y][x] != state[r][c]:
                break
        else:
            return True
    return False


def negamax(state, znak, hloubka, alfa, beta):
    nej, nej_c = None, None
    for c in sorted(range(len(state[0])), key=lambda i: abs(2 * i - len(state[0]))):
        r = dopad(state, c)
        if r < 0:
            continue
        state[r][c] = znak
        if vyhra(state, r, c):
            body = hloubka
        elif hloubka == 1:
            body = 0
        else:
            body = -negamax(state, "X" if znak == "O" else "O", hloubka - 1, -beta, -alfa)[0]
        state[r][c] = " "
        if nej is None or body > nej:
            nej, nej_c = body, c
        alfa = max(alfa, body)
        if alfa >= beta:
            break
    return nej or 0, nej_c


def strategy(state, symbol):
    """Minimax s alfa-beta orezavanim. Pocitac vidi tri pultahy dopredu, na
    sirokem planu jen dva, takze vyhraje, kdyz muze, a blokuje soupere."""
    return negamax(state, symbol, 3 if len(state[0]) < 10 else 2, -99, 99)[1]


def show_state(state):
    w = 2 if len(state[0]) > 10 else 1
    for radek in state + [["-"] * len(state[0]), range(len(state[0]))]:
        print(" ".join(f"{x:>{w}}" for x in radek))


def zjisti_tah(clovek):
    while True:
        if clovek:
            c = int(input("Do jakeho sloupce chces hrat? (do 0 do {})? ".format(len(plan[0]) - 1)))
        else:
            c = strategy(plan, "O")
        if c in range(len(plan[0])) and dopad(plan, c) >= 0:
            return c
        print("Chyba: sloupec", c, "nelze pouzit", file=sys.stderr)


def tictactoe(rows, cols, human_starts=True):
    global plan, kolo
    plan = [[" " for c in range(cols)] for r in range(rows)]
    kolo = 0
    while kolo < rows * cols:
        clovek = (kolo % 2 == 0) == human_starts
        print("Na tahu je", "hrac" if clovek else "pocitac")
        c = zjisti_tah(clovek)
        if not clovek:
            print(f"Pocitac hraje do sloupce cislo {c}")
        r = dopad(plan, c)
        plan[r][c] = "X" if clovek else "O"
        kolo += 1
        show_state(plan)
        if vyhra(plan, r, c):
            print("Vyhral jsi!" if clovek else "Vyhral hrac O")
            return
        print()
    print("Plan je plny, hra skoncila nerozhodne.")


assert dopad([[" "], [" "], ["X"]], 0) == 1
assert not vyhra([list("   "), list("OO "), list("XXX")], 2, 2)

radky = int(input("Pocet radku: "))
sloupce = int(input("Pocet sloupcu: "))
tictactoe(radky, sloupce, input("Chces zacinat? (a/n): ") == "a")
