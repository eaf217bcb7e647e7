"""Time a change of severity for 300 students, and the desk for 2,000.

With --picture, draw the README's picture of the desk instead.

A few kinds of submission are checked in full, and their results are copied to the other
students. The peers are playing a student again, and the static pages opened from the disk.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from common import GRADER, ROOT, grader, solution
from playwright.sync_api import Page, sync_playwright

NO_DIAGONAL = (", (-1, 1)]", "]")
OTHER_PROMPT = ("Do jakeho sloupce chces hrat?", "Kam?")
KINDS = [
    solution(),
    solution(NO_DIAGONAL),
    solution(OTHER_PROMPT),
    solution(NO_DIAGONAL, OTHER_PROMPT),
]
COURSE = """format = 1
game = "connect4"
[rubric.marks.style]
points = 2
remarks = [{ text = "Clear.", points = 2 }, { text = "Split the long function.", points = 1 }]
"""
KEYS = 50
# Presses a key, and waits until the new screen has been drawn.
TIMED_KEY = """key => new Promise((done) => {
    const began = performance.now();
    const drawn = () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
    new MutationObserver((_, observer) => { observer.disconnect(); drawn(); })
        .observe(document.getElementById("screen"), { childList: true });
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
})"""


def grade(folder: Path, *options: str) -> tuple[float, str]:
    course, out = folder / "course.toml", folder / "out"
    run = grader("class", folder / "in", "--assignment", course, "--out", out, *options)
    return run.seconds, run.output


def make_class(folder: Path, size: int) -> float:
    """Return the seconds that playing one student takes."""

    def hand_in(number: int) -> None:
        (folder / f"in/Sample {number}").mkdir(parents=True)
        (folder / f"in/Sample {number}/uloha04.py").write_text(KINDS[number % len(KINDS)])

    for number in range(len(KINDS)):
        hand_in(number)
    (folder / "course.toml").write_text(COURSE)
    seconds, _ = grade(folder)
    for number in range(len(KINDS), size):
        hand_in(number)
        record = json.loads(
            (folder / f"out/results/sample-{number % len(KINDS)}.json").read_text()
        )
        record["class"]["student"].update(name=f"Sample {number}", slug=f"sample-{number}")
        (folder / f"out/results/sample-{number}.json").write_text(json.dumps(record))
    assert "Graded now: 0." in grade(folder)[1]
    return seconds / len(KINDS)


@contextmanager
def desk(folder: Path) -> Iterator[str]:
    command = [str(GRADER), "review", str(folder / "out"), "--no-open", "--as", "teacher"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield server.stdout.readline().strip()
        finally:
            server.kill()


def timed(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def rescoring(folder: Path) -> None:
    playing = 300 * make_class(folder, 300)
    (folder / "course.toml").write_text(f'{COURSE}[severity]\n"output.prompt" = "warn"')
    seconds, said = grade(folder)
    assert "Scored again: 300." in said and said.count("Moved:") == 150
    print(
        f"Forgiving a check for 300: {seconds:.2f} s, {seconds / playing:.3f} of playing them"
    )


def at_the_desk(folder: Path, page: Page) -> None:
    make_class(folder, 2000)
    index = timed(lambda: page.goto((folder / "out/index.html").as_uri()))
    pages = [(folder / f"out/students/sample-{it}.html").as_uri() for it in range(KEYS)]
    static = 1000 * median(timed(partial(page.goto, it)) for it in pages)
    began = time.perf_counter()
    with desk(folder) as link:
        page.goto(link)
        page.wait_for_selector("#work")
        opening = time.perf_counter() - began
        print(f"The desk opens in {opening:.2f} s, {opening / index:.1f} times index.html")
        for name, keys in (("The next student", "j"), ("A saved decision", "y1")):
            times = sorted(page.evaluate(TIMED_KEY, key) for key in (keys * KEYS)[:KEYS])
            usual = median(times)
            print(
                f"{name}: {usual:.0f} ms, at most {times[-1]:.0f}; {usual / static:.1f} times a static page"
            )


def picture(folder: Path, page: Page) -> None:
    make_class(folder, 18)
    with desk(folder) as link:
        page.goto(link)
        page.wait_for_selector("#work")
        page.keyboard.type("y1")
        page.wait_for_selector("#work .finding")
        page.screenshot(path=ROOT / "docs/desk.png")


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        if "--picture" in sys.argv:
            picture(Path(folder), page)
        else:
            rescoring(Path(folder, "300"))
            at_the_desk(Path(folder, "2000"), page)


if __name__ == "__main__":
    main()
