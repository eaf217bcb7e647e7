"""Four in a Line - practical sheet 6."""

LETTERS = "ABCDEFG"
HEIGHT = 6
COLOURS = {"R": "Red", "Y": "Yellow"}


class Rack:
    def __init__(self):
        self.slots = [["-"] * len(LETTERS) for _ in range(HEIGHT)]

    def __str__(self):
        lines = ["   " + "  ".join(LETTERS)]
        for row in reversed(self.slots):
            lines.append("|| " + "  ".join(row) + " ||")
        return "\n".join(lines)

    def drop(self, col, counter):
        for row in range(HEIGHT):
            if self.slots[row][col] == "-":
                self.slots[row][col] = counter
                return row
        return None

    def run(self, row, col, dr, dc):
        length = 0
        r, c = row + dr, col + dc
        while 0 <= r < HEIGHT and 0 <= c < len(LETTERS) and self.slots[r][c] == self.slots[row][col]:
            length += 1
            r, c = r + dr, c + dc
        return length

    def makes_four(self, row, col):
        for dr, dc in ((0, 1), (1, 0), (1, 1), (1, -1)):
            if 1 + self.run(row, col, dr, dc) + self.run(row, col, -dr, -dc) >= 4:
                return True
        return False


def play():
    rack = Rack()
    counter = "R"
    used = 0
    print(rack)
    while used < HEIGHT * len(LETTERS):
        choice = input(f"{COLOURS[counter]}, it's your go. Column (A-G): ").strip().upper()
        if len(choice) != 1 or choice not in LETTERS:
            print("Sorry, I don't recognise that column.")
            continue
        col = LETTERS.index(choice)
        row = rack.drop(col, counter)
        if row is None:
            print("Sorry, there's no room left in that one.")
            continue
        used += 1
        print(rack)
        if rack.makes_four(row, col):
            print(f"Four in a line! Well played, {COLOURS[counter]} wins.")
            return
        counter = "Y" if counter == "R" else "R"
    print("Out of counters - the match is drawn.")


if __name__ == "__main__":
    play()
    while input("Fancy a rematch? (yes/no) ").strip().lower() in ("y", "yes"):
        play()
    print("Cheerio!")
