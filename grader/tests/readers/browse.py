"""Use a class's pages in Chromium by keyboard alone. Arguments: the class, and screenshots."""

import csv
import shutil
import sys
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

out, screenshots = map(Path, sys.argv[1:])
with (out / "grades.csv").open(encoding="utf-8", newline="") as sheet:
    rows = list(csv.DictReader(sheet, strict=True))
assert [row["verdict"] for row in rows] == ["empty", "fail", "pass"]
assert rows[0]["student"].startswith("'=1+<img")

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_context(offline=True).new_page()
    mishaps = []
    for event in ("dialog", "pageerror", "requestfailed"):
        page.on(event, lambda mishap: mishaps.append(mishap))

    def tab_to(target):
        for _ in range(80):
            page.keyboard.press("Tab")
            if target.evaluate("it => it === document.activeElement"):
                return
        raise AssertionError(f"Tab never reaches {target}")

    page.goto((out / "index.html").as_uri())
    page.screenshot(path=screenshots / "class.png", full_page=True)
    verdicts = page.locator("#grades tbody td:nth-child(3)")
    expect(verdicts).to_have_text(["empty", "fail", "pass"])
    expect(page.locator("#queue")).to_contain_text("Routine marking is left for 2")
    expect(page.locator("img")).to_have_count(0)

    tab_to(page.locator("#grades").get_by_role("button", name="Points"))
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(verdicts).to_have_text(["pass", "fail", "empty"])

    tab_to(page.locator("#search"))
    page.keyboard.type("modry")
    expect(verdicts).to_have_text(["fail"])
    tab_to(page.locator("#grades").get_by_role("link"))
    page.keyboard.press("Enter")

    game = page.locator(".finding", has_text="rising diagonal").locator(".game")
    expect(game.locator(".marked")).to_have_count(4)
    page.screenshot(path=screenshots / "student.png", full_page=True)
    tab_to(game.locator("input"))
    page.keyboard.press("Home")
    first = game.locator(".board b:visible").count()
    assert first <= 1
    page.keyboard.press("ArrowRight")
    expect(game.locator(".board b:visible")).to_have_count(first + 2)
    assert not mishaps, mishaps
