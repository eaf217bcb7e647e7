"""Play a scenario against a Python mutant, inside this process."""

import random
import signal
from functools import lru_cache
from types import CodeType
from typing import Any

from corpus import Program
from referee import END, READ, BrokenRuleError, OutOfInputError
from scenarios import Scenario

CPU_SECONDS = 0.5
MAX_PRINTS = 50_000


class Console:
    def __init__(self, typed: list[int]) -> None:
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


def run_game(program: Program, scenario: Scenario, console: Console) -> None:
    module: dict[str, Any] = {
        "__name__": "mutant",
        "print": console.print,
        "input": console.input,
    }
    exec(compiled(program.source), module)
    own, script = module["strategy"], scenario.script[::-1]
    module["strategy"] = lambda *args: script.pop() if script else own(*args)
    random.seed(scenario.seed)
    starter = scenario.starter
    module["tictactoe"](
        *scenario.size, starter == "h" if program.game == "connect4" else starter
    )


def play(program: Program, scenario: Scenario) -> str:
    console = Console(scenario.typed)
    signal.signal(signal.SIGPROF, spins)
    signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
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
