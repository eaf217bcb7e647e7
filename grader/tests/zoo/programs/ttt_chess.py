"""Noughts and crosses. Squares are named as in chess, with a1 at the bottom left."""

LINES = ["a1 a2 a3", "b1 b2 b3", "c1 c2 c3", "a1 b1 c1", "a2 b2 c2", "a3 b3 c3",
         "a1 b2 c3", "a3 b2 c1"]


class Game:
    def __init__(self):
        self.squares = {letter + digit: " " for letter in "abc" for digit in "123"}

    def draw(self):
        print("    a   b   c")
        print("  +---+---+---+")
        for digit in "321":
            print(digit + " | " + " | ".join(self.squares[x + digit] for x in "abc") + " |")
            print("  +---+---+---+")

    def has_won(self, mark):
        return any(all(self.squares[name] == mark for name in line.split()) for line in LINES)

    def ask(self, number):
        name = input("Player %d, your square: " % number).strip().lower()
        while self.squares.get(name) != " ":
            print("Not a free square.")
            name = input("Player %d, your square: " % number).strip().lower()
        return name

    def run(self):
        self.draw()
        for turn in range(9):
            number, mark = turn % 2 + 1, "XO"[turn % 2]
            self.squares[self.ask(number)] = mark
            self.draw()
            if self.has_won(mark):
                print("Player %d is the winner!" % number)
                return
        print("Nobody wins, it's a draw.")


Game().run()
