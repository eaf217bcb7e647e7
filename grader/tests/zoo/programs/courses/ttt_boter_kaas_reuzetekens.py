# Boter, kaas en eieren, met grote tekens zodat je het goed kunt zien
KRUIS = [" \\   / ",
         "   X   ",
         " /   \\ "]
RONDJE = ["  .-.  ",
          " ( O ) ",
          "  '-'  "]
LIJNEN = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6),
          (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def plaatje(bord, i):
    if bord[i] == "X":
        return KRUIS
    if bord[i] == "O":
        return RONDJE
    return [" " * 7, f"   {i + 1}   ", " " * 7]


def toon_bord(bord):
    print()
    for rij in range(3):
        for regel in range(3):
            print("┃".join(plaatje(bord, rij * 3 + k)[regel] for k in range(3)))
        if rij < 2:
            print("━━━━━━━╋━━━━━━━╋━━━━━━━")
    print()


def vraag_vakje(bord, speler):
    while True:
        invoer = input(f"Speler {speler}, welk vakje wil je? ").strip()
        if not invoer.isdecimal() or not 1 <= int(invoer) <= 9:
            print("Typ een getal van 1 tot en met 9.")
        elif bord[int(invoer) - 1] != "":
            print("Dat vakje is al bezet.")
        else:
            return int(invoer) - 1


def main():
    print("BOTER, KAAS & EIEREN")
    bord = [""] * 9
    speler = "X"
    toon_bord(bord)
    while True:
        bord[vraag_vakje(bord, speler)] = speler
        toon_bord(bord)
        if any(bord[a] == bord[b] == bord[c] == speler for a, b, c in LIJNEN):
            print(f"Gefeliciteerd, speler {speler} wint!")
            break
        if "" not in bord:
            print("Het is gelijkspel.")
            break
        speler = "O" if speler == "X" else "X"
    input("Druk op Enter om af te sluiten...")


if __name__ == "__main__":
    main()
