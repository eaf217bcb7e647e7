# Synthetic submission: the list holds 0 and 1 after an unused first item.
from random import getrandbits, sample


def show_state(state):
    print(*["%2s" % "_X"[v] for v in state[1:]])
    print(*["%2d" % i for i in range(1, len(state))])


def strategy(state):
    return sample([i for i in range(1, len(state)) if state[i] == 0], 1)[0]


def turn(state, who):
    show_state(state)
    if who == "c":
        move = strategy(state)
        print("Na tahu: pocitac\nZahral poziciu: " + str(move))
        return move
    print("Na tahu: hrac")
    text = input("Zadaj tah: ").strip()
    if text.isdecimal() and 0 < int(text) < len(state) and state[int(text)] == 0:
        return int(text)
    print("CHYBA!")
    return turn(state, who)


def tictactoe(size, who_starts="h"):
    state = [0] * (size + 1)
    who = "hc"[getrandbits(1)] if who_starts == "0" else who_starts
    while True:
        state[turn(state, who)] = 1
        if any(sum(state[i:i + 3]) == 3 for i in range(1, size - 1)):
            break
        who = "h" if who == "c" else "c"
    show_state(state)
    print({"h": "Vyhral si!", "c": "Prehral si!"}[who])


if __name__ == "__main__":
    tictactoe(int(input("Velkost: ")), input("Kto zacina: "))
