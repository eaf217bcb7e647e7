"""Noughts and crosses against a cheeky kea. Free squares show a faint number."""
import random

LINES = [(1, 2, 3), (4, 5, 6), (7, 8, 9), (1, 4, 7),
         (2, 5, 8), (3, 6, 9), (1, 5, 9), (3, 5, 7)]
COLOURS = {"X": "\033[1;36m", "O": "\033[1;32m"}


def square(taken, n):
    """Returns the coloured text for one square"""
    if n in taken:
        return COLOURS[taken[n]] + taken[n] + "\033[0m"
    return f"\033[2m{n}\033[0m"


def display(taken):
    """Prints the board in the centre of a 40 wide window"""
    print()
    for start in (1, 4, 7):
        print(" " * 15 + " ┊ ".join(square(taken, start + i) for i in range(3)))
        if start != 7:
            print(" " * 14 + "┈┈┈┼┈┈┈┼┈┈┈")
    print()


def has_line(taken, mark):
    """True if mark has three in a row"""
    return any(all(taken.get(n) == mark for n in line) for line in LINES)


def kea_choice(taken):
    """Wins if it can, otherwise has a guess"""
    free = [n for n in range(1, 10) if n not in taken]
    for n in free:
        if has_line({**taken, n: "O"}, "O"):
            return n
    return random.choice(free)


def main():
    """Plays one game"""
    print(" Noughts and Crosses ".center(40, "~"))
    print("You are crosses and the kea is noughts.")
    taken = {}
    goes = 0
    mark = "X"
    display(taken)
    while goes < 9:
        if mark == "X":
            answer = input("Your square: ").strip()
            if not answer.isdecimal() or int(answer) not in range(1, 10):
                print("Sorry, the squares go from 1 to 9.")
                continue
            choice = int(answer)
            if choice in taken:
                print("That square's gone, have another go.")
                continue
        else:
            choice = kea_choice(taken)
            print(f"The kea pecks at square {choice}.")
        taken[choice] = mark
        goes += 1
        display(taken)
        if has_line(taken, mark):
            print("Sweet as, you win!" if mark == "X" else "The kea wins. Hard luck!")
            return
        mark = "O" if mark == "X" else "X"
    print("It's a draw. Good game!")


main()
