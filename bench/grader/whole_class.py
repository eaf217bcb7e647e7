"""Grade a synthetic class of 200 in full, then 200 and 2,000 with a cut-down check.

The page is timed in Chromium: pip install playwright
"""

import csv
import importlib
import shutil
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from common import SAMPLES, Run, grader, solution

CATEGORIES = [
    "interface",
    "output",
    "validation",
    "win",
    "draw",
    "strategy",
    "source",
    "runtime",
]
START = "    human = human_starts"
MAIN = 'if __name__ == "__main__":\n    '

# Each source, and the one category that it must fail.
USUAL = [
    (solution(), ""),
    (solution((MAIN, "")), ""),
    (solution(("for player in (symbol, opponent)", "for player in ()")), ""),
    (solution(("Na tahu je", "Hraje")), "output"),
    (solution((", (-1, 1)]", "]")), "win"),
    (solution(("behind >= 4", "behind == 4")), "win"),
    (solution(("return 0 <= col < len", "return -2 <= col < len")), "validation"),
    (solution(('"Remiza!"', '"Vyhral jsi!"')), "draw"),
    (solution(("human_starts: bool = True", "human_starts")), "interface"),
    (solution(("# Strategy: the", "# Stratégy: the")), "source"),
    (solution(("(safe or moves)", "(safe)")), "strategy"),
    ((SAMPLES / "treblecross.py").read_text(), ""),
]
HANGS = (solution((START, f"    while True: pass\n{START}")), "runtime")
CRASHES = (solution((START, f"    [][0]\n{START}")), "runtime")


def graded(folder: Path, members: list[tuple[str, str]], *options: str) -> Run:
    with zipfile.ZipFile(folder / "download.zip", "w") as download:
        for number, (text, _) in enumerate(members):
            owner = f"Vzorek {number}_{number}_assignsubmission_file"
            download.writestr(f"{owner}/uloha04.py", f"{text}# {number}\n")
    shutil.rmtree(folder / "out", ignore_errors=True)
    return grader("class", folder / "download.zip", "--out", folder / "out", *options)


def right_rows(folder: Path, members: list[tuple[str, str]]) -> int:
    with (folder / "out/grades.csv").open(encoding="utf-8") as sheet:
        rows = list(csv.DictReader(sheet))
    assert sorted(int(row["id"]) for row in rows) == list(range(len(members)))
    return sum(
        " ".join(name for name in CATEGORIES if row[name] == "fail")
        == members[int(row["id"])][1]
        and row["verdict"] in ("pass", "fail")
        for row in rows
    )


def page_seconds(index: Path) -> tuple[float, float]:
    """How long the page takes to open, and to sort by points."""
    api = importlib.import_module("playwright.sync_api")
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        drawn = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
        began = time.perf_counter()
        page.goto(index.as_uri())
        page.evaluate(drawn)
        opened = time.perf_counter()
        page.evaluate("document.querySelectorAll('#grades thead button')[3].click()")
        page.evaluate(drawn)
        return opened - began, time.perf_counter() - opened


def main() -> None:
    def usual(count: int) -> list[tuple[str, str]]:
        return [USUAL[number % len(USUAL)] for number in range(count)]

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        members = usual(190) + [HANGS, CRASHES] * 5
        run = graded(folder, members)
        right = right_rows(folder, members)
        print(f"200 in full: {run.seconds:.0f} s, {right} rows right", flush=True)
        for count in (200, 2000):
            run = graded(folder, usual(count), "--max-games=1")
            opening, sorting = page_seconds(folder / "out/index.html")
            print(
                f"{count} cut down: {run.seconds:.0f} s, {run.peak_mb:.0f} MB;"
                f" the page opens in {opening:.2f} s and sorts in {sorting:.2f} s",
                flush=True,
            )
    sys.exit(right != len(members))


if __name__ == "__main__":
    main()
