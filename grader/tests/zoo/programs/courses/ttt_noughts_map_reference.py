# Noughts and crosses, week 5 practical
# Squares are given like a map reference, e.g. b2

squares = {letter + digit: "." for letter in "abc" for digit in "123"}
LINES = ["a1 a2 a3", "b1 b2 b3", "c1 c2 c3",
         "a1 b1 c1", "a2 b2 c2", "a3 b3 c3",
         "a1 b2 c3", "a3 b2 c1"]


def showGrid():
    print()
    for digit in "321":
        print(digit, "|", squares["a" + digit], squares["b" + digit], squares["c" + digit])
    print("  +------")
    print("    a b c")


def hasLine(symbol):
    for line in LINES:
        if [squares[ref] for ref in line.split()] == [symbol] * 3:
            return True
    return False


print("Noughts and Crosses. Noughts go first.")
input("Press Enter when you are both ready...")
side, symbol = "Noughts", "O"
goes = 0
won = False
showGrid()
while goes < 9 and not won:
    ref = input(side + " to play. Grid reference (e.g. b2): ").strip().lower()
    if ref not in squares:
        print("That isn't on the grid, have another go.")
    elif squares[ref] != ".":
        print("Somebody has nabbed that square, have another go.")
    else:
        squares[ref] = symbol
        goes = goes + 1
        showGrid()
        if hasLine(symbol):
            won = True
        elif symbol == "O":
            side, symbol = "Crosses", "X"
        else:
            side, symbol = "Noughts", "O"

if won:
    print(side, "win. Jolly good!")
else:
    print("Match drawn.")
