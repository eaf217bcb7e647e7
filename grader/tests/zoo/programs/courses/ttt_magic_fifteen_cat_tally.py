# Tic-Tac-Toe using the magic square trick from lecture:
# three spots are in a line exactly when their values add up to 15
from itertools import combinations

MAGIC = {1: 2, 2: 7, 3: 6, 4: 9, 5: 5, 6: 1, 7: 4, 8: 3, 9: 8}


def print_board(owned):
    cells = []
    for spot in range(1, 10):
        if spot in owned["X"]:
            cells.append("X")
        elif spot in owned["O"]:
            cells.append("O")
        else:
            cells.append(str(spot))
    print("\n {} | {} | {}\n---+---+---\n {} | {} | {}\n---+---+---\n {} | {} | {}\n".format(*cells))


def got_fifteen(spots):
    return any(sum(MAGIC[s] for s in trio) == 15 for trio in combinations(spots, 3))


def get_spot(player, owned):
    while True:
        try:
            spot = int(input(f"Go ahead {player}, grab a spot: "))
        except ValueError:
            print("Oops! That's not a number.")
            continue
        if spot not in MAGIC:
            print("Oops! Spots go from 1 to 9.")
        elif spot in owned["X"] or spot in owned["O"]:
            print("Oops! That spot's spoken for.")
        else:
            return spot


def play_round():
    owned = {"X": [], "O": []}
    print_board(owned)
    for turn in range(9):
        player = "XO"[turn % 2]
        owned[player].append(get_spot(player, owned))
        print_board(owned)
        if got_fifteen(owned[player]):
            print(f"Tic-tac-toe! {player} wins this round.")
            return player
    print("Meow! Cat's game.")
    return "Cat"


tally = {"X": 0, "O": 0, "Cat": 0}
while True:
    print("1) Play a round\n2) Quit")
    choice = input("Select an option: ").strip()
    if choice == "1":
        tally[play_round()] += 1
        print("Tally -> X: {X}  O: {O}  Cat: {Cat}".format(**tally))
    elif choice == "2":
        print("See ya!")
        break
    else:
        print("That's not on the menu.")
