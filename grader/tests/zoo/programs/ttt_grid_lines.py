# Tic Tac Toe, lab 5


def print_board(board):
    for i in range(3):
        print(" " + " | ".join(board[i]))
        if i < 2:
            print("---+---+---")


def check_winner(board, player):
    for i in range(3):
        if board[i][0] == board[i][1] == board[i][2] == player:
            return True
        if board[0][i] == board[1][i] == board[2][i] == player:
            return True
    if board[0][0] == board[1][1] == board[2][2] == player:
        return True
    if board[0][2] == board[1][1] == board[2][0] == player:
        return True
    return False


def main():
    board = [[" " for _ in range(3)] for _ in range(3)]
    player = "X"
    moves = 0
    print("Welcome to Tic Tac Toe!")
    print_board(board)
    while True:
        try:
            row, col = map(int, input(f"Player {player}, enter row and column (0-2): ").split())
        except ValueError:
            print("Please enter two numbers.")
            continue
        if row < 0 or row > 2 or col < 0 or col > 2:
            print("Out of range, try again.")
            continue
        if board[row][col] != " ":
            print("That spot is already taken.")
            continue
        board[row][col] = player
        moves += 1
        print_board(board)
        if check_winner(board, player):
            print(f"Congratulations, player {player} wins!")
            break
        if moves == 9:
            print("It's a tie!")
            break
        player = "O" if player == "X" else "X"


if __name__ == "__main__":
    main()
