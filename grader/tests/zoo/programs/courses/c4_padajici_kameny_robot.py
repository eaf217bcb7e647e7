import random

VYSKA = 5
SIRKA = 6


class Deska:
    """Každý sloupec je seznam kamenů odspodu."""

    def __init__(self):
        self.sloupce = [[] for _ in range(SIRKA)]

    def pole(self, x, y):
        if 0 <= x < SIRKA and 0 <= y < len(self.sloupce[x]):
            return self.sloupce[x][y]
        return "_"

    def volne(self):
        return [x for x in range(SIRKA) if len(self.sloupce[x]) < VYSKA]

    def vyhral(self, kamen):
        for x in range(SIRKA):
            for y in range(VYSKA):
                for dx, dy in (1, 0), (0, 1), (1, 1), (1, -1):
                    if all(self.pole(x + i * dx, y + i * dy) == kamen for i in range(4)):
                        return True
        return False

    def __str__(self):
        radky = [" " + " ".join(str(x + 1) for x in range(SIRKA))]
        for y in reversed(range(VYSKA)):
            radky.append("|" + "|".join(self.pole(x, y) for x in range(SIRKA)) + "|")
        return "\n".join(radky)


def tah_hrace(deska):
    while True:
        text = input("Do kterého sloupce hodíš kámen? ").strip()
        if not text.isdecimal():
            print("Musíš napsat číslo.")
        elif int(text) - 1 not in deska.volne():
            print("Tam to nejde, zkus jiný sloupec.")
        else:
            return int(text) - 1


def tah_robota(deska):
    x = random.choice(deska.volne())
    print(f"Robot hází do sloupce {x + 1}.")
    return x


def main():
    print("PADAJÍCÍ PIŠKVORKY - ty máš X, robot má O")
    odpoved = ""
    while odpoved not in ("a", "n"):
        odpoved = input("Chceš začínat? (a/n): ").strip().lower()
    kamen = "X" if odpoved == "a" else "O"
    deska = Deska()
    print(deska)
    while deska.volne():
        x = tah_hrace(deska) if kamen == "X" else tah_robota(deska)
        deska.sloupce[x].append(kamen)
        print(deska)
        print()
        if deska.vyhral(kamen):
            print("Gratuluji, vyhrál jsi!" if kamen == "X" else "Smůla, vyhrál robot.")
            break
        kamen = "O" if kamen == "X" else "X"
    else:
        print("Deska je plná, je to remíza.")


if __name__ == "__main__":
    main()
