"""Play a scenario against a Python mutant, inside this process."""

import random
import signal
from collections.abc import Sequence
from functools import lru_cache
from types import CodeType
from typing import Any

from corpus import Program
from referee import END, READ, BrokenRuleError, OutOfInputError
from scenarios import Scenario

from rules import GRID_GAMES

CPU_SECONDS = 0.5
# These solutions search, or print a large board up to 226 times.
GRID_CPU_SECONDS = 2
MAX_PRINTS = 50_000


class Console:
    def __init__(self, typed: Sequence[int | str]) -> None:
        self.typed = iter(typed)
        self.lines: list[str] = []

    def print(self, *values: object) -> None:
        self.lines.append(" ".join(map(str, values)))
        if len(self.lines) > MAX_PRINTS:
            raise BrokenRuleError("prints without end")

    def input(self, prompt: str) -> str:
        move = next(self.typed, None)
        self.lines += [prompt, END if move is None else f"{READ}{move}"]
        if move is None:
            raise OutOfInputError
        return str(move)


@lru_cache(maxsize=1)
def compiled(source: str) -> CodeType:
    return compile(source, "mutant", "exec")


def spins(*_: object) -> None:
    raise BrokenRuleError("spins")


def proposals(game: str, scenario: Scenario) -> Sequence[object]:
    """Give the script as `strategy` must return it."""
    if grid := GRID_GAMES.get(game):
        moves = [grid.numbers(divmod(cell, grid.side)) for cell in scenario.script]
        return moves if grid.by_row_and_column else [number for (number,) in moves]
    return scenario.script


def run_game(program: Program, scenario: Scenario, console: Console) -> None:
    module: dict[str, Any] = {
        "__name__": "mutant",
        "print": console.print,
        "input": console.input,
    }
    exec(compiled(program.source), module)
    if scenario.script:
        own, script = module["strategy"], list(proposals(program.game, scenario))[::-1]
        module["strategy"] = lambda *args: script.pop() if script else own(*args)
    random.seed(scenario.seed)
    starter = scenario.starter
    play = module["noughts_and_crosses" if program.game in GRID_GAMES else "tictactoe"]
    if starter == "hh":
        play(*scenario.size)
    else:
        play(*scenario.size, starter if program.game == "treblecross" else starter == "h")


def play(program: Program, scenario: Scenario) -> str:
    console = Console(scenario.typed)
    signal.signal(signal.SIGPROF, spins)
    seconds = GRID_CPU_SECONDS if program.game in GRID_GAMES else CPU_SECONDS
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        run_game(program, scenario, console)
    except (OutOfInputError, SystemExit):
        pass
    except BrokenRuleError:
        raise
    except Exception as error:
        raise BrokenRuleError(f"raises {error!r}") from error
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return "\n".join(console.lines)
