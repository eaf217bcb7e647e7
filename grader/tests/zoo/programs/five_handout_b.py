# Synthetic submission, written from the generated handout alone.
import sys

PAINT = {"X": "\033[92mX\033[0m", "O": "\033[91mO\033[0m", ".": "."}
REFUSAL = "Sorry, pick another column."


def print_board(board):
    for row in board:
        print("".join(" " + PAINT[cell] + " " for cell in row))
    print("== " * len(board[0]))
    print("".join(f"{n + 1:2} " for n in range(len(board[0]))))


def open_columns(board):
    return [n for n, cell in enumerate(board[0], 1) if cell == "."]


def drop(board, column, mark):
    row = [line[column - 1] for line in board].count(".") - 1
    board[row][column - 1] = mark
    return row


def longest_line(board, column, mark):
    """The longest line that a mark dropped in this column would be in."""
    row = [line[column - 1] for line in board].count(".") - 1
    best = 1
    for down, right in (0, 1), (1, 0), (1, 1), (1, -1):
        length = 1
        for way in 1, -1:
            y, x = row + way * down, column - 1 + way * right
            while 0 <= y < len(board) and 0 <= x < len(board[0]) and board[y][x] == mark:
                length += 1
                y, x = y + way * down, x + way * right
        best = max(best, length)
    return best


# The computer ranks the open columns. Winning now comes first, then blocking
# the human's five, then not letting the human win on top of its own mark.
# After that it likes long lines (its own or blocked ones), then the middle.
def choose_column(board, mark):
    other = "X" if mark == "O" else "O"

    def rank(column):
        mine = longest_line(board, column, mark)
        theirs = longest_line(board, column, other)
        after = [list(row) for row in board]
        gift = drop(after, column, mark) > 0 and longest_line(after, column, other) >= 5
        middle = -abs(2 * column - 1 - len(board[0]))
        return mine >= 5, theirs >= 5, not gift, mine + theirs, middle

    return max(open_columns(board), key=rank)


def human_move(board):
    while True:
        print("Your turn")
        try:
            column = int(input(f"Drop into column (1-{len(board[0])}): "))
        except ValueError:
            column = 0
        except EOFError:
            sys.exit(2)
        if column in open_columns(board):
            return column
        print(REFUSAL, file=sys.stderr)
        print_board(board)


def computer_move(board):
    print("The computer's turn")
    while True:
        column = choose_column(board, "O")
        print("The computer drops into column", column)
        if column in open_columns(board):
            return column
        print(REFUSAL)


def play(height, width, human_first=True):
    board = [["."] * width for _ in range(height)]
    players = [(human_move, "X", "You win!"), (computer_move, "O", "You lose!")]
    if not human_first:
        players.reverse()
    for turn in range(height * width):
        move, mark, result = players[turn % 2]
        column = move(board)
        won = longest_line(board, column, mark) >= 5
        drop(board, column, mark)
        print_board(board)
        print("\n")
        if won:
            print(result)
            return
    print("A draw!")
