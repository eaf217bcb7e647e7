"""Time the model solution's check on a course site and natively, in turn and on one core.

It needs the site's files in target/site. Each visit is a first one, with an empty cache.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from common import ROOT, SAMPLES, grader
from playwright.sync_api import Browser, sync_playwright

ROUNDS = 5
MODEL = SAMPLES / "uloha04.py"
# The time in which a student finds their file, and Python loads.
LOOKING_SECONDS = 8


def visit(browser: Browser, address: str, looking: float) -> tuple[float, int]:
    """The seconds from choosing the file to its report, and the bytes that were loaded."""
    sizes: dict[str, int] = {}
    with browser.new_context() as context:
        context.on(
            "response",
            lambda it: sizes.update({it.url: int(it.headers.get("content-length", 0))}),
        )
        page = context.new_page()
        page.goto(f"{address}check.html")
        page.wait_for_timeout(1000 * looking)
        began = time.perf_counter()
        page.set_input_files("input[type=file]", MODEL)
        page.wait_for_function(
            "() => document.querySelector('#report .grade')", timeout=120_000
        )
        seconds = time.perf_counter() - began
        assert "Points: 24 of 28" in page.inner_text("#report")
    return seconds, sum(sizes.values())


def measure(browser: Browser, address: str) -> None:
    native, loaded, at_once, size = [], [], [], 0
    for _ in range(ROUNDS):
        native.append(grader("check", "--seed=1", "--game=connect4", MODEL).seconds)
        seconds, size = visit(browser, address, LOOKING_SECONDS)
        loaded.append(seconds)
        at_once.append(visit(browser, address, 0)[0])
    print(f"Natively: {median(native):.2f} s. A first visit loads {size / 1e6:.1f} MB.")
    for name, times in (("Once Python has loaded", loaded), ("With its loading", at_once)):
        print(
            f"{name}: {median(times):.2f} s, {median(times) / median(native):.1f} times as long"
        )


def main() -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(folder, "site")
        grader(
            "publish",
            "--game=connect4",
            "--lang=en",
            "--out",
            site,
            "--site-files",
            ROOT / "target/site",
        )
        command = [sys.executable, "-um", "http.server", "--bind=127.0.0.1", "0"]
        with subprocess.Popen(
            command, cwd=site, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                assert server.stdout
                address = re.findall(r"http://[\d.:]+/", server.stdout.readline())[0]
                measure(
                    playwright.chromium.launch(executable_path=shutil.which("chromium")),
                    address,
                )
            finally:
                server.kill()


if __name__ == "__main__":
    main()
