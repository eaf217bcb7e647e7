"""Work at the desk as a teacher would. Each function is one scene, in the class's folder."""

import http.client
import json
import shutil
import subprocess
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from browser import GRADER, PHONE, SCENE, SCREENSHOTS, assert_fits, column, grader, new_page
from playwright.sync_api import expect

CLASS = "class in --out out --assignment course.toml"
expect.set_options(timeout=20_000)


@contextmanager
def desk(arguments="out"):
    """The link of a desk, which is killed without warning afterwards."""
    command = [GRADER, "review", "--no-open", *arguments.split()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.kill()


def shows(page, name, points):
    expect(page.locator("#work h1")).to_contain_text(name)
    expect(page.locator("#work .grade")).to_contain_text(points)


def go(page, link, place):
    page.goto("about:blank")
    page.goto(f"{link}#{place}")
    expect(page.locator("#screen h1")).to_be_visible()


def fill(page, kind, **fields):
    form = page.locator(f"""form[data-topic*='"{kind}"']""")
    for name, value in fields.items():
        form.locator(f"[name={name}]").fill(value)
    page.keyboard.press("Enter")


def soon(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def marking(page):
    with desk() as link:
        page.goto(link)
        shows(page, "d (4)", "No points yet")
        expect(page.locator("#list h2")).to_have_text(["Could not be graded"])
        page.get_by_role("button", name="To mark 3").click()
        shows(page, "a (1)", "20 of 30 (provisional)")
        expect(page.locator(".on-strategy").first).to_contain_text("looks one move ahead")
        expect(page.locator(".on-strategy").first).to_be_in_viewport()
        expect(page.locator(".strategy .keyword").first).to_have_text("def")
        page.screenshot(path=SCREENSHOTS / "desk.png")
        # Nothing waits between the keys, as nothing does under quick fingers.
        page.keyboard.type("y1n2")
        shows(page, "c <img src=x>", "19 of 30")
        expect(page.locator("#code")).to_contain_text("</code><img src=x onerror=alert(1)>")
        expect(page.locator("img")).to_have_count(0)
        page.keyboard.press("k")
        shows(page, "b (2)", "Points: 19 of 30")
        expect(page.locator(".points")).to_contain_text(
            "style: 1 of 2. Split the long function."
        )
        page.keyboard.type("uuu")
        shows(page, "a (1)", "20 of 30 (provisional)")

        fill(page, "mark", number="3")
        expect(page.locator("#said")).to_have_text(
            "Not done: the mark for style must be from 0 to 2"
        )
        fill(page, "mark", number="1,5", text="<b>Good</b>")
        shows(page, "a (1)", "21.5 of 30")
        page.locator(".code li").nth(2).click()
        page.keyboard.type("Why <i>this</i>?\n")
        expect(page.locator(".code li").nth(2).locator(".remark")).to_have_text(
            "Why <i>this</i>?"
        )
        page.keyboard.type("ja3")
        shows(page, "c <img", "19 of 30")
        expect(page.get_by_role("button", name="To mark 1")).to_be_visible()

        soon(lambda: column("points") == ["21.5", "20.5", "19", ""])
        page.get_by_role("button", name="Exports").click()
        with page.expect_download() as download:
            page.get_by_role("link", name="feedback.zip").click()
        packed = zipfile.ZipFile(download.value.path())
        feedback = packed.read("a_1_assignsubmission_file/feedback.html").decode()
        assert "line 3: Why &lt;i&gt;this" in feedback and "import random" in feedback

        page.set_viewport_size(PHONE)
        for place in ("everyone/b-2", "groups", "history", "exports"):
            go(page, link, place)
            assert_fits(page, PHONE["width"])


def groups(page):
    with desk() as link:
        go(page, link, "groups")
        expect(page.locator("[data-check='output.prompt']")).to_contain_text("Students: 2")
        page.get_by_role("button", name="Forgive for all").click()
        expect(page.locator("#preview td")).to_have_text(["19 → 20", "19 → 20"])
        page.get_by_role("button", name="Cancel").click()
        fill(page, "cost", number="4")
        expect(page.locator("#preview td")).to_have_text(["19 → 16", "19 → 16"])
        assert not Path("out/decisions").exists()
        page.get_by_role("button", name="Apply").click()
        expect(page.locator("#said")).to_have_text(
            "Saved. Everyone, cost of output.prompt: 4"
        )

        go(page, link, "everyone/b-2")
        shows(page, "b (2)", "16 of 28")
        page.get_by_role("button", name="Forgive for this student").click()
        shows(page, "b (2)", "20 of 28")
        soon(lambda: column("points") == ["20", "20", "16", ""])
        assert column("verdict")[:3] == ["pass", "pass", "fail"]

        go(page, link, "history")
        page.locator("tr", has_text="Everyone").get_by_role("button", name="Undo").click()
        soon(lambda: column("points") == ["20", "20", "19", ""])


def restart(page):
    with desk("out --as first") as link:
        go(page, link, "everyone/b-2")
        page.keyboard.press("r")
        fill(page, "total", number="12")
        shows(page, "b (2)", "12 of 28")
    page.keyboard.press("a")
    expect(page.locator("#said")).to_contain_text("the desk is closed")
    (journal,) = Path("out/decisions").iterdir()
    saved = json.loads(journal.read_text())
    assert saved["format"] == 1 and saved["who"] == "first" and saved["when"]
    with journal.open("a") as file:
        file.write('{"format":1,"id":"cut')

    with desk("out --as first") as link:
        go(page, link, "everyone/b-2")
        shows(page, "b (2)", "12 of 28")
        shutil.copy(
            "in/a_1_assignsubmission_file/uloha04.py", "in/b_2_assignsubmission_file"
        )
        assert "b (2): The submission has changed since first gave the total." in grader(
            CLASS
        )
        assert column("points")[1] == "12"
        page.keyboard.press("a")
        expect(page.locator("#said")).to_contain_text("this result has just changed")
        go(page, link, "decide/b-2")
        expect(page.locator(".question")).to_contain_text("Changed since it was decided")
        page.keyboard.press("u")
        shows(page, "b (2)", "20 of 28")
        expect(page.locator(".question")).to_have_count(0)


def assistants(page):
    listed = []
    for number, name in enumerate(["first", "second"], start=1):
        shutil.copytree("out", name)
        with desk(f"{name} --as {name} --part {number}/2") as link:
            go(page, link, "everyone/a-1")
            listed += page.locator("#list button").evaluate_all(
                "all => all.map(it => it.dataset.slug)"
            )
            page.keyboard.press(str(number))
            expect(page.locator("#said")).to_contain_text("Saved")
            go(page, link, f"everyone/{['b-2', 'c-img-src-x-3'][number - 1]}")
            page.keyboard.press("1")
            expect(page.locator("#said")).to_contain_text("Saved")
    assert sorted(listed) == ["a-1", "b-2", "c-img-src-x-3", "d-4"]

    assert "a (1): Conflict over the mark for style" in grader(
        "merge first second --out joined"
    )
    assert column("points", "joined/grades.csv") == ["20", "21", "21", ""]
    with desk() as link:
        for name in ("first", "second"):
            shutil.copytree(f"{name}/decisions", "out/decisions", dirs_exist_ok=True)
        go(page, link, "decide/a-1")
        conflict = "first: 2 “Clear names.”; second: 1 “Split the long function.”"
        expect(page.locator(".question")).to_contain_text(conflict)
        page.keyboard.press("2")
        soon(lambda: column("points") == ["21", "21", "21", ""])
        page.keyboard.press("u")
        expect(page.locator(".question")).to_contain_text(conflict)


def guards(_page):
    with desk() as link:
        address = urlsplit(link)
        assert address.hostname == "127.0.0.1"

        def status(path, body=None, **headers):
            connection = http.client.HTTPConnection(address.netloc)
            headers["Content-Type"] = "application/json"
            connection.request("POST" if body else "GET", path, body, headers)
            return connection.getresponse().status

        key, wish = address.query, json.dumps({"topic": {"kind": "days-late"}, "known": []})
        assert status(f"/?{key}") == 200
        for path in (
            "/",
            "/?key=",
            f"/?{key}0",
            "/desk.js",
            "/export?name=grades.csv",
            "/other",
        ):
            assert status(path) == 403, path
        assert status(f"/?{key}", Host=f"example.org:{address.port}") == 403
        for origin in ("http://example.org", "null", "http://127.0.0.1:1"):
            assert status(f"/decide?{key}", wish, Origin=origin) == 403
        assert status(f"/export?name=../course.toml&{key}") == 422
        assert not Path("out/decisions").exists()
        assert status(f"/decide?{key}", wish, Origin=f"http://{address.netloc}") == 200
        # In the kernel's table, 0100007F is 127.0.0.1 and 0A is a socket that listens.
        sockets = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
        own = [
            it[1]
            for it in sockets
            if it[3] == "0A" and it[1].endswith(f":{address.port:04X}")
        ]
        assert own == [f"0100007F:{address.port:04X}"]


def released(page):
    written = column("points", "whole/grades.csv")
    with desk("whole") as link:
        go(page, link, "everyone")
        expect(page.locator("#list small")).to_have_text([it or "–" for it in written])
        page.keyboard.press("r")
        fill(page, "adjust", number="-1")
        soon(
            lambda: float(column("points", "whole/grades.csv")[0]) == float(written[0]) - 1
        )


with new_page(viewport={"width": 1400, "height": 800}) as opened:
    globals()[SCENE](opened)
