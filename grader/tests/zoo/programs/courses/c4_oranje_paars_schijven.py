# Inleveropdracht week 6: vier op een rij
RIJEN = 6
LETTERS = "ABCDEFG"
LEEG = "⚪"
SCHIJF = {"Oranje": "🟠", "Paars": "🟣"}


def teken(bord):
    print()
    print("   " + "  ".join(LETTERS))
    for rij in bord:
        print("🟦 " + " ".join(rij) + " 🟦")
    print("🟦" * 13)
    print()


def laat_vallen(bord, kolom, schijf):
    for r in range(RIJEN - 1, -1, -1):
        if bord[r][kolom] == LEEG:
            bord[r][kolom] = schijf
            return True
    return False


def vier_op_rij(bord, schijf):
    lijnen = {}
    for r in range(RIJEN):
        for k in range(len(LETTERS)):
            for naam in [("rij", r), ("kolom", k), ("op", r + k), ("neer", r - k)]:
                lijnen[naam] = lijnen.get(naam, "") + bord[r][k]
    return any(schijf * 4 in lijn for lijn in lijnen.values())


def speel():
    bord = [[LEEG] * len(LETTERS) for _ in range(RIJEN)]
    speler = "Oranje"
    teken(bord)
    while True:
        keuze = input(f"{speler} is aan de beurt. Kies een kolom (A t/m G): ").strip().upper()
        if len(keuze) != 1 or keuze not in LETTERS:
            print("Die kolom bestaat niet.")
            continue
        if not laat_vallen(bord, LETTERS.index(keuze), SCHIJF[speler]):
            print("Deze kolom zit al vol!")
            continue
        teken(bord)
        if vier_op_rij(bord, SCHIJF[speler]):
            print(f"🎉 {speler} heeft gewonnen! 🎉")
            return
        if LEEG not in bord[0]:
            print("Gelijkspel, alle schijven zijn op.")
            return
        speler = "Paars" if speler == "Oranje" else "Oranje"


print("Welkom bij Vier op een rij!")
speel()
while input("Nog een potje? (j/n) ").strip().lower() == "j":
    speel()
print("Doei!")
