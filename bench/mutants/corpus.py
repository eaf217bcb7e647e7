"""Choose the mutants, and build them into a cache keyed by content."""

import difflib
import hashlib
import os
import subprocess
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from mutate import variants

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
SOLUTIONS = {
    ("connect4", "c"): "connect4.c",
    ("connect4", "python"): "uloha04.py",
    ("treblecross", "c"): "treblecross.c",
    ("treblecross", "python"): "treblecross.py",
    ("tictactoe", "c"): "tictactoe.c",
    ("tictactoe", "python"): "tictactoe.py",
    ("tictactoe-two-humans", "c"): "tictactoe_two_humans.c",
    ("tictactoe-two-humans", "python"): "tictactoe_two_humans.py",
    ("gomoku", "c"): "gomoku.c",
    ("gomoku", "python"): "gomoku.py",
}
# Mutants per language. Connect4 has more rules to break.
QUOTAS = {
    "connect4": 200,
    "treblecross": 130,
    "tictactoe": 60,
    "tictactoe-two-humans": 60,
    "gomoku": 40,
}
# The games that are not built into the grader.
ASSIGNMENTS = {
    game: ROOT / "fixtures" / "assignments" / f"{game}.toml"
    for game in ("tictactoe-two-humans", "gomoku")
}


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Program:
    game: str
    language: str
    source: str
    cache: Path

    @property
    def id(self) -> str:
        return f"{self.game}-{self.language}-{digest(self.source)[:6]}"

    @property
    def folder(self) -> Path:
        return self.cache / digest(self.source)

    @property
    def submission(self) -> Path:
        name = SOLUTIONS[self.game, self.language]
        return self.folder / name.removesuffix(".c")

    def diff(self) -> str:
        old = solution(self.game, self.language, self.cache).source
        lines = difflib.unified_diff(old.split("\n"), self.source.split("\n"), n=0)
        return "\n".join(line.rstrip() for line in list(lines)[2:])


def solution(game: str, language: str, cache: Path) -> Program:
    source = (ROOT / "samples" / SOLUTIONS[game, language]).read_text()
    return Program(game, language, source, cache)


def compile_c(source: str, target: Path, *flags: str) -> bool:
    # Unoptimised, so that getline stays a call that the shim can replace.
    partial = target.with_name(f"partial-{os.getpid()}")
    command = ["cc", "-O0", "-w", "-pipe", *flags, "-xc", "-", "-o", str(partial)]
    done = subprocess.run(command, input=source.encode(), capture_output=True, check=False)
    if done.returncode == 0:
        partial.replace(target)
    return done.returncode == 0


def write_python(source: str, target: Path) -> bool:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(source, target.name, "exec")
    except SyntaxError:
        return False
    target.write_text(source)
    return True


def build(program: Program) -> bool:
    rejected = program.folder / "does-not-build"
    if not program.submission.exists() and not rejected.exists():
        program.folder.mkdir(parents=True, exist_ok=True)
        make = compile_c if program.language == "c" else write_python
        if not make(program.source, program.submission):
            rejected.touch()
    return program.submission.exists()


def candidates(base: Program) -> Iterator[Program]:
    """Yield every mutant in hash order, which is fixed and favours no line."""
    for source in sorted(variants(base.source, base.language), key=digest):
        yield Program(base.game, base.language, source, base.cache)


def mutants(base: Program, only: set[str]) -> list[Program]:
    wanted = (m for m in candidates(base) if not only or m.id in only)
    return list(islice(filter(build, wanted), QUOTAS[base.game]))
