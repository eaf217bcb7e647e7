# piskvorky 5x5, vyhravaju 4 znaky za sebou
N = 5
CIEL = 4

def kresli(plocha):
    print("    " + "   ".join(str(i + 1) for i in range(N)))
    print("  +" + "---+" * N)
    for i in range(N):
        print(i + 1, "| " + " | ".join(plocha[i]) + " |")
        print("  +" + "---+" * N)

def je_vitaz(plocha, znak):
    moje = {(r, s) for r in range(N) for s in range(N) if plocha[r][s] == znak}
    for r, s in moje:
        for a, b in [(0, 1), (1, 0), (1, 1), (-1, 1)]:
            if all((r + a * k, s + b * k) in moje for k in range(CIEL)):
                return True
    return False

def nacitaj(plocha):
    while True:
        try:
            r = int(input("Zadaj riadok: "))
            s = int(input("Zadaj stlpec: "))
        except ValueError:
            print("Musis zadat cele cislo!")
            continue
        if r < 1 or s < 1 or r > N or s > N:
            print("Si mimo hracej plochy, skus znova.")
        elif plocha[r - 1][s - 1] != " ":
            print("Policko je obsadene, skus znova.")
        else:
            return r - 1, s - 1

def hra():
    plocha = [[" "] * N for _ in range(N)]
    znak = "o"
    kresli(plocha)
    for _ in range(N * N):
        print("Na rade je hrac", znak)
        r, s = nacitaj(plocha)
        plocha[r][s] = znak
        kresli(plocha)
        if je_vitaz(plocha, znak):
            print("Koniec hry, vitazom je hrac", znak)
            return
        znak = "x" if znak == "o" else "o"
    print("Koniec hry, je to nerozhodne.")

print("PISKVORKY - spoj", CIEL, "znaky")
hra()
while input("Chcete odvetu? (a/n): ").strip().lower() == "a":
    hra()
print("Dovidenia")
