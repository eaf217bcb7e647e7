"""Time a default check beside blind games of the same solution under other drivers.

It needs the peers: pip install check50 pexpect
"""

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

from common import SAMPLES, grader

REPEATS = 5
PYTHON = os.path.realpath(sys.executable)
GAME = [PYTHON, "-S", str(SAMPLES / "uloha04.py")]
PROMPT = b")? "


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


def check(submission: Path) -> tuple[int, float]:
    options = ["--format=json", "--require-sandbox", f"--python={PYTHON}"]
    run = grader("check", *options, submission)
    report = json.loads(run.output)
    assert report["verdict"] == "pass" and report["strategy"], submission
    return report["games"], run.seconds


def main() -> None:
    os.environ.pop("PYTHONUNBUFFERED", None)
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
            "Check of connect4.c": lambda: check(folder / "connect4"),
            "Check of treblecross.c": lambda: check(folder / "treblecross"),
        }
        rounds = [[drive() for drive in drivers.values()] for _ in range(REPEATS)]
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


if __name__ == "__main__":
    main()
