# Synthetic submission: English, a framed row, and a game started on import.
import random


def show_state(state):
    print("+" + "---+" * len(state))
    print("|" + "".join(" " + cell + " |" for cell in state))
    print("+" + "---+" * len(state))
    print("".join(str(n + 1).rjust(3) + " " for n in range(len(state))))


def strategy(state):
    guess = random.randrange(len(state))
    while state[guess] == "x":
        guess = (guess + 1) % len(state)
    return guess


def tictactoe(size, who_starts="h"):
    print("Make 3 in a row to win. Good luck!")
    state = list(" " * size)
    mine = who_starts == "h" or (who_starts != "c" and random.random() < 0.5)
    show_state(state)
    while "xxx" not in "".join(state):
        if mine:
            place = int(input("Pick a cell (1-" + str(size) + "): "))
            if place < 1 or place > size or state[place - 1] == "x":
                print("Invalid move!")
                continue
            state[place - 1] = "x"
        else:
            state[strategy(state)] = "x"
        show_state(state)
        mine = not mine
    print("You lost." if mine else "You won!")


tictactoe(15)
