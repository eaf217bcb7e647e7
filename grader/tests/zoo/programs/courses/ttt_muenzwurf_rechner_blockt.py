# Drei gewinnt gegen den Rechner
import random

MENSCH, RECHNER, LEER = "X", "O", " "
REIHEN = [[(z, s) for s in range(3)] for z in range(3)]
REIHEN += [[(z, s) for z in range(3)] for s in range(3)]
REIHEN += [[(i, i) for i in range(3)], [(i, 2 - i) for i in range(3)]]
feld = [[LEER] * 3 for _ in range(3)]


def zeichne():
    print("┌───┬───┬───┐")
    print("\n├───┼───┼───┤\n".join("│ " + " │ ".join(z) + " │" for z in feld))
    print("└───┴───┴───┘")


def freie_felder():
    return [(z, s) for z in range(3) for s in range(3) if feld[z][s] == LEER]


def frage(was):
    while True:
        text = input(was + " (0-2): ").strip()
        if text in ("0", "1", "2"):
            return int(text)
        print("Das geht nicht, nur 0, 1 oder 2!")


def zug_mensch():
    print("Du bist dran.")
    while True:
        z = frage("Zeile")
        s = frage("Spalte")
        if feld[z][s] == LEER:
            return z, s
        print("Da steht schon was. Nochmal!")


def zug_rechner():
    # erst selbst gewinnen, dann blocken, sonst Zufall
    for zeichen in (RECHNER, MENSCH):
        for reihe in REIHEN:
            werte = [feld[z][s] for z, s in reihe]
            if werte.count(zeichen) == 2 and LEER in werte:
                return reihe[werte.index(LEER)]
    return random.choice(freie_felder())


dran = random.choice([MENSCH, RECHNER])
print("Du spielst X. Die Münze fliegt ...")
print("Kopf! Du fängst an." if dran == MENSCH else "Zahl! Der Rechner fängt an.")
zeichne()
ergebnis = None
while ergebnis is None:
    if dran == MENSCH:
        z, s = zug_mensch()
    else:
        z, s = zug_rechner()
        print(f"Der Rechner nimmt Zeile {z}, Spalte {s}.")
    feld[z][s] = dran
    zeichne()
    if any(all(feld[a][b] == dran for a, b in reihe) for reihe in REIHEN):
        ergebnis = "Du hast gewonnen!" if dran == MENSCH else "Leider verloren, der Rechner war besser."
    elif not freie_felder():
        ergebnis = "Unentschieden!"
    dran = RECHNER if dran == MENSCH else MENSCH
print(ergebnis)
input("Zum Beenden Enter drücken.")
