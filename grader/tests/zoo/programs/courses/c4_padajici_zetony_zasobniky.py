# Čtyři v řadě proti počítači, každý sloupec je zásobník
import random

SIRKA = 7
VYSKA = 6
sloupce = [[] for _ in range(SIRKA)]


def zeton(x, y):
    if 0 <= x < SIRKA and 0 <= y < len(sloupce[x]):
        return sloupce[x][y]
    return "_"


def vykresli():
    for y in reversed(range(VYSKA)):
        print(" ".join(zeton(x, y) for x in range(SIRKA)))
    print(" ".join(str(x + 1) for x in range(SIRKA)))
    print()


def ma_ctverici(znak):
    for x in range(SIRKA):
        for y in range(VYSKA):
            for dx, dy in (1, 0), (0, 1), (1, 1), (1, -1):
                if all(zeton(x + i * dx, y + i * dy) == znak for i in range(4)):
                    return True
    return False


def tah_hrace():
    while True:
        try:
            x = int(input("Kam hodíš žeton? ")) - 1
        except ValueError:
            print("To není číslo.")
            continue
        if x not in range(SIRKA):
            print("Takový sloupec tu nemáme.")
        elif len(sloupce[x]) == VYSKA:
            print("Sem už se nic nevejde.")
        else:
            return x


def tah_pocitace():
    volne = [x for x in range(SIRKA) if len(sloupce[x]) < VYSKA]
    x = random.choice(volne)
    print(f"Házím do {x + 1}. sloupce.")
    return x


print("Ty máš x, já mám o.")
hraje_clovek = input("Chceš začínat? [a/n] ").strip().lower() != "n"
vykresli()
while True:
    if hraje_clovek:
        sloupce[tah_hrace()].append("x")
    else:
        sloupce[tah_pocitace()].append("o")
    vykresli()
    if ma_ctverici("x"):
        print("Vyhrál jsi, gratuluji!")
        break
    if ma_ctverici("o"):
        print("Vyhrál jsem já. Snad příště.")
        break
    if all(len(s) >= VYSKA for s in sloupce):
        print("Plno, je to remíza.")
        break
    hraje_clovek = not hraje_clovek
