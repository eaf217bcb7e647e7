def show(board: list[list[str]]) -> None:
    print(" " + " ".join(str(col + 1) for col in range(len(board[0]))))
    for row in board:
        print("|" + "|".join(row) + "|")
    print("+" + "-+" * len(board[0]))


def has_won(board: list[list[str]], mark: str) -> bool:
    cells = {(r, c) for r, row in enumerate(board) for c, it in enumerate(row) if it == mark}
    return any(
        all((r + k * dr, c + k * dc) in cells for k in range(4))
        for r, c in cells
        for dr, dc in [(0, 1), (1, 0), (1, 1), (1, -1)]
    )


def ask_size(prompt: str) -> int:
    while True:
        text = input(prompt)
        if text.isdigit() and 4 <= int(text) <= 7:
            return int(text)
        print("Type a number from 4 to 7.")


def ask_name(prompt: str) -> str:
    name = input(prompt)
    while not name:
        print("Everyone has a name.")
        name = input(prompt)
    return name


def ask_move(board: list[list[str]], name: str) -> int | None:
    while True:
        text = input(f"{name}, your column: ")
        if text == "0":
            return None
        if text.isdigit() and 1 <= int(text) <= len(board[0]) and board[0][int(text) - 1] == ".":
            return int(text) - 1
        print("Not there.")
        input("Press Enter. ")


def play(board: list[list[str]], names: list[str]) -> bool:
    """Return whether the game was played to its end."""
    show(board)
    moves = 0
    while True:
        name, mark = names[moves % 2], "XO"[moves % 2]
        col = ask_move(board, name)
        if col is None:
            print(f"{name} gives up.")
            return False
        next(row for row in reversed(board) if row[col] == ".")[col] = mark
        moves += 1
        show(board)
        if has_won(board, mark):
            print(f"{name} wins!")
            return True
        if moves == len(board) * len(board[0]):
            print("A draw.")
            return True


def main() -> None:
    print("=== Four in a row ===")
    print("1) Play")
    print("2) Play anyway")
    while input("Your choice: ") not in ("1", "2"):
        print("No such entry.")
    names = [ask_name("First name: "), ask_name("Second name: ")]
    while True:
        rows = ask_size("Rows: ")
        cols = ask_size("Columns: ")
        board = [["."] * cols for _ in range(rows)]
        if not play(board, names) or input("Play again? (y/n) ") != "y":
            break
    print("Goodbye.")


if __name__ == "__main__":
    main()
