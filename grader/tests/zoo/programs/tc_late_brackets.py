# Synthetic submission: a Game class in English, bracketed cells with the numbers above them.
import random


def show_state(state):
    print("".join("{:^4}".format(n) for n in range(1, len(state) + 1)))
    print(" ".join("[X]" if cell else "[ ]" for cell in state))


def has_three(state):
    return any(sum(state[i:i + 3]) == 3 for i in range(len(state) - 2))


def gives_away(state):
    return any(sum(state[i:i + 3]) == 2 for i in range(len(state) - 2))


def strategy(state):
    # Try every cell and take it back: win if possible, else stay safe.
    empty = [i for i in range(len(state)) if state[i] == 0]
    safe = []
    for i in empty:
        state[i] = 1
        won, risky = has_three(state), gives_away(state)
        state[i] = 0
        if won:
            return i
        if not risky:
            safe.append(i)
    return random.choice(safe or empty)


class Game:
    def __init__(self, size):
        self.cells = [0] * size

    def human(self):
        n = int(input("Where do you put your X? "))
        while n not in range(1, len(self.cells) + 1) or self.cells[n - 1]:
            print("That cell is not available.")
            n = int(input("Try another one: "))
        self.cells[n - 1] = 1

    def computer(self):
        i = strategy(self.cells)
        print("I take cell {}.".format(i + 1))
        self.cells[i] = 1

    def run(self, human_next):
        show_state(self.cells)
        while not has_three(self.cells):
            (self.human if human_next else self.computer)()
            show_state(self.cells)
            human_next = not human_next
        print("Game over")
        print("Winner:", "computer" if human_next else "player")


def tictactoe(size, who_starts="h"):
    Game(size).run({"h": True, "c": False}.get(who_starts, random.random() < 0.5))
