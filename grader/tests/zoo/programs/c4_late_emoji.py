# Synthetic submission: English words, emoji discs and sets of coordinates.
import random

DISC = {"X": "\N{LARGE RED CIRCLE}", "O": "\N{LARGE BLUE CIRCLE}", " ": "\N{MEDIUM WHITE CIRCLE}"}


def show_state(state):
    for row in state:
        print(" ".join(DISC[cell] for cell in row))
    print(" ".join(str(c).ljust(2) for c in range(len(state[0]))))


def stones(state, symbol):
    return {(r, c) for r, row in enumerate(state) for c, cell in enumerate(row) if cell == symbol}


def connects(own, r, c):
    for dr, dc in (0, 1), (1, 0), (1, 1), (1, -1):
        run = 0
        for k in range(-3, 4):
            run = run + 1 if k == 0 or (r + k * dr, c + k * dc) in own else 0
            if run == 4:
                return True
    return False


def gaps(state):
    return [column.count(" ") for column in zip(*state)]


def playout(mine, theirs, left, col):
    sides, left = [set(mine), set(theirs)], left[:]
    for ply in range(6):
        left[col] -= 1
        if connects(sides[ply % 2], left[col], col):
            return (-1) ** ply / (ply + 1) ** 2
        sides[ply % 2].add((left[col], col))
        if not any(left):
            break
        col = random.choice([c for c, n in enumerate(left) if n])
    return 0


def strategy(state, symbol):
    # Monte Carlo: the computer plays a few short random games from every
    # column and picks the best one. Quick wins count most, so it never
    # misses a win in one move, but it often forgets to block.
    mine, theirs = stones(state, symbol), stones(state, "XO".replace(symbol, ""))
    left = gaps(state)
    tries = max(1, 30 // len(left))
    options = [c for c, n in enumerate(left) if n]
    return max(options, key=lambda c: sum(playout(mine, theirs, left, c) for _ in range(tries)))


def tictactoe(rows, cols, human_starts=True):
    state = [[" "] * cols for _ in range(rows)]
    order = ["X", "O"] if human_starts else ["O", "X"]
    while any(gaps(state)):
        symbol = order[0]
        if symbol == "X":
            print("Your turn, pick a column:")
            answer = input("> ").strip()
        else:
            answer = str(strategy(state, symbol))
        if not answer.isdigit() or int(answer) >= cols or gaps(state)[int(answer)] == 0:
            print("You can't play there.")
            continue
        col = int(answer)
        row = gaps(state)[col] - 1
        state[row][col] = symbol
        if symbol == "O":
            print(f"Computer drops a disc into column {col}.")
        show_state(state)
        if connects(stones(state, symbol), row, col):
            print("Game over -", "you win!" if symbol == "X" else "the computer wins!")
            return
        order.reverse()
    print("Game over - it's a tie.")


def main():
    while True:
        tictactoe(int(input("Rows: ")), int(input("Columns: ")))
        if input("Play again? [y/n] ") != "y":
            break


if __name__ == "__main__":
    main()
