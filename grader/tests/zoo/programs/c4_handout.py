# Synthetic submission, written from the generated handout alone.
import random
import sys

PAINT = {'X': '\033[31mX\033[0m', 'O': '\033[33mO\033[0m', ' ': ' '}


def show_state(state):
    # Empty rows are skipped. Cells stay narrow, over the last digits.
    for row in state:
        if row.count(' ') < len(row):
            print(' '.join(PAINT[cell] for cell in row))
    cols = len(state[0])
    print('- ' * cols)
    print(' '.join(str(c % 10) for c in range(cols)))


def other(symbol):
    return 'O' if symbol == 'X' else 'X'


def free_columns(state):
    return [c for c in range(len(state[0])) if state[0][c] == ' ']


def landing_row(state, col):
    row = len(state) - 1
    while state[row][col] != ' ':
        row -= 1
    return row


def would_win(state, col, symbol):
    row = landing_row(state, col)
    for dr, dc in (0, 1), (1, 0), (1, 1), (1, -1):
        count = 1
        for sign in 1, -1:
            r, c = row + sign * dr, col + sign * dc
            while (0 <= r < len(state) and 0 <= c < len(state[0])
                   and state[r][c] == symbol):
                count += 1
                r, c = r + sign * dr, c + sign * dc
        if count >= 4:
            return True
    return False


def winning_columns(state, symbol):
    return [c for c in free_columns(state) if would_win(state, c, symbol)]


# Strategy: the computer wins at once if it can, and otherwise blocks the
# human's win. Failing that, it plays near the middle, in a column after which
# the human cannot win at once. It looks no further, so a double threat beats it.
def strategy(state, symbol):
    for mark in symbol, other(symbol):
        urgent = winning_columns(state, mark)
        if urgent:
            return urgent[0]
    safe = []
    for col in free_columns(state):
        trial = [row[:] for row in state]
        trial[landing_row(trial, col)][col] = symbol
        if not winning_columns(trial, other(symbol)):
            safe.append(col)
    middle = (len(state[0]) - 1) / 2
    return min(safe or free_columns(state),
               key=lambda c: abs(c - middle) + 2 * random.random())


def human_move(state):
    prompt = f'Do jakeho sloupce chces hrat? (od 0 do {len(state[0]) - 1})? '
    while True:
        print('Na tahu je hrac')
        try:
            col = int(input(prompt))
        except ValueError:
            col = None
        if col in free_columns(state):
            return col
        # No message, just the board and the turn line again.
        show_state(state)


def computer_move(state, symbol):
    print('Na tahu je pocitac')
    while True:
        col = strategy(state, symbol)
        print('Pocitac hraje do sloupce cislo', col)
        if col in free_columns(state):
            return col


def tictactoe(rows, cols, human_starts=True):
    state = [[' '] * cols for _ in range(rows)]
    print(f'[debug] hra {rows}x{cols}', file=sys.stderr)
    human = human_starts
    symbol = 'X'  # whoever starts plays X
    while free_columns(state):
        try:
            col = human_move(state) if human else computer_move(state, symbol)
        except EOFError:
            return
        won = would_win(state, col, symbol)
        state[landing_row(state, col)][col] = symbol
        show_state(state)
        if won:
            print('Vyhral jsi!' if human else 'Tentokrat vyhral pocitac.')
            return
        human, symbol = not human, other(symbol)
    print('Deska je plna, nikdo nevyhral.')
