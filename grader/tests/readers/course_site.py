"""Use a course site as a student would. Each function is one scene; the site is in `site`."""

import json
import re
import subprocess
from pathlib import Path

from browser import GRADER, PHONE, SCENE, SCREENSHOTS, assert_fits, grader, new_page
from playwright.sync_api import expect
from web_space import outcome, served

expect.set_options(timeout=60_000)


def natively(arguments):
    command = [
        GRADER,
        "check",
        "--seed=1",
        "--for-student",
        "--format=json",
        *arguments.split(),
    ]
    return json.loads(subprocess.run(command, capture_output=True, check=False).stdout)


def check(page, *files):
    page.set_input_files("input[type=file]", files)
    expect(page.locator("#running")).to_be_visible()
    return outcome(page)


def comparable(result):
    return re.sub(r"Python 3\.\d+", "Python", json.dumps({**result, "seconds": 0}))


def failed(result):
    return [it["id"] for it in result["checks"] if it["status"] == "fail"]


def checking(page, address, asked):
    elsewhere = []
    page.context.on(
        "request", lambda it: it.url.startswith((address, "blob:")) or elsewhere.append(it)
    )
    page.set_viewport_size(PHONE)
    page.goto(f"{address}/check.html")
    expect(page.locator("main")).to_contain_text("Your teacher's own run gives the grade.")
    result, native = (
        check(page, "marks.py", "uloha04.py"),
        natively("--game connect4 uloha04.py"),
    )
    assert comparable(result) == comparable(native)
    expect(page.locator("#report")).to_contain_text(
        f"Points: {native['score']['points']} of 28"
    )
    game = page.locator(".finding .game").first
    marks = game.locator(".board b:visible").count()
    game.get_by_role("button", name="Back").press("Enter")
    assert game.locator(".board b:visible").count() < marks
    assert_fits(page, PHONE["width"])
    page.screenshot(path=SCREENSHOTS / "check.png")
    assert not elsewhere and all(verb == "GET" and "?" not in path for verb, path in asked)
    assert (
        sum(Path("site" + path).stat().st_size for path in {it[1] for it in asked}) < 20e6
    )

    page.get_by_text("Or paste your code").click()
    page.locator("textarea").fill("def broken(")
    page.get_by_role("button", name="Check").click()
    expect(page.locator("#report")).to_contain_text("source.syntax")
    page.set_input_files("input[type=file]", "site/site.json")
    expect(page.locator("#status")).to_contain_text("Choose .py files")


def runaways(page, address, _):
    page.goto(f"{address}/check.html")
    page.set_input_files("input[type=file]", "loop.py")
    expect(page.locator("#status")).to_contain_text("Games played")
    page.get_by_role("button", name="Stop").press("Enter")
    expect(page.locator("#status")).to_have_text("The check was stopped.")
    for name in ("loop.py", "flood.py", "recursion.py", "memory.py"):
        result, native = check(page, name), natively(f"--assignment course.toml {name}")
        assert failed(result) == failed(native) != [], (
            name,
            failed(result),
            failed(native),
        )
        assert result["score"]["points"] == native["score"]["points"], name
    assert check(page, "threads.py")["trouble"].endswith("a browser cannot run: threading")


def playing(page, address, _):
    page.set_viewport_size(PHONE)
    page.goto(f"{address}/play.html")
    transcript = page.locator("#transcript")
    for level in ("random", "tactical", "strong", "perfect"):
        for field, value in zip(page.locator("[name=size]").all(), "45", strict=True):
            field.fill(value)
        page.locator("[name=starter]").select_option("c")
        page.locator("[name=level]").select_option(level)
        page.locator("[name=seed]").fill("9007199254740993")
        page.locator("[name=seed]").press("Enter")
        expect(page.locator("#status")).to_contain_text(": 9007199254740993")
        expect(page.locator("#board b")).to_have_count(1)
        page.locator("#board tr").first.get_by_role("button", name="3").click()
        expect(page.locator("#board b")).to_have_count(3)
        for key in ("ArrowLeft", "ArrowLeft", "Enter"):
            page.keyboard.press(key)
        expect(page.locator("#board b")).to_have_count(5)
        page.locator("#typing input").fill("<b>")
        page.keyboard.press("Enter")
        expect(transcript).to_contain_text("<b>")
        options = f"connect4 4 5 c --level {level} --seed 9007199254740993 --echo".split()
        terminal = subprocess.run(
            [GRADER, "reference", *options],
            input="3\n1\n<b>\n",
            capture_output=True,
            text=True,
            check=True,
        )
        assert transcript.text_content() + "\n" == terminal.stdout
    page.screenshot(path=SCREENSHOTS / "play.png")
    for language, title in (("cs", "Zadání"), ("sk", "Zadanie"), ("en", "The assignment")):
        grader(f"publish --game treblecross --lang {language} --out site/{language}")
        for name in ("play", "check", "index"):
            page.goto(f"{address}/{language}/{name}.html")
            expect(page.locator("nav a").first).to_have_text(title)
            assert_fits(page, PHONE["width"])
    expect(page.locator("#starter ~ pre")).to_contain_text("def strategy(")
    page.screenshot(path=SCREENSHOTS / "handout.png")


with new_page() as opened, served("site") as space:
    globals()[SCENE](opened, *space)
