"""TP2 : Puissance 4. Chaque colonne est une pile de jetons."""
LETTRES = "ABCDEF"
HAUTEUR = 5
JETONS = ["🔴", "🔵"]


def case(piles, c, h):
    if 0 <= c < len(piles) and 0 <= h < len(piles[c]):
        return piles[c][h]
    return "⚪"


def afficher(piles):
    print("\n" + "  ".join(LETTRES))
    for h in range(HAUTEUR - 1, -1, -1):
        print(" ".join(case(piles, c, h) for c in range(len(piles))))


def a_gagne(piles, jeton):
    for c in range(len(piles)):
        for h in range(HAUTEUR):
            for dc, dh in [(1, 0), (0, 1), (1, 1), (1, -1)]:
                if [case(piles, c + k * dc, h + k * dh) for k in range(4)] == [jeton] * 4:
                    return True
    return False


def demander_colonne(piles, nom):
    while True:
        saisie = input(f"{nom}, choisis ta colonne (A à F) : ").strip().upper()
        if len(saisie) != 1 or saisie not in LETTRES:
            print("Entrée invalide, il faut une lettre de A à F.")
        elif len(piles[LETTRES.index(saisie)]) >= HAUTEUR:
            print("Colonne pleine! Essaie encore.")
        else:
            return LETTRES.index(saisie)


def jouer():
    print("Bienvenue au Puissance 4!")
    noms = [input(f"Prénom du joueur {j} : ") for j in JETONS]
    piles = [[] for _ in LETTRES]
    actif = 0
    afficher(piles)
    while True:
        piles[demander_colonne(piles, noms[actif])].append(JETONS[actif])
        afficher(piles)
        if a_gagne(piles, JETONS[actif]):
            print(f"Bravo {noms[actif]}, tu remportes la partie!")
            break
        if all(len(p) == HAUTEUR for p in piles):
            print("Partie nulle!")
            break
        actif = 1 - actif
    input("Appuie sur Entrée pour quitter...")


if __name__ == "__main__":
    jouer()
