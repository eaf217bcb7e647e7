# Kółko i krzyżyk, pola jak w szachach (np. b2)

LINIE = [
    ("a1", "b1", "c1"), ("a2", "b2", "c2"), ("a3", "b3", "c3"),
    ("a1", "a2", "a3"), ("b1", "b2", "b3"), ("c1", "c2", "c3"),
    ("a1", "b2", "c3"), ("a3", "b2", "c1"),
]
NAZWY = {"O": "kółko", "X": "krzyżyk"}


def wypisz(pola):
    print("  ┌───┬───┬───┐")
    for w in "321":
        print(w + " │ " + " │ ".join(pola[k + w] for k in "abc") + " │")
        if w != "1":
            print("  ├───┼───┼───┤")
    print("  └───┴───┴───┘")
    print("    a   b   c")


def jest_trojka(pola):
    for p, q, r in LINIE:
        if pola[p] == pola[q] == pola[r] != " ":
            return True
    return False


def pobierz_ruch(pola, znak):
    while True:
        pole = input(f"Ruch ma {NAZWY[znak]} ({znak}). Podaj pole, np. b2: ").strip().lower()
        if pole not in pola:
            print("Nie ma takiego pola.")
        elif pola[pole] != " ":
            print("To pole jest już zajęte.")
        else:
            return pole


def main():
    pola = {k + w: " " for k in "abc" for w in "123"}
    znak, drugi = "O", "X"
    wypisz(pola)
    while not jest_trojka(pola) and " " in pola.values():
        pola[pobierz_ruch(pola, znak)] = znak
        wypisz(pola)
        znak, drugi = drugi, znak
    if jest_trojka(pola):
        print(f"Zwycięża {NAZWY[drugi]} ({drugi})! Gratulacje.")
    else:
        print("Remis, nikt nie wygrał.")
    input("Naciśnij Enter, aby zakończyć...")


main()
