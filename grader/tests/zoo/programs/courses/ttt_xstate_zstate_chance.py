# Tic Tac Toe mini project
def printBoard(xState, zState):
    v = []
    for i in range(9):
        v.append('X' if xState[i] else ('O' if zState[i] else i))
    print(f"{v[0]} | {v[1]} | {v[2]} ")
    print("--|---|---")
    print(f"{v[3]} | {v[4]} | {v[5]} ")
    print("--|---|---")
    print(f"{v[6]} | {v[7]} | {v[8]} ")

def checkWin(xState, zState):
    wins = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]]
    for win in wins:
        if(xState[win[0]] + xState[win[1]] + xState[win[2]] == 3):
            return 1
        if(zState[win[0]] + zState[win[1]] + zState[win[2]] == 3):
            return 0
    return -1

if __name__ == "__main__":
    xState = [0, 0, 0, 0, 0, 0, 0, 0, 0]
    zState = [0, 0, 0, 0, 0, 0, 0, 0, 0]
    turn = 1  # 1 for X and 0 for O
    print("Welcome to Tic Tac Toe")
    printBoard(xState, zState)
    while(True):
        print("X's Chance" if turn == 1 else "O's Chance")
        try:
            value = int(input("Please enter a value: "))
        except ValueError:
            print("Enter number only")
            continue
        if(value < 0 or value > 8):
            print("Value should be in between 0 to 8")
            continue
        if(xState[value] == 1 or zState[value] == 1):
            print("This place is already occupied")
            continue
        if(turn == 1):
            xState[value] = 1
        else:
            zState[value] = 1
        printBoard(xState, zState)
        cwin = checkWin(xState, zState)
        if(cwin != -1):
            print("X Won the match" if cwin == 1 else "O Won the match")
            break
        if(sum(xState) + sum(zState) == 9):
            print("Match tied")
            break
        turn = 1 - turn
    print("Match over")
