"""Open a class's pages from the disk: on a phone, on paper, and there and back again."""

import re
from pathlib import Path

from browser import PHONE, SCREENSHOTS, assert_fits, new_page
from playwright.sync_api import expect

OUT = Path("out").resolve()
(FEEDBACK,) = OUT.glob("feedback/*ukasz*.html")
# The width that an A4 sheet leaves between its margins, in CSS pixels.
PAPER = {"width": 700, "height": 1000}


def is_inside(inner, outer):
    one, other = inner.bounding_box(), outer.bounding_box()
    return (
        other["x"] <= one["x"]
        and one["x"] + one["width"] <= other["x"] + other["width"] + 1
    )


def there_and_back(page):
    page.goto((OUT / "index.html").as_uri())
    names = page.locator("#grades tbody th")
    expect(page.locator("#faults tr", has_text="output.prompt")).to_contain_text(
        "Expected: "
    )
    page.locator("#search").fill("prompt")
    expect(names).to_have_count(0)
    page.locator("#search").fill("lukasz przykladowy")
    expect(names).to_have_count(1)
    page.locator("#search").fill("sample")
    for _ in range(2):
        page.locator("#grades").get_by_role("button", name="Points").click()
    for back in (page.go_back, page.get_by_role("link", name="The class").click):
        names.first.get_by_role("link").click()
        expect(page.locator("#source .strategy").first).to_contain_text("def strategy")
        back()
        expect(page.locator("#search")).to_have_value("sample")
        expect(names).to_have_text(["Sample Two", "Sample Three"])
    page.locator("#search").fill("")


def a_students_page(page):
    page.goto(FEEDBACK.as_uri())
    expect(page.locator("h1 + *")).to_contain_text("Points: ")
    expect(page.locator("h2").first).to_have_text("What to mend first")
    counts = re.findall(
        r"(?:lines seen to win|Seen to end the game): (\d+)", page.content()
    )
    assert len(counts) > 1 and len(set(counts)) == 1, counts
    game = page.locator(".finding .game").first
    expect(game.get_by_role("button", name="Forward")).to_be_disabled()
    game.get_by_role("button", name="Back").click()
    expect(game.get_by_role("button", name="Forward")).to_be_enabled()


def on_a_phone(page):
    page.set_viewport_size(PHONE)
    for path in [*OUT.glob("*/*.html"), OUT / "index.html"]:
        page.goto(path.as_uri())
        assert_fits(page, PHONE["width"])
    word = page.locator("#grades").get_by_role("link", name="Łukasz")
    assert word.evaluate("it => it.getClientRects().length") <= 3
    page.goto(FEEDBACK.as_uri())
    page.screenshot(path=SCREENSHOTS / "phone.png", full_page=True)
    game = page.locator(".finding .game").first
    assert all(is_inside(cell, game) for cell in game.locator(".marked").all())
    assert all(it.bounding_box()["height"] >= 44 for it in game.get_by_role("button").all())


def on_paper(page):
    page.set_viewport_size(PAPER)
    page.emulate_media(media="print", color_scheme="dark")
    page.goto((OUT / "index.html").as_uri())
    assert is_inside(page.locator("#grades thead th").last, page.locator("main"))
    expect(page.locator(".controls")).to_be_hidden()
    page.goto(FEEDBACK.as_uri())
    expect(page.locator("button:visible")).to_have_count(0)
    expect(page.locator(".board .human").first).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator(".board").first).to_have_css("break-inside", "avoid")
    assert all(
        is_inside(board, page.locator("main"))
        for board in page.locator(".board:visible").all()
    )
    assert page.locator(".points").bounding_box()["y"] < PAPER["height"] / 3
    page.pdf(path=SCREENSHOTS / "feedback.pdf")
    expect(page.locator("#strategy details .board")).to_be_visible()


with new_page(offline=True) as opened:
    for scene in (there_and_back, a_students_page, on_a_phone, on_paper):
        scene(opened)
