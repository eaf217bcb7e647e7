# Tic-Tac-Toe (classes unit). Keeps standings between rounds.
class Board:
    def __init__(self):
        self.cells = [["_"] * 3 for _ in range(3)]

    def __str__(self):
        text = "\n       col 0  col 1  col 2\n"
        for i, row in enumerate(self.cells):
            text += f"row {i}  " + "  ".join(f"[ {c} ]" for c in row) + "\n"
        return text

    def is_winner(self, mark):
        g = self.cells
        lines = g + [list(col) for col in zip(*g)]
        lines.append([g[i][i] for i in range(3)])
        lines.append([g[i][2 - i] for i in range(3)])
        return [mark] * 3 in lines

    def is_full(self):
        return all("_" not in row for row in self.cells)


def take_turn(board, mark):
    while True:
        try:
            row, col = [int(x) for x in input(f"{mark}'s turn. Enter row,col: ").split(",")]
        except ValueError:
            print("Oops! Type two numbers with a comma, like 0,2")
            continue
        if not (0 <= row <= 2 and 0 <= col <= 2):
            print("Oops! That's off the board.")
        elif board.cells[row][col] != "_":
            print("Oops! Somebody already went there.")
        else:
            board.cells[row][col] = mark
            return


def play_round():
    board = Board()
    mark = "X"
    print(board)
    while True:
        take_turn(board, mark)
        print(board)
        if board.is_winner(mark):
            print(f"Three in a row! {mark} is the winner!")
            return mark
        if board.is_full():
            print("Cat's game! =^.^=")
            return "Cat"
        mark = "O" if mark == "X" else "X"


standings = {"X": 0, "O": 0, "Cat": 0}
print("Welcome to Tic-Tac-Toe!")
again = "y"
while again.startswith("y"):
    standings[play_round()] += 1
    print("+---- STANDINGS ----+")
    for who, count in standings.items():
        print(f"| {who:.<14}{count:.>3} |")
    print("+-------------------+")
    again = input("Rematch? (yes/no): ").strip().lower()
print("Thanks for playing!")
