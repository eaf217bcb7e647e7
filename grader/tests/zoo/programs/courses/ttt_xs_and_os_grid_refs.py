# Xs and Os using grid references like on a map
LETTERS = "ABC"
squares = {letter + number: " " for letter in LETTERS for number in "123"}

WINNING = ["A1 A2 A3", "B1 B2 B3", "C1 C2 C3",
           "A1 B1 C1", "A2 B2 C2", "A3 B3 C3",
           "A1 B2 C3", "C1 B2 A3"]


def draw_grid():
    print()
    print("    A   B   C")
    for number in "123":
        print(number + "   " + " | ".join(squares[letter + number] for letter in LETTERS))
        if number != "3":
            print("   ---|---|---")
    print()


def find_line(mark):
    for line in WINNING:
        if all(squares[ref] == mark for ref in line.split()):
            return line
    return ""


def get_square(mark):
    while True:
        ref = input(mark + " to play. Which square (e.g. B2)? ").strip().upper()
        if ref not in squares:
            print("There's no such square, have another try.")
        elif squares[ref] != " ":
            print("That square is gone already, have another try.")
        else:
            return ref


print("Xs and Os")
print("~~~~~~~~~")
mark = input("Who's going first, X or O? ").strip().upper()
while mark != "X" and mark != "O":
    mark = input("Just type X or O: ").strip().upper()

draw_grid()
while True:
    squares[get_square(mark)] = mark
    draw_grid()
    line = find_line(mark)
    full = " " not in squares.values()
    if line:
        print(mark + " takes the game with " + line + ". Well done!")
        break
    if full:
        print("No winner this time, it finished level.")
        break
    mark = "O" if mark == "X" else "X"
print("Thanks a million for playing.")
