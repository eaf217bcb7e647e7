# AIM: To write a menu driven program for Connect Five game
R = 7
C = 8

def display(b):
    print()
    for j in range(C):
        print(j+1, end="\t")
    print()
    for i in range(R):
        for j in range(C):
            print(b[i][j], end="\t")
        print()

def check(b, i, j):
    p = b[i][j]*5
    hor = "".join(b[i])
    ver = d1 = d2 = ""
    for k in range(R):
        ver += b[k][j]
        if 0 <= j-i+k < C:
            d1 += b[k][j-i+k]
        if 0 <= j+i-k < C:
            d2 += b[k][j+i-k]
    return p in hor or p in ver or p in d1 or p in d2

def game():
    b = [["-" for j in range(C)] for i in range(R)]
    coin = {1: "X", 2: "O"}
    pl = 1
    count = 0
    display(b)
    while True:
        print("Chance of Player", pl, "(" + coin[pl] + ")")
        try:
            j = int(input("Enter the column no. :- ")) - 1
        except ValueError:
            print("Kindly enter integer value only")
            continue
        if j not in range(C):
            print("Wrong column no.!! It should be from 1 to", C)
            continue
        if b[0][j] != "-":
            print("Column is already filled!! Kindly select other one")
            continue
        for i in range(R-1, -1, -1):
            if b[i][j] == "-":
                b[i][j] = coin[pl]
                break
        count += 1
        display(b)
        if check(b, i, j):
            print("CONGRATULATIONS!! Player", pl, "has won the match")
            return
        if count == R*C:
            print("MATCH DRAW!!")
            return
        pl = 3 - pl

while True:
    print("\n********** CONNECT FIVE **********")
    print("1. Start Game\n2. Rules\n3. Exit")
    ch = input("Enter your choice :- ").strip()
    if ch == "1":
        game()
    elif ch == "2":
        print("Drop coins turn by turn. 5 same coins in any line will win.")
    elif ch == "3":
        print("THANK YOU")
        break
    else:
        print("Wrong choice!!")
