# Synthetic submission, written from the generated handout alone.
import random
import sys

COLOUR = {'X': '\033[36m', 'O': '\033[35m', '.': '\033[2m'}


def print_board(board):
    width = len(board[0])
    for row in board:
        print(''.join(f'{COLOUR[cell]}{cell:>2}\033[0m ' for cell in row))
    print('== ' * width)
    print(''.join(f'{n:2} ' for n in range(1, width + 1)))


def playable(board):
    return [n for n, cell in enumerate(board[0], 1) if cell == '.']


def dropped(board, column, mark):
    """Return a new board with the mark dropped, and whether it makes five."""
    new = [list(row) for row in board]
    x = column - 1
    y = max(r for r in range(len(new)) if new[r][x] == '.')
    new[y][x] = mark
    for dy, dx in (0, 1), (1, 0), (1, 1), (1, -1):
        cells = [(y + k * dy, x + k * dx) for k in range(-4, 5)]
        line = ''.join(new[r][c] for r, c in cells
                       if 0 <= r < len(new) and 0 <= c < len(new[0]))
        if mark * 5 in line:
            return new, True
    return new, False


def wins(board, mark):
    return [n for n in playable(board) if dropped(board, n, mark)[1]]


# The computer takes a win when it has one. Otherwise it picks at random among
# the columns that leave the human no win on the next move, which also makes it
# block. It plans no further than that.
def choose_column(board, mark):
    enemy = 'X' if mark == 'O' else 'O'
    safe = [n for n in playable(board)
            if not wins(dropped(board, n, mark)[0], enemy)]
    return random.choice(wins(board, mark) or safe or wins(board, enemy)
                         or playable(board))


def get_move(board, human):
    print('Your turn' if human else "The computer's turn")
    while True:
        if human:
            try:
                column = int(input(f'Drop into column (1-{len(board[0])}): '))
            except ValueError:
                column = 0
        else:
            column = choose_column(board, 'O')
            print(f'The computer drops into column {column}')
        if column in playable(board):
            return column
        print('Nope, pick a column that exists and has room.')
        if human:
            print_board(board)
            print('Your turn')


def play(height, width, human_first=True):
    board = [['.'] * width for _ in range(height)]
    human = human_first
    for turn in range(height * width):
        print('[debug] turn', turn + 1, file=sys.stderr)
        try:
            column = get_move(board, human)
        except EOFError:
            return
        board, won = dropped(board, column, 'X' if human else 'O')
        print()
        print_board(board)
        print()
        if won:
            print('You win!' if human else 'You lose!')
            return
        human = not human
    print('A draw!')
