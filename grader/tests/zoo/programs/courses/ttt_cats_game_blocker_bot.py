# Lab 9 - Tic Tac Toe
# The computer wins if it can, blocks if it has to, else center/corner/side.

WINS = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6],
        [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]]


def printBoard(board):
    print()
    for i in (0, 3, 6):
        print("[" + board[i] + "][" + board[i + 1] + "][" + board[i + 2] + "]")
    print()


def isWinner(board, letter):
    for a, b, c in WINS:
        if board[a] == letter and board[b] == letter and board[c] == letter:
            return True
    return False


def getUserSpot(board):
    while True:
        try:
            spot = int(input("What spot do you want? "))
        except ValueError:
            print("Numbers only please.")
            continue
        if spot < 1 or spot > 9:
            print("Spots go from 1 to 9.")
        elif board[spot - 1] in "XO":
            print("Oops, someone's already there.")
        else:
            return spot - 1


def getBotSpot(board, bot, user):
    openSpots = [i for i in [4, 0, 2, 6, 8, 1, 3, 5, 7] if board[i] not in "XO"]
    for letter in [bot, user]:
        for i in openSpots:
            copy = board[:]
            copy[i] = letter
            if isWinner(copy, letter):
                return i
    return openSpots[0]


def main():
    board = list("123456789")
    user = ""
    while user != "X" and user != "O":
        user = input("X always starts. Want to be X or O? ").strip().upper()
    bot = "O" if user == "X" else "X"
    turn = "X"
    result = "Cat's game!"
    printBoard(board)
    for count in range(9):
        if turn == user:
            board[getUserSpot(board)] = user
        else:
            spot = getBotSpot(board, bot, user)
            print("I'll take spot", spot + 1)
            board[spot] = bot
        printBoard(board)
        if isWinner(board, turn):
            result = "You beat me!" if turn == user else "I win! Good game."
            break
        turn = "O" if turn == "X" else "X"
    print(result)


main()
