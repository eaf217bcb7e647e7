# Connect 4 - based on a video tutorial, but with lists instead of numpy
ROW_COUNT = 6
COLUMN_COUNT = 7

def create_board():
    return [[0] * COLUMN_COUNT for _ in range(ROW_COUNT)]

def is_valid_location(board, col):
    return 0 <= col < COLUMN_COUNT and board[ROW_COUNT-1][col] == 0

def get_next_open_row(board, col):
    for r in range(ROW_COUNT):
        if board[r][col] == 0:
            return r

def print_board(board):
    # flip it so row 0 is at the bottom
    for row in reversed(board):
        print(row)
    print()

def winning_move(board, piece):
    # Check horizontal locations
    for c in range(COLUMN_COUNT-3):
        for r in range(ROW_COUNT):
            if all(board[r][c+i] == piece for i in range(4)):
                return True
    # Check vertical locations
    for c in range(COLUMN_COUNT):
        for r in range(ROW_COUNT-3):
            if all(board[r+i][c] == piece for i in range(4)):
                return True
    # Check positively sloped diagonals
    for c in range(COLUMN_COUNT-3):
        for r in range(ROW_COUNT-3):
            if all(board[r+i][c+i] == piece for i in range(4)):
                return True
    # Check negatively sloped diagonals
    for c in range(COLUMN_COUNT-3):
        for r in range(3, ROW_COUNT):
            if all(board[r-i][c+i] == piece for i in range(4)):
                return True
    return False

board = create_board()
print_board(board)
game_over = False
turn = 0

while not game_over:
    piece = turn + 1
    try:
        col = int(input("Player " + str(piece) + " Make your Selection (0-6):"))
    except ValueError:
        print("Numbers only please")
        continue
    if not is_valid_location(board, col):
        print("Can't go there, sorry!")
        continue
    board[get_next_open_row(board, col)][col] = piece
    print_board(board)
    if winning_move(board, piece):
        print("PLAYER " + str(piece) + " Wins!!!! Congrats!!!")
        game_over = True
    elif 0 not in board[ROW_COUNT-1]:
        print("Tie game, nobody wins")
        game_over = True
    turn = (turn + 1) % 2
