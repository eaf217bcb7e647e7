# Treblecross: both players write X, and whoever completes XXX wins.
LENGTH = 12
cells = ["."] * LENGTH


def print_cells():
    print("".join(str(n).rjust(3) for n in range(1, LENGTH + 1)))
    print("".join(cell.rjust(3) for cell in cells))


current = 1
print_cells()
while True:
    answer = input("Player " + str(current) + ", pick a cell: ").strip()
    if not answer.isdecimal() or not 1 <= int(answer) <= LENGTH:
        print("There is no such cell.")
    elif cells[int(answer) - 1] == "X":
        print("That cell is already crossed.")
    else:
        cells[int(answer) - 1] = "X"
        print_cells()
        if "XXX" in "".join(cells):
            break
        current = 2 if current == 1 else 1
print("Player " + str(current) + " wins!")
