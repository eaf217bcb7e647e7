# my tic tac toe project
spots = ["1", "2", "3", "4", "5", "6", "7", "8", "9"]

def printBoard():
    print("")
    print("[" + spots[0] + "] [" + spots[1] + "] [" + spots[2] + "]")
    print("[" + spots[3] + "] [" + spots[4] + "] [" + spots[5] + "]")
    print("[" + spots[6] + "] [" + spots[7] + "] [" + spots[8] + "]")
    print("")

print("Hi welcome to tic tac toe!!")
rules = input("Do you need the rules? (y/n) ")
if rules == "y":
    print("Take turns typing the number of a spot. Get 3 in a row.")

letter = "X"
count = 0
gameOver = False
printBoard()
while gameOver == False:
    print("Its " + letter + "'s turn")
    try:
        pick = int(input("What spot do you want? "))
    except ValueError:
        print("Thats not a number silly")
        continue
    if pick < 1 or pick > 9:
        print("Thats not on the board")
        continue
    if spots[pick - 1] == "X" or spots[pick - 1] == "O":
        print("Somebody already went there")
        continue
    spots[pick - 1] = letter
    count = count + 1
    printBoard()

    # across
    if spots[0] == spots[1] == spots[2]:
        gameOver = True
    if spots[3] == spots[4] == spots[5]:
        gameOver = True
    if spots[6] == spots[7] == spots[8]:
        gameOver = True
    # down
    if spots[0] == spots[3] == spots[6]:
        gameOver = True
    if spots[1] == spots[4] == spots[7]:
        gameOver = True
    if spots[2] == spots[5] == spots[8]:
        gameOver = True
    # diagonal
    if spots[0] == spots[4] == spots[8] or spots[2] == spots[4] == spots[6]:
        gameOver = True

    if gameOver == True:
        print(letter + " won!!! Good job")
    elif count == 9:
        print("Cats game!")
        gameOver = True
    elif letter == "X":
        letter = "O"
    else:
        letter = "X"
