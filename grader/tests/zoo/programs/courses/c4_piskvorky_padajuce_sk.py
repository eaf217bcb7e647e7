# Padajuce piskvorky - domaca uloha 7
RIADKY = 6
STLPCE = 7


def vykresli(plocha):
    print()
    for riadok in plocha:
        print(" ".join(riadok))
    print("=" * (2 * STLPCE - 1))
    print(" ".join(str(i) for i in range(STLPCE)))


def nacitaj_stlpec(plocha, znak):
    while True:
        try:
            s = int(input(f"Na ťahu je hráč {znak}, zadaj stĺpec: "))
        except ValueError:
            print("To nie je číslo!")
            continue
        if s < 0 or s >= STLPCE:
            print("Taký stĺpec neexistuje.")
        elif plocha[0][s] != "_":
            print("Tento stĺpec je už plný.")
        else:
            return s


def vhod(plocha, s, znak):
    r = RIADKY - 1
    while plocha[r][s] != "_":
        r -= 1
    plocha[r][s] = znak


def vyhral(plocha, znak):
    rady = ["".join(riadok) for riadok in plocha]
    for s in range(STLPCE):
        rady.append("".join(riadok[s] for riadok in plocha))
    hlavne = {}
    vedlajsie = {}
    for r in range(RIADKY):
        for s in range(STLPCE):
            hlavne[r - s] = hlavne.get(r - s, "") + plocha[r][s]
            vedlajsie[r + s] = vedlajsie.get(r + s, "") + plocha[r][s]
    rady += hlavne.values()
    rady += vedlajsie.values()
    return any(znak * 4 in rad for rad in rady)


plocha = [["_"] * STLPCE for _ in range(RIADKY)]
print("PADAJÚCE PIŠKVORKY")
vykresli(plocha)
for tah in range(RIADKY * STLPCE):
    znak = "ox"[tah % 2]
    vhod(plocha, nacitaj_stlpec(plocha, znak), znak)
    vykresli(plocha)
    if vyhral(plocha, znak):
        print(f"Hráč {znak} zvíťazil. Počet ťahov: {tah + 1}")
        break
else:
    print("Plocha je zaplnená, hra skončila remízou.")
