# Štyri v rade - hra proti počítaču
import random

VYSKA, SIRKA = 6, 7
pole = [['.'] * SIRKA for i in range(VYSKA)]

def vypis():
    print()
    for riadok in pole:
        print(*riadok)
    print('=' * (2 * SIRKA - 1))
    print(*range(1, SIRKA + 1))

def vhod(s, znak):
    r = VYSKA - 1
    while r > 0 and pole[r][s] != '.':
        r -= 1
    pole[r][s] = znak
    return r

def vyhral(r, s, znak):
    for dr, ds in (0, 1), (1, 0), (1, 1), (1, -1):
        pocet = 1
        for smer in 1, -1:
            y, x = r + dr * smer, s + ds * smer
            while 0 <= y < VYSKA and 0 <= x < SIRKA and pole[y][x] == znak:
                pocet += 1
                y, x = y + dr * smer, x + ds * smer
        if pocet >= 4:
            return True
    return False

def tah_hraca():
    while True:
        try:
            s = int(input('Do ktorého stĺpca hodíš žetón? ')) - 1
        except ValueError:
            print('To nie je číslo.')
            continue
        if s < 0 or s >= SIRKA:
            print('Taký stĺpec neexistuje.')
        elif pole[0][s] != '.':
            print('Tento stĺpec je už plný.')
        else:
            return s

def tah_pocitaca():
    volne = [s for s in range(SIRKA) if pole[0][s] == '.']
    s = random.choice(volne)
    print(f'Počítač hádže do {s + 1}. stĺpca.')
    return s

print('ŠTYRI V RADE')
print('Ty máš X, počítač má O. Hádžem mincou...')
na_tahu = random.choice('XO')
print('Začínaš ty.' if na_tahu == 'X' else 'Začína počítač.')
vypis()
for tah in range(VYSKA * SIRKA):
    s = tah_hraca() if na_tahu == 'X' else tah_pocitaca()
    r = vhod(s, na_tahu)
    vypis()
    if vyhral(r, s, na_tahu):
        print('Vyhral si, gratulujem!' if na_tahu == 'X' else 'Prehral si, vyhral počítač.')
        break
    na_tahu = 'O' if na_tahu == 'X' else 'X'
else:
    print('Remíza, hracie pole je plné.')
