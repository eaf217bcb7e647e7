# Project 3: Connect Four
# I used ANSI colors so it looks like the real blue plastic one
ROWS = 6
COLS = 7
BLUE = "\033[34m"
RED = "\033[91m"
YELLOW = "\033[93m"
RESET = "\033[0m"
PIECES = {0: " ", 1: RED + "●" + RESET, 2: YELLOW + "●" + RESET}


def show(board):
    bar = BLUE + "║" + RESET
    print()
    print("   " + "   ".join(str(c + 1) for c in range(COLS)))
    for r in range(ROWS):
        print(" " + bar + bar.join(" " + PIECES[p] + " " for p in board[r]) + bar)
        if r < ROWS - 1:
            print(BLUE + " ╠" + "╬".join(["═══"] * COLS) + "╣" + RESET)
    print(BLUE + " ╠" + "╩".join(["═══"] * COLS) + "╣" + RESET)
    print(BLUE + "═╩═" + " " * 25 + "═╩═" + RESET)


def has_won(board, p):
    for r in range(ROWS):
        for c in range(COLS):
            for dr, dc in [(0, 1), (1, 0), (1, 1), (-1, 1)]:
                if 0 <= r + 3 * dr < ROWS and c + 3 * dc < COLS:
                    if all(board[r + i * dr][c + i * dc] == p for i in range(4)):
                        return True
    return False


def get_column(board, name):
    while True:
        try:
            col = int(input(name + ", drop your checker (1-7): ")) - 1
        except ValueError:
            print("Numbers only, please!")
            continue
        if col < 0 or col >= COLS:
            print("You missed the rack! Try again.")
        elif board[0][col] != 0:
            print("That slot is filled to the top. Try again.")
        else:
            return col


def main():
    print("~*~*~*~ CONNECT FOUR ~*~*~*~")
    names = {1: input("Who is playing red? ") or "Red",
             2: input("Who is playing yellow? ") or "Yellow"}
    board = [[0] * COLS for _ in range(ROWS)]
    player = 1
    show(board)
    for turn in range(ROWS * COLS):
        col = get_column(board, PIECES[player] + " " + names[player])
        row = ROWS - 1
        while board[row][col] != 0:
            row -= 1
        board[row][col] = player
        show(board)
        if has_won(board, player):
            print("★ " + names[player] + " wins in " + str(turn + 1) + " moves! ★")
            return
        player = 3 - player
    print("The rack is full. It's a tie!")


main()
