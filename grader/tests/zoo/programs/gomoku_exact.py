# Gomoku on 9 x 9. Exactly five stones win; six or more do not.
N = 9
stones = {}


def show():
    print("   " + " ".join(str(c) for c in range(1, N + 1)))
    for r in range(1, N + 1):
        print(str(r) + "  " + " ".join(stones.get((r, c), ".") for c in range(1, N + 1)))


def length(r, c, dr, dc):
    total = 1
    for sign in (1, -1):
        k = sign
        while stones.get((r + k * dr, c + k * dc)) == stones[r, c]:
            total += 1
            k += sign
    return total


def five(r, c):
    for dr, dc in [(0, 1), (1, 0), (1, 1), (1, -1)]:
        if length(r, c, dr, dc) == 5:
            return True
    return False


def read_place(player):
    while True:
        words = input("Player {} - row and column: ".format(player)).split()
        if len(words) == 2 and words[0].isdecimal() and words[1].isdecimal():
            r, c = int(words[0]), int(words[1])
            if 1 <= r <= N and 1 <= c <= N and (r, c) not in stones:
                return r, c
        print("Illegal move, try again")


show()
while True:
    player = len(stones) % 2 + 1
    r, c = read_place(player)
    stones[r, c] = "X" if player == 1 else "O"
    show()
    if five(r, c):
        print("Five in a row! Player {} wins.".format(player))
        break
    if len(stones) == N * N:
        print("The board is full. Draw.")
        break
