# Tri krížiky: obaja hráči kreslia X, kto spraví tri vedľa seba, vyhráva

DLZKA = 13


def ukaz(pasik):
    print()
    print("|" + "|".join(" X " if p else "   " for p in pasik) + "|")
    print(" " + " ".join(f"{i + 1:^3}" for i in range(DLZKA)))
    print()


def je_trojica(pasik):
    za_sebou = 0
    for policko in pasik:
        if policko:
            za_sebou += 1
        else:
            za_sebou = 0
        if za_sebou == 3:
            return True
    return False


def vyber_policko(pasik, hrac):
    while True:
        vstup = input(f"{hrac}. hráč, kam dáš krížik? (1-{DLZKA}) ").strip()
        if not vstup.isdecimal():
            print("Zadaj, prosím, kladné celé číslo.")
            continue
        index = int(vstup) - 1
        if index < 0 or index >= DLZKA:
            print("Toto políčko je mimo pásika.")
            continue
        if pasik[index]:
            print("Políčko je obsadené, skús iné.")
            continue
        return index


def hra():
    pasik = [False] * DLZKA
    hrac = 1
    print("Vitaj v hre Tri krížiky!")
    ukaz(pasik)
    while True:
        pasik[vyber_policko(pasik, hrac)] = True
        ukaz(pasik)
        if je_trojica(pasik):
            print(f"Tri krížiky vedľa seba! Vyhral {hrac}. hráč.")
            break
        hrac = 2 if hrac == 1 else 1


hra()
