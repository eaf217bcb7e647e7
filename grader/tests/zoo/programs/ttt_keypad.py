import random

WINS = [(7, 8, 9), (4, 5, 6), (1, 2, 3), (7, 4, 1), (8, 5, 2), (9, 6, 3), (7, 5, 3), (9, 5, 1)]


def drawBoard(b):
    print(b[7] + '|' + b[8] + '|' + b[9])
    print('-+-+-')
    print(b[4] + '|' + b[5] + '|' + b[6])
    print('-+-+-')
    print(b[1] + '|' + b[2] + '|' + b[3])


def isWinner(b, letter):
    for x, y, z in WINS:
        if b[x] == letter and b[y] == letter and b[z] == letter:
            return True
    return False


def freeKeys(b):
    return [key for key in range(1, 10) if b[key] == ' ']


def playerMove(b):
    while True:
        print('Press a key on the number pad (1-9)')
        key = input().strip()
        if key in [str(k) for k in freeKeys(b)]:
            return int(key)
        print('That key is no good.')


def computerMove(b):
    for key in freeKeys(b):
        copy = b[:]
        copy[key] = 'O'
        if isWinner(copy, 'O'):
            return key
    return random.choice(freeKeys(b))


board = [' '] * 10  # index 0 is not used
print('TIC TAC TOE')
result = ''
while result == '':
    drawBoard(board)
    board[playerMove(board)] = 'X'
    if isWinner(board, 'X'):
        result = 'Hooray, you win!'
    elif freeKeys(board) == []:
        result = 'The game is a tie.'
    else:
        key = computerMove(board)
        print('The computer presses', key)
        board[key] = 'O'
        if isWinner(board, 'O'):
            result = 'Sorry, you lose.'
drawBoard(board)
print(result)
