from random import randint

field = [0] * 9  # 1 is the user, -1 the computer
SIGNS = {0: " ", 1: "X", -1: "O"}


def print_field():
    print("-------------")
    for start in (0, 3, 6):
        print("|", " | ".join(SIGNS[x] for x in field[start:start + 3]), "|")
        print("-------------")


def sums():
    rows = [sum(field[i:i + 3]) for i in (0, 3, 6)]
    columns = [sum(field[i::3]) for i in (0, 1, 2)]
    return rows + columns + [sum(field[0::4]), sum(field[2:7:2])]


def user_turn():
    while True:
        row = input("Row (0, 1 or 2): ")
        column = input("Column (0, 1 or 2): ")
        try:
            row, column = int(row), int(column)
        except ValueError:
            print("Numbers only, please.")
            continue
        if 0 <= row <= 2 and 0 <= column <= 2 and field[3 * row + column] == 0:
            field[3 * row + column] = 1
            return
        print("Invalid position.")


def computer_turn():
    place = randint(0, 8)
    while field[place] != 0:
        place = randint(0, 8)
    field[place] = -1
    print("Computer: row", place // 3, "column", place % 3)


print_field()
for turn in range(9):
    if turn % 2 == 0:
        user_turn()
    else:
        computer_turn()
    print_field()
    if 3 in sums():
        print("You won!")
        break
    if -3 in sums():
        print("You lost!")
        break
else:
    print("Draw!")
