# Synthetic submission: turns by recursion, lines found in joined strings, coloured marks.
from random import randrange

BARVY = {"X": "\033[1;31mX\033[0m", "O": "\033[1;34mO\033[0m", " ": " "}


def show_state(state):
    print()
    for row in state:
        for cell in row:
            print(BARVY[cell], end=" ")
        print()
    for _ in state[0]:
        print("-", end=" ")
    print()
    print(*range(len(state[0])))


def strategy(state, symbol):
    # Pocitac neni vubec chytry, sloupec voli nahodne. Kdyz je plny,
    # hra se ho zepta znovu.
    return randrange(len(state[0]))


def all_lines(state):
    n = len(state)
    down = [["."] * (n - i) + row + ["."] * i for i, row in enumerate(state)]
    up = [["."] * i + row + ["."] * (n - i) for i, row in enumerate(state)]
    lines = state + list(zip(*state)) + list(zip(*down)) + list(zip(*up))
    return "|".join("".join(line) for line in lines)


def playable(state, col):
    return 0 <= col < len(state[0]) and state[0][col] == " "


def drop(state, col, symbol):
    for row in state[::-1]:
        if row[col] == " ":
            row[col] = symbol
            break


def ask(state):
    print("Na tahu je hrac")
    text = input(f"Do jakeho sloupce chces hrat? (do 0 do {len(state[0]) - 1})? ")
    try:
        col = int(text)
    except ValueError:
        col = len(state[0])
    if not playable(state, col):
        print("Tam to nejde, hrajes jeste jednou.")
        show_state(state)
        return ask(state)
    return col


def think(state):
    print("Na tahu je pocitac")
    col = strategy(state, "O")
    while not playable(state, col):
        col = strategy(state, "O")
    print("Pocitac hraje do sloupce cislo", col)
    return col


def turn(state, human):
    symbol = "X" if human else "O"
    drop(state, ask(state) if human else think(state), symbol)
    show_state(state)
    if symbol * 4 in all_lines(state):
        print("Vyhral jsi!" if human else "Tentokrat jsi nevyhral, pocitac byl lepsi.")
    elif " " not in state[0]:
        print("Game over")
    else:
        turn(state, not human)


def tictactoe(rows, cols, human_starts=True):
    turn([[" "] * cols for _ in range(rows)], human_starts)


if __name__ == "__main__":
    again = "a"
    while again == "a":
        tictactoe(6, 7)
        again = input("Dalsi hra? (a/n) ")
