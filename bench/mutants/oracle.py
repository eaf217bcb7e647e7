"""Decide, without the grader, whether a program breaks a fixed rule."""

from contextlib import suppress
from functools import cache

import drive_c
import drive_python
from corpus import HERE, Program, digest
from grid_referee import GridReferee
from grid_scenarios import grid_scenarios
from referee import BrokenRuleError, OutOfInputError, Referee
from scenarios import scenarios

from rules import GRID_GAMES

PARTS = ["oracle", "referee", "layout", "rules", "scenarios", "drive_c", "drive_python"]
PARTS += ["grid_referee", "grid_scenarios"]


@cache
def version() -> str:
    """Change whenever the oracle does, so that old verdicts are not reused."""
    sources = [(HERE / f"{part}.py").read_text() for part in PARTS]
    return digest("".join([*sources, drive_c.SHIM]))


def find_break(program: Program) -> str:
    play = drive_c.play if program.language == "c" else drive_python.play
    random_starts = set()
    on_grid = program.game in GRID_GAMES
    for scenario in (grid_scenarios if on_grid else scenarios)(program.game):
        try:
            referee = (GridReferee if on_grid else Referee)(
                program.game, scenario, play(program, scenario)
            )
            with suppress(OutOfInputError):
                referee.follow()
        except BrokenRuleError as error:
            return f"{error} (game: {scenario})"
        if isinstance(referee, Referee) and scenario.starter == "0":
            random_starts.add(referee.human_started)
    return "the random start is always the same" if len(random_starts) == 1 else ""


def verdict(program: Program) -> str:
    """Give the first broken rule, or "" if the oracle sees none."""
    path = program.folder / f"verdict-{version()}"
    if not path.exists():
        partial = path.with_suffix(".partial")
        partial.write_text(find_break(program))
        partial.replace(path)
    return path.read_text()
