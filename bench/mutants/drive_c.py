"""Play a scenario against a C mutant."""

import signal
import subprocess
import tempfile
from pathlib import Path

from corpus import HERE, Program, compile_c, digest
from referee import BrokenRuleError
from scenarios import Scenario

from rules import GRID_GAMES

SHIM = (HERE / "shim.c").read_text()
ENDINGS = {-signal.SIGPROF: "spins", -signal.SIGXFSZ: "prints without end"}
# No mutant changes a function's first line.
STRATEGY = "static int strategy(void) {"
SCRIPTED_STRATEGY = """
static int own_strategy(void);
static int strategy(void) {
    static char *script;
    if (!script) script = getenv("ORACLE_CELLS");
    return *script ? (int)strtol(script, &script, 10) : own_strategy();
}
static int own_strategy(void) {"""


def shim(cache: Path) -> Path:
    path = cache / f"shim-{digest(SHIM)}.so"
    if not path.exists() and not compile_c(SHIM, path, "-shared", "-fPIC"):
        raise RuntimeError("shim.c does not build")
    return path


def rand_values(scenario: Scenario) -> list[int]:
    """Give what rand() must return for the solutions to propose the script."""
    if len(scenario.size) == 1:
        return [position - 1 for position in scenario.script]
    return [col for col in scenario.script if 0 <= col < scenario.size[1]]


def scriptable(program: Program) -> Path:
    """Build a copy that follows a script, where rand() cannot steer the computer."""
    path = program.folder / f"scriptable-{digest(SCRIPTED_STRATEGY)}"
    if not path.exists():
        source = program.source.replace(STRATEGY, SCRIPTED_STRATEGY)
        if source == program.source or not compile_c(source, path):
            raise RuntimeError(f"the strategy of {program.id} cannot be scripted")
    return path


def play(program: Program, scenario: Scenario) -> str:
    by_cells = program.game in GRID_GAMES and bool(scenario.script)
    binary = scriptable(program) if by_cells else program.submission
    environment = {
        "LD_PRELOAD": str(shim(program.cache)),
        "ORACLE_SCRIPT": "" if by_cells else " ".join(map(str, rand_values(scenario))),
        "ORACLE_CELLS": " ".join(map(str, scenario.script)) if by_cells else "",
        "ORACLE_SEED": str(scenario.seed),
    }
    # A file, because the shim's size limit does not bind a pipe.
    with tempfile.TemporaryFile() as output:
        status = subprocess.run(
            [binary, *map(str, scenario.size), scenario.starter],
            input="".join(f"{move}\n" for move in scenario.typed).encode(),
            stdout=output,
            stderr=output,
            env=environment,
            check=False,
        ).returncode
        if status < 0:
            raise BrokenRuleError(ENDINGS.get(status, f"dies of signal {-status}"))
        output.seek(0)
        return output.read().decode(errors="replace")
