"""Time what finding out how a program talks adds to its check.

Each of the zoo's small programs in other courses' forms is checked with --rules-only, and
again under the file learnt from it, where nothing is left to find out. Both checks are cut
to their first games, so that the difference is the discovery and not the games that follow.
"""

import tempfile
from pathlib import Path
from statistics import median

from common import ROOT, grader

REPEATS = 3
FORMS = ROOT / "grader/tests/zoo/programs/forms"


def seconds(*arguments: str | Path) -> float:
    runs = (
        grader("check", "--seed=1", "--max-games=1", *arguments) for _ in range(REPEATS)
    )
    return median(run.seconds for run in runs)


def main() -> None:
    print("| Program | With discovery, s | Told, s | Ratio | Added, s |")
    print("|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        course = Path(folder, "course.toml")
        for program in sorted(FORMS.glob("*.py")):
            game = "--game=tictactoe" if "strip" in program.name else "--game=connect4"
            course.write_text(
                grader("init", "--max-games=60", "--from", program, game).output
            )
            found = seconds("--rules-only", game, program)
            told = seconds("--assignment", course, program)
            print(
                f"| {program.stem} | {found:.2f} | {told:.2f}"
                f" | {found / told:.1f} | {found - told:.2f} |"
            )


if __name__ == "__main__":
    main()
