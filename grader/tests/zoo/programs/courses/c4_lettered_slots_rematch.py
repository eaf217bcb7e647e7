# Four in a Row - coursework 1
LETTERS = "ABCDEFG"
HEIGHT = 6
COLOURS = {"R": "Red", "Y": "Yellow"}


def display(grid):
    print()
    print("  " + "   ".join(LETTERS))
    for row in grid:
        print("| " + " | ".join(row) + " |")
    print("=" * 29)


def choose_slot(grid, counter):
    while True:
        answer = input(COLOURS[counter] + ", which slot would you like (A-G)? ").strip().upper()
        if len(answer) != 1 or answer not in LETTERS:
            print("Sorry, I don't recognise that slot.")
        elif grid[0][LETTERS.index(answer)] != " ":
            print("Sorry, there's no room left in that one.")
        else:
            return LETTERS.index(answer)


def all_lines(grid):
    lines = ["".join(row) for row in grid]
    for x in range(7):
        lines.append("".join(grid[y][x] for y in range(HEIGHT)))
    for start in range(-5, 12):
        lines.append("".join(grid[y][start + y] for y in range(HEIGHT) if 0 <= start + y < 7))
        lines.append("".join(grid[y][start - y] for y in range(HEIGHT) if 0 <= start - y < 7))
    return lines


def play(counter):
    grid = [[" "] * 7 for _ in range(HEIGHT)]
    display(grid)
    while " " in grid[0]:
        x = choose_slot(grid, counter)
        y = HEIGHT - 1
        while grid[y][x] != " ":
            y -= 1
        grid[y][x] = counter
        display(grid)
        previous = counter
        counter = "Y" if counter == "R" else "R"
        if any(previous * 4 in line for line in all_lines(grid)):
            print("Well played, " + COLOURS[previous] + " has won!")
            return
    print("The grid is full, so honours are even. It's a draw.")


print("FOUR IN A ROW")
starter = "R"
while True:
    play(starter)
    if not input("Fancy a rematch? (yes/no) ").strip().lower().startswith("y"):
        break
    starter = "Y" if starter == "R" else "R"
print("Cheerio!")
