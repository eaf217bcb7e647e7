"""Project 3: Connect Five on a 7 x 9 rack."""


class Rack:
    def __init__(self, height=7, width=9):
        self.height = height
        self.width = width
        self.slots = [["-"] * width for _ in range(height)]

    def __str__(self):
        text = ""
        for row in reversed(self.slots):
            text += "  ".join(row) + "\n"
        return text + "  ".join(map(str, range(self.width)))

    def can_add(self, col):
        if col < 0 or col >= self.width:
            return False
        return self.slots[-1][col] == "-"

    def add(self, col, checker):
        for row in self.slots:
            if row[col] == "-":
                row[col] = checker
                return

    def is_full(self):
        return "-" not in self.slots[-1]

    def streak(self, r, c, dr, dc, checker):
        if 0 <= r < self.height and 0 <= c < self.width and self.slots[r][c] == checker:
            return 1 + self.streak(r + dr, c + dc, dr, dc, checker)
        return 0

    def is_win_for(self, checker):
        for r in range(self.height):
            for c in range(self.width):
                for dr, dc in [(0, 1), (1, 0), (1, 1), (-1, 1)]:
                    if self.streak(r, c, dr, dc, checker) >= 5:
                        return True
        return False


def main():
    print("Welcome to Connect Five!")
    names = {}
    for checker in "BW":
        names[checker] = input(f"Who is playing the {checker} checkers? ").strip() or checker
    rack = Rack()
    checker = "B"
    print(rack)
    while True:
        try:
            col = int(input(f"\n{names[checker]} ({checker}) >> "))
        except ValueError:
            print("Whole numbers only, please.")
            continue
        if not rack.can_add(col):
            print("Nope, can't drop a checker there.")
            continue
        rack.add(col, checker)
        print(rack)
        if rack.is_win_for(checker):
            print(f"Five in a row! {names[checker]} takes the game!")
            break
        if rack.is_full():
            print("The rack is full. Tie game!")
            break
        checker = "W" if checker == "B" else "B"


if __name__ == "__main__":
    main()
