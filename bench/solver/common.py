"""What the solver's benchmarks share: the published data, and a measured run."""

import argparse
import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SETS = ["L3_R1", "L2_R1", "L2_R2", "L1_R1", "L1_R2"]


@dataclass
class Run:
    scores: list[int]
    cpu_seconds: float
    peak_mb: float


def parser(description: str | None) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=description)
    made.add_argument("data", type=Path, help="holds pons/Test_* and tromp_values.csv")
    made.add_argument("--binary", type=Path, help="default: build the release binary")
    return made


def binary(given: Path | None) -> Path:
    if given:
        return given
    build = ["cargo", "build", "--release", "--quiet", "-p", "piskvorky"]
    subprocess.run(build, cwd=ROOT, check=True)
    return ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "release/piskvorky"


def read_set(data: Path, name: str) -> list[tuple[str, int]]:
    lines = (data / "pons" / f"Test_{name}").read_text().splitlines()
    return [(moves, int(score)) for moves, score in map(str.split, lines)]


def solve(program: Path, positions: list[str], *options: str) -> Run:
    """Solve in a fresh process. Its start and its I/O count towards the time."""
    command = [str(program), "solve", "connect4", *options]
    with tempfile.TemporaryFile("w+") as questions:
        questions.writelines(f"{moves}\n" for moves in positions)
        questions.seek(0)
        with subprocess.Popen(command, stdin=questions, stdout=subprocess.PIPE) as child:
            assert child.stdout
            scores = [int(line.split()[-1]) for line in child.stdout]
            _, status, usage = os.wait4(child.pid, 0)
    if status or len(scores) != len(positions):
        raise SystemExit(f"{' '.join(command)} failed")
    return Run(scores, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
