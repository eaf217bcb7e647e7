# CA2 - Connect Four, green against yellow
WIDTH, HEIGHT = 7, 6


def show(grid):
    print()
    print("   ".join(str(n) for n in range(1, WIDTH + 1)))
    print("=" * 25)
    for r in range(HEIGHT):
        print("   ".join(grid[r * WIDTH:(r + 1) * WIDTH]))
    print()


def drop(grid, col, counter):
    for r in range(HEIGHT - 1, -1, -1):
        if grid[r * WIDTH + col] == "-":
            grid[r * WIDTH + col] = counter
            return r
    return None


def run_length(grid, r, c, dr, dc):
    counter = grid[r * WIDTH + c]
    n = 0
    r, c = r + dr, c + dc
    while 0 <= r < HEIGHT and 0 <= c < WIDTH and grid[r * WIDTH + c] == counter:
        n += 1
        r, c = r + dr, c + dc
    return n


def match(names):
    grid = ["-"] * (WIDTH * HEIGHT)
    who = 0
    show(grid)
    while "-" in grid:
        try:
            col = int(input("{} ({}), your go. Slot: ".format(names[who], "GY"[who]))) - 1
        except ValueError:
            print("Sorry, numbers only please.")
            continue
        if col not in range(WIDTH):
            print("Sorry, the slots go from 1 to 7.")
            continue
        row = drop(grid, col, "GY"[who])
        if row is None:
            print("Sorry, no room left in that one.")
            continue
        show(grid)
        for dr, dc in [(0, 1), (1, 0), (1, 1), (1, -1)]:
            if 1 + run_length(grid, row, col, dr, dc) + run_length(grid, row, col, -dr, -dc) >= 4:
                print("Fair play {}, you've won!".format(names[who]))
                return who
        who = 1 - who
    print("All square, it's a draw.")
    return None


names = [input("Who has the green counters? ") or "Green",
         input("Who has the yellow counters? ") or "Yellow"]
score = [0, 0]
while True:
    result = match(names)
    if result is not None:
        score[result] += 1
    print("Score: {} {}, {} {}".format(names[0], score[0], names[1], score[1]))
    if not input("Another go? (yes/no) ").lower().startswith("y"):
        break
print("Slán!")
