import random

game = [["-", "-", "-"], ["-", "-", "-"], ["-", "-", "-"]]


def show():
    for row in game:
        print(row)
    print()


def won(mark):
    lines = game + [list(column) for column in zip(*game)]
    lines.append([game[i][i] for i in range(3)])
    lines.append([game[i][2 - i] for i in range(3)])
    return [mark, mark, mark] in lines


def free_places():
    return [(r, c) for r in range(3) for c in range(3) if game[r][c] == "-"]


def ask():
    while True:
        parts = input("Where do you want to play (row,col)? ").split(",")
        if len(parts) == 2 and parts[0].strip().isdecimal() and parts[1].strip().isdecimal():
            place = (int(parts[0]) - 1, int(parts[1]) - 1)
            if place in free_places():
                return place
        print("You can't play there")


show()
while True:
    r, c = ask()
    game[r][c] = "X"
    show()
    if won("X"):
        print("You won, well done")
        break
    if len(free_places()) == 0:
        print("Game over, it is a draw")
        break
    r, c = random.choice(free_places())
    game[r][c] = "O"
    print("Computer chose " + str(r + 1) + "," + str(c + 1))
    show()
    if won("O"):
        print("The computer won")
        break
