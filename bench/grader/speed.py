"""Time a default check beside blind games of the same solution under other drivers.

That needs the peers: pip install check50 pexpect

A second table times programs with costly habits beside their plain twins.
`--twins` prints only that one, and needs cc and javac but no peer.
"""

import argparse
import importlib
import json
import os
import random
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from common import ROOT, SAMPLES, grader, solution

REPEATS = 5
PYTHON = os.path.realpath(sys.executable)
GAME = [PYTHON, "-S", str(SAMPLES / "uloha04.py")]
PROMPT = b")? "
SAVES = (
    "    cols = len(state[0])\n",
    '    with open("save.txt", "w") as file:\n        file.write(str(state))\n    cols = len(state[0])\n',
)
FORKS = (
    "int main(int argc, char **argv) {\n",
    "int main(int argc, char **argv) {\n    if (fork() == 0) { sleep(200); _exit(0); }\n",
)


def move() -> str:
    return str(random.randrange(7))


def by_pipes() -> None:
    pipe = subprocess.PIPE
    with subprocess.Popen(GAME, stdin=pipe, stdout=pipe, bufsize=0) as child:
        assert child.stdin and child.stdout
        while output := child.stdout.read(1 << 16):
            if output.endswith(PROMPT):
                child.stdin.write(f"{move()}\n".encode())


def by_pexpect() -> None:
    pexpect = importlib.import_module("pexpect")
    child = pexpect.spawn(GAME[0], GAME[1:], echo=False)
    child.delaybeforesend = child.delayafterread = None
    child.ptyproc.delayafterclose = child.ptyproc.delayafterterminate = 0
    while child.expect_exact([PROMPT, pexpect.EOF]) == 0:
        child.sendline(move())
    child.wait()
    child.close()


def by_check50() -> None:
    check50 = importlib.import_module("check50")
    child = check50.run(shlex.join(GAME))
    try:
        while child.process.isalive():
            child.stdin(move())
    except check50.Failure:  # No prompt came, as the game is over.
        child.kill()


def blind(play: Callable[[], None], games: int) -> tuple[int, float]:
    began = time.perf_counter()
    for _ in range(games):
        play()
    return games, time.perf_counter() - began


def check(*submission: str | Path) -> tuple[int, float]:
    options = ["--format=json", "--require-sandbox", f"--python={PYTHON}"]
    run = grader("check", *options, *submission)
    report = json.loads(run.output)
    assert report["verdict"] == "pass" and not report.get("unsettled"), submission
    return report["games"], run.seconds


def check_under(assignment: str, sample: str) -> tuple[int, float]:
    file = ROOT / f"fixtures/assignments/{assignment}.toml"
    return check(f"--assignment={file}", SAMPLES / sample)


def peers(repeats: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for game in ("connect4", "treblecross"):
            subprocess.run(["cc", "-o", folder / game, SAMPLES / f"{game}.c"], check=True)
        drivers: dict[str, Callable[[], tuple[int, float]]] = {
            "Blind, on pipes": lambda: blind(by_pipes, 100),
            "Blind, pexpect with its delays off": lambda: blind(by_pexpect, 100),
            "Blind, check50": lambda: blind(by_check50, 3),
            "Check of uloha04.py": lambda: check(SAMPLES / "uloha04.py"),
            "Check of treblecross.py": lambda: check(SAMPLES / "treblecross.py"),
            "Check of tictactoe_two_humans.py": lambda: check_under(
                "tictactoe-two-humans", "tictactoe_two_humans.py"
            ),
            "Check of gomoku.py": lambda: check_under("gomoku", "gomoku.py"),
            "Check of connect4.c": lambda: check(folder / "connect4"),
            "Check of treblecross.c": lambda: check(folder / "treblecross"),
        }
        rounds = [[drive() for drive in drivers.values()] for _ in range(repeats)]
    medians = [[median(part) for part in zip(*runs)] for runs in zip(*rounds)]
    pipes, pexpect, check50 = (games / seconds for games, seconds in medians[:3])
    print(
        "| Driver | Games | Seconds | Time to 100 on pipes | Rate to pexpect | To check50 |"
    )
    print("|---|---|---|---|---|---|")
    for driver, (games, seconds) in zip(drivers, medians):
        rate = games / seconds
        print(
            f"| {driver} | {games} | {seconds:.2f} | {seconds * pipes / 100:.2f}"
            f" | {rate / pexpect:.2f} | {rate / check50:.0f} |"
        )


def twins(repeats: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "uloha04.py").write_text(solution(SAVES))
        (folder / "plain.c").write_text(solution(sample="connect4.c"))
        forking = solution(FORKS, sample="connect4.c")
        (folder / "child.c").write_text(f"#include <unistd.h>\n{forking}")
        java = ROOT / "grader/tests/zoo/programs/c4_scanner.java"
        (folder / "Main.java").write_text(java.read_text())
        for build in (
            "cc -o plain plain.c",
            "cc -o child child.c",
            "javac -d out Main.java",
        ):
            subprocess.run(build.split(), cwd=folder, check=True)
        programs: dict[str, list[str | Path]] = {
            "uloha04.py": [SAMPLES / "uloha04.py"],
            "Saves a file each turn": [folder / "uloha04.py"],
            "connect4.c": [folder / "plain"],
            "Leaves a child": [folder / "child"],
            "Java": ["--", "java", "-cp", folder / "out", "Main"],
        }
        runs = [[check(*words) for words in programs.values()] for _ in range(repeats)]
    medians = {
        program: [median(part) for part in zip(*own)]
        for program, own in zip(programs, zip(*runs))
    }
    print("| Program | Games | Seconds | Plain twin | Its seconds | Ratio |")
    print("|---|---|---|---|---|---|")
    for program, twin in (
        ("Saves a file each turn", "uloha04.py"),
        ("Leaves a child", "connect4.c"),
        ("Java", "connect4.c"),
    ):
        (games, seconds), plain = medians[program], medians[twin][1]
        print(
            f"| {program} | {games} | {seconds:.2f} | {twin} | {plain:.2f} | {seconds / plain:.2f} |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--twins", action="store_true", help="print only the second table")
    parser.add_argument("--repeats", type=int, default=REPEATS, help="runs for each median")
    options = parser.parse_args()
    os.environ.pop("PYTHONUNBUFFERED", None)
    if not options.twins:
        peers(options.repeats)
        print()
    twins(options.repeats)


if __name__ == "__main__":
    main()
