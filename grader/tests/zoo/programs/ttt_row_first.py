SIZE = 3
grid = [["_"] * SIZE for i in range(SIZE)]


def display():
    print()
    print("  1 2 3")
    for i in range(SIZE):
        print(i + 1, " ".join(grid[i]))
    print()


def get_number(what):
    answer = input("Enter the " + what + ": ").strip()
    while answer not in ("1", "2", "3"):
        print("The " + what + " must be 1, 2 or 3.")
        answer = input("Enter the " + what + ": ").strip()
    return int(answer) - 1


def three_in_a_row(row, col):
    symbol = grid[row][col]
    across = all(grid[row][i] == symbol for i in range(SIZE))
    down = all(grid[i][col] == symbol for i in range(SIZE))
    falling = all(grid[i][i] == symbol for i in range(SIZE))
    rising = all(grid[SIZE - 1 - i][i] == symbol for i in range(SIZE))
    return across or down or falling or rising


player = 1
filled = 0
display()
while True:
    print("Player " + str(player) + "'s turn")
    row = get_number("row")
    col = get_number("column")
    if grid[row][col] != "_":
        print("That square is occupied.")
        continue
    grid[row][col] = "X" if player == 1 else "O"
    filled = filled + 1
    display()
    if three_in_a_row(row, col):
        print("Player " + str(player) + " won the game!")
        break
    if filled == SIZE * SIZE:
        print("The game ended in a draw.")
        break
    player = 3 - player
