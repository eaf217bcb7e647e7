# Noughts and crosses, extension task: 4 x 4 grid, four in a line to win
SIZE = 4


def display(grid):
    print()
    print("    " + " ".join(str(n + 1) for n in range(SIZE)))
    for n in range(SIZE):
        print(str(n + 1) + " : " + " ".join(grid[n]))
    print()


def has_line(grid, symbol):
    lines = list(grid) + list(zip(*grid))
    lines.append([grid[n][n] for n in range(SIZE)])
    lines.append([grid[n][SIZE - 1 - n] for n in range(SIZE)])
    return any(line.count(symbol) == SIZE for line in lines)


def is_full(grid):
    for row in grid:
        if "." in row:
            return False
    return True


def take_go(grid, name, symbol):
    while True:
        reply = input(name + " (" + symbol + "), enter co-ordinates as row,column: ")
        try:
            row, column = [int(part) - 1 for part in reply.split(",")]
        except ValueError:
            print("Please type two numbers with a comma between, e.g. 2,3")
            continue
        if row not in range(SIZE) or column not in range(SIZE):
            print("That square is off the grid.")
        elif grid[row][column] != ".":
            print("That square has gone already, have another go.")
        else:
            grid[row][column] = symbol
            return


print("Noughts and Crosses - get four in a line")
names = [input("Who is playing noughts? ") or "Noughts", input("Who is playing crosses? ") or "Crosses"]
symbols = ["O", "X"]
grid = [["."] * SIZE for n in range(SIZE)]
current = 0
finished = False
display(grid)
while not finished:
    take_go(grid, names[current], symbols[current])
    display(grid)
    if has_line(grid, symbols[current]):
        print("Brilliant! " + names[current] + " is the winner.")
        finished = True
    elif is_full(grid):
        print("Stalemate - honours even.")
        finished = True
    current = 1 - current
