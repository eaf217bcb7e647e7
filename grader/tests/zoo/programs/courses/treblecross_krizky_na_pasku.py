# Domácí úkol: křížky na pásku (oba hráči kreslí X)


def nacti_cislo(otazka, od, do):
    while True:
        odpoved = input(otazka)
        try:
            cislo = int(odpoved)
        except ValueError:
            print("Tomu nerozumím, napiš číslo.")
            continue
        if od <= cislo <= do:
            return cislo
        print(f"Číslo musí být od {od} do {do}.")


def ukaz(pasek):
    print("".join(f"{i:>3}" for i in range(1, len(pasek) + 1)))
    print("".join(f"{znak:>3}" for znak in pasek))


def je_trojice(pasek):
    for i in range(2, len(pasek)):
        if pasek[i - 2] == pasek[i - 1] == pasek[i] == "X":
            return True
    return False


def hra():
    print("Kdo doplní tři křížky vedle sebe, vyhrává.")
    delka = nacti_cislo("Jak dlouhý má být pásek (6-20)? ", 6, 20)
    pasek = ["-"] * delka
    hrac = "První"
    ukaz(pasek)
    while True:
        pozice = nacti_cislo(f"{hrac} hráč kreslí na pozici: ", 1, delka) - 1
        if pasek[pozice] == "X":
            print("Tam už křížek je, zkus to jinam.")
            continue
        pasek[pozice] = "X"
        ukaz(pasek)
        if je_trojice(pasek):
            print(f"Trojice! {hrac} hráč vyhrál.")
            return
        hrac = "Druhý" if hrac == "První" else "První"


hra()
