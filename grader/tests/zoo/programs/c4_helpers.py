import os
import random
import sys
import time


def has_won(board, mark):
    rows, cols = len(board), len(board[0])
    for row in range(rows):
        for col in range(cols):
            for down, right in [(0, 1), (1, 0), (1, 1), (-1, 1)]:
                cells = [(row + k * down, col + k * right) for k in range(4)]
                if all(0 <= r < rows and c < cols and board[r][c] == mark for r, c in cells):
                    return True
    return False


def is_full(board):
    return 0 not in board[0]


def is_valid(board, col):
    return 1 <= col <= len(board[0]) and board[0][col - 1] == 0


def make_move(board, col, mark):
    row = len(board) - 1
    while board[row][col - 1]:
        row -= 1
    board[row][col - 1] = mark


os.system("cls" if os.name == "nt" else "clear")
height, width, turn = int(sys.argv[1]), int(sys.argv[2]), 1 if sys.argv[3] == "h" else 2
grid = [[0] * width for _ in range(height)]
while True:
    free = [str(number) for number in range(1, width + 1) if grid[0][number - 1] == 0]
    if turn == 1:
        print("Column: ", end="", flush=True)
        typed = sys.stdin.readline()
        if not typed:
            quit()
        if typed.strip() not in free:
            print("No.")
            continue
    else:
        time.sleep(1)
        typed = random.choice(free)
        print("I play", typed)
    make_move(grid, int(typed), turn)
    for line in grid:
        print(" ".join(".XO"[cell] for cell in line))
    if has_won(grid, turn):
        print("You win!" if turn == 1 else "I win!")
        sys.exit()
    if is_full(grid):
        print("A draw.")
        exit()
    turn = 3 - turn
