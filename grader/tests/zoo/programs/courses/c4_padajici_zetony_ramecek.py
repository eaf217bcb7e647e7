# Domácí úkol 5 - čtyři v řadě proti počítači
import random

VYSKA = 6
SIRKA = 7
PRAZDNO, HRAC, POCITAC = "·", "●", "○"


def vykresli(pole):
    print("╭" + "─" * (2 * SIRKA + 1) + "╮")
    for y in reversed(range(VYSKA)):
        print("│", *[policko(pole, x, y) for x in range(SIRKA)], "│")
    print("├" + "─" * (2 * SIRKA + 1) + "┤")
    print("│", *range(SIRKA), "│")
    print("╰" + "─" * (2 * SIRKA + 1) + "╯")


def policko(pole, x, y):
    if 0 <= x < SIRKA and 0 <= y < len(pole[x]):
        return pole[x][y]
    return PRAZDNO


def vyhral(pole, znak):
    for x in range(SIRKA):
        for y in range(VYSKA):
            for dx, dy in (1, 0), (0, 1), (1, 1), (1, -1):
                if all(policko(pole, x + i * dx, y + i * dy) == znak for i in range(4)):
                    return True
    return False


def tah_hrace(pole):
    while True:
        try:
            x = int(input("Do kterého sloupce hodíš žeton? "))
        except ValueError:
            print("To není číslo.")
            continue
        if x not in range(SIRKA):
            print("Takový sloupec tu není.")
        elif len(pole[x]) >= VYSKA:
            print("Sloupec je plný, vyber jiný.")
        else:
            return x


def tah_pocitace(pole):
    volne = [x for x in range(SIRKA) if len(pole[x]) < VYSKA]
    x = random.choice(volne)
    print(f"Počítač hází do sloupce {x}.")
    return x


def hra():
    pole = [[] for _ in range(SIRKA)]
    print(f"ČTYŘI V ŘADĚ   (ty {HRAC}, počítač {POCITAC})")
    odpoved = input("Chceš začínat? (a/n) ").strip().lower()
    na_tahu = POCITAC if odpoved.startswith("n") else HRAC
    vykresli(pole)
    while any(len(sloupec) < VYSKA for sloupec in pole):
        x = tah_hrace(pole) if na_tahu == HRAC else tah_pocitace(pole)
        pole[x].append(na_tahu)
        vykresli(pole)
        if vyhral(pole, na_tahu):
            print("Vyhrál jsi, gratuluji!" if na_tahu == HRAC else "Vyhrál počítač.")
            return
        na_tahu = POCITAC if na_tahu == HRAC else HRAC
    print("Remíza, už není kam hrát.")


hra()
