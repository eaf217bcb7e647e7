"""What the scenes in a browser share. Their arguments: the scene, the grader and a folder."""

import csv
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

SCENE, GRADER, SCREENSHOTS = sys.argv[1], sys.argv[2], Path(sys.argv[3])
PHONE = {"width": 390, "height": 800}


@contextmanager
def new_page(**options):
    """A page in Chromium. A script's error or a dialog fails the test."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_context(**options).new_page()
        mishaps = []
        for event in ("dialog", "pageerror"):
            page.on(event, lambda mishap: mishaps.append(mishap))
        yield page
        assert not mishaps, mishaps


def grader(line):
    done = subprocess.run(
        [GRADER, *line.split()], capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def column(title, sheet="out/grades.csv"):
    with open(sheet, encoding="utf-8-sig", newline="") as file:
        return [row[title] for row in csv.DictReader(file, strict=True)]


def assert_fits(page, width):
    assert page.evaluate("document.documentElement.scrollWidth") <= width, page.url
