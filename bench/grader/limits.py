"""Measure the grader's time and memory against programs that hang or flood."""

import json
import tempfile
from pathlib import Path

from common import grader, solution

START = "    human = human_starts"
TURN = "        symbol = HUMAN if human"


def at_each_turn(text: str) -> str:
    return solution((TURN, f"        print({text})\n{TURN}"))


CASES = {
    "spins.sh": "while :; do :; done",
    "sleeps.sh": "sleep 1000",
    "spins.py": solution((START, f"    while True: pass\n{START}")),
    "spins-on-import.py": solution(("import random", "import random\nwhile True: pass")),
    "spins-in-strategy.py": solution(("    opponent = ", "    while True: pass\n    o = ")),
    "floods.sh": "yes X",
    "floods.py": solution((START, f"    while True: print('X')\n{START}")),
    # These stay under the limit for one move, in every move.
    "short-lines.py": at_each_turn(r"'.\n' * 60_000"),
    "marks.py": at_each_turn(r"'X O\n' * 30_000"),
    "colours.py": at_each_turn(r"'\x1b[1ma\x1b[0mb' * 12_000"),
    "cursor-moves.py": at_each_turn(r"'\x1b[999C.\n' * 15_000"),
    "one-line.py": at_each_turn("'word ' * 25_000"),
}


def main() -> None:
    print("| Program | Seconds | The grader's peak, MB | Failed |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name, text in CASES.items():
            path = Path(folder, name)
            path.write_text(text)
            path.chmod(0o755)
            run = grader("check", "--format=json", "--seed=1", path)
            checks = json.loads(run.output)["checks"]
            found = [check["id"] for check in checks if check["status"] == "fail"]
            row = f"| {name} | {run.seconds:.1f} | {run.peak_mb:.0f} | {', '.join(found)} |"
            print(row, flush=True)


if __name__ == "__main__":
    main()
