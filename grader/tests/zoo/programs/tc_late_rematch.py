# Synthetic submission: Czech with diacritics, dots between bars, helper tests printed at top level.
import random


def nejdelsi(state):
    return max(len(kus) for kus in "".join(state).split("."))


def show_state(state):
    print("|" + "|".join(" " + z + " " for z in state) + "|")
    print(" " + " ".join(f"{i:^3}" for i in range(1, len(state) + 1)))


def strategy(state):
    """Doplní trojici, když to jde, jinak hraje na poslední volné pole."""
    text = "".join(state)
    for vzor in ("xx.", "x.x", ".xx"):
        if vzor in text:
            return text.find(vzor) + vzor.find(".")
    return text.rfind(".")


def tictactoe(size, who_starts="h"):
    state = list("." * size)
    jmena = ["hráč", "počítač"]
    na_rade = "hc".find(str(who_starts))
    if na_rade == -1:
        na_rade = random.randrange(2)
    print("Vítej ve hře! Kdo spojí tři křížky, vyhrává.")
    show_state(state)
    while True:
        print("Hraje", jmena[na_rade])
        if na_rade == 0:
            odpoved = input("Kam dáš křížek?\n").strip()
            if odpoved not in [str(i + 1) for i in range(size) if state[i] == "."]:
                print("Sem hrát nemůžeš.")
                continue
            pole = int(odpoved) - 1
        else:
            pole = strategy(state)
            print("Počítač dal křížek na pole", pole + 1)
        state[pole] = "x"
        show_state(state)
        if nejdelsi(state) > 2:
            break
        na_rade = 1 - na_rade
    print("Konec hry, vítězem je", jmena[na_rade])


print("test 1:", nejdelsi(list("xx.x")) == 2)
print("test 2:", strategy(list(".x.x.")) == 2)

if __name__ == "__main__":
    while input("Chceš hrát? (ano/ne) ") == "ano":
        tictactoe(20, "0")
