# Assignment 2: Treblecross
# The strip is drawn like a fence, with an arrow under the latest cross.
SHORTEST = 5
LONGEST = 20


def draw_strip(strip, latest):
    print()
    print("".join(f"{n:>3} " for n in range(1, len(strip) + 1)))
    print("╥───" * len(strip) + "╥")
    print("".join("║ X " if cell else "║   " for cell in strip) + "║")
    print("╨───" * len(strip) + "╨")
    if latest is not None:
        print("    " * latest + "  ▲")


def read_number(prompt):
    while True:
        try:
            return int(input(prompt))
        except ValueError:
            print("Whole numbers only, thanks.")


def has_treble(strip):
    for i in range(len(strip) - 2):
        if strip[i] and strip[i + 1] and strip[i + 2]:
            return True
    return False


def main():
    print("T R E B L E C R O S S")
    print("You both play X. Finish three in a row to win.")
    length = 0
    while not SHORTEST <= length <= LONGEST:
        length = read_number(f"How long should the strip be ({SHORTEST}-{LONGEST})? ")
    strip = [False] * length
    player = 1
    draw_strip(strip, None)
    while True:
        spot = read_number(f"Player {player}, choose a gap: ")
        if spot < 1 or spot > length:
            print("That's past the end of the fence.")
            continue
        if strip[spot - 1]:
            print("There's a cross there already.")
            continue
        strip[spot - 1] = True
        draw_strip(strip, spot - 1)
        if has_treble(strip):
            print(f"Treble! Player {player} wins. Good on ya!")
            break
        player = 3 - player


main()
