"""Play a scenario against a C mutant, the same binary that the grader gets."""

import signal
import subprocess
import tempfile
from pathlib import Path

from corpus import HERE, Program, compile_c, digest
from referee import BrokenRuleError
from scenarios import Scenario

SHIM = (HERE / "shim.c").read_text()
ENDINGS = {-signal.SIGPROF: "spins", -signal.SIGXFSZ: "prints without end"}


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


def play(program: Program, scenario: Scenario) -> str:
    environment = {
        "LD_PRELOAD": str(shim(program.cache)),
        "ORACLE_SCRIPT": " ".join(map(str, rand_values(scenario))),
        "ORACLE_SEED": str(scenario.seed),
    }
    # A file, because the shim's size limit does not bind a pipe.
    with tempfile.TemporaryFile() as output:
        status = subprocess.run(
            [program.submission, *map(str, scenario.size), scenario.starter],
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
