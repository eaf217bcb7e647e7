"""One-dimensional noughts and crosses: the model solution."""

import random
from typing import List, Union

State = List[str]

EMPTY = "_"
MARK = "X"


def show_state(state: State) -> None:
    width = max(2, len(str(len(state))))
    print(" ".join(cell.rjust(width) for cell in state))
    print(" ".join(str(n).rjust(width) for n in range(1, len(state) + 1)))
    print()


def is_valid(state: State, position: int) -> bool:
    return 1 <= position <= len(state) and state[position - 1] == EMPTY


def has_three(state: State) -> bool:
    return MARK * 3 in "".join(state)


def winning_cells(state: State) -> List[int]:
    """List the indices that complete three marks."""
    return [
        i + state[i : i + 3].index(EMPTY)
        for i in range(len(state) - 2)
        if state[i : i + 3].count(MARK) == 2
    ]


def safe_runs(state: State) -> List[range]:
    """List the runs of indices that have no mark within two cells."""
    marks = [-3, *(i for i, cell in enumerate(state) if cell == MARK), len(state) + 2]
    runs = [range(marks[k] + 3, marks[k + 1] - 2) for k in range(len(marks) - 1)]
    return [run for run in runs if run]


def split_value(values: List[int], length: int, offset: int) -> int:
    """Give the value of what a mark at the offset leaves of a run."""
    return values[max(0, offset - 2)] ^ values[max(0, length - offset - 3)]


# Sprague-Grundy values by run length, kept from move to move.
GRUNDY = [0]


def extend_grundy(longest: int) -> None:
    for length in range(len(GRUNDY), longest + 1):
        reachable = {split_value(GRUNDY, length, i) for i in range(length // 2 + 1)}
        GRUNDY.append(min(set(range(len(reachable) + 1)) - reachable))


# Strategy: the computer plays perfectly, by Sprague-Grundy theory.
#
# It wins at once when it can. Otherwise, a mark within two cells of another
# lets the opponent complete three, so only the other cells are safe, and the
# player who runs out of safe cells loses. Safe cells form runs that do not
# affect each other. A mark removes itself and two cells on each side from its
# run, which leaves two shorter runs.
#
# A run's value is the least number that no move in it reaches, and the value
# of several runs is the XOR of theirs. The player to move loses exactly when
# that is 0, so the computer looks for a move that leaves 0. Failing that, it
# plays any safe cell and waits for a mistake.
def strategy(state: State) -> int:
    """Return the computer's position, counted from 1."""
    if wins := winning_cells(state):
        return wins[0] + 1
    runs = safe_runs(state)
    extend_grundy(max(map(len, runs), default=0))
    total = 0
    for run in runs:
        total ^= GRUNDY[len(run)]
    best = [
        i
        for run in runs
        for i in run
        if split_value(GRUNDY, len(run), i - run.start) == total ^ GRUNDY[len(run)]
    ]
    safe = [i for run in runs for i in run]
    free = [i for i, cell in enumerate(state) if cell == EMPTY]
    return random.choice(best or safe or free) + 1


def read_number(prompt: str) -> int:
    """Return -1, which is never a valid move, for a line that is no number."""
    try:
        return int(input(prompt))
    except ValueError:
        return -1
    except EOFError:
        raise SystemExit from None


def human_move(state: State) -> int:
    print("Na tahu: hrac")
    position = read_number("Zadaj tah: ")
    while not is_valid(state, position):
        print("Neplatny tah.")
        position = read_number("Zadaj tah: ")
    return position


def computer_move(state: State, name: str) -> int:
    print()
    print("Na tahu:", name)
    position = strategy(state)
    print("Zahral poziciu:", position)
    return position


def turn_order(who_starts: Union[str, int]) -> List[str]:
    if who_starts == "cc":
        return ["pocitac 1", "pocitac 2"]
    if who_starts in ("0", 0):
        who_starts = random.choice("hc")
    return ["hrac", "pocitac"] if who_starts == "h" else ["pocitac", "hrac"]


def result(winner: str) -> str:
    texts = {"hrac": "Vyhral si!", "pocitac": "Prehral si!"}
    return texts.get(winner, f"Vyhral {winner}!")


def tictactoe(size: int, who_starts: Union[str, int] = "h") -> None:
    """Play one game. Starter: h human, c computer, 0 random, cc two computers."""
    state = [EMPTY] * size
    player, waiting = turn_order(who_starts)
    show_state(state)
    while True:
        human = player == "hrac"
        position = human_move(state) if human else computer_move(state, player)
        state[position - 1] = MARK
        print()
        show_state(state)
        if has_three(state):
            print(result(player))
            return
        player, waiting = waiting, player


if __name__ == "__main__":
    tictactoe(26)
