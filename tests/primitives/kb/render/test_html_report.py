import os
import random
import shutil

import pytest
from playwright.sync_api import sync_playwright

CHROMIUM = os.environ.get("AIDA_TEST_BROWSER") or shutil.which("chromium") or shutil.which("chromium-browser")
MARKUP = "</script><img src=x onerror=\"document.title='run'\"> @@DATA@@"


@pytest.fixture
def browse(space):
    if not CHROMIUM:
        pytest.skip("no Chromium on PATH or in AIDA_TEST_BROWSER")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-background-networking"])
        page, surprises = browser.new_page(), []
        page.on("pageerror", surprises.append)
        page.on("request", lambda request: request.url.endswith("r.html") or surprises.append(request.url))

        def opened():
            page.goto((space.root / "r.html").as_uri())
            return page

        yield opened
        browser.close()
    assert surprises == []


def test_text_stays_text_and_all_works_by_keyboard(space, browse):
    words = " ".join(f"w{number}" for number in random.Random(1).choices(range(5000), k=80))
    space.write({"a.md": f"{MARKUP}\n\n{words}", "b.md": f"{words}\n\n[[<b>gone]] [[lost]]"}).run(
        "kb report --out r.html --today 2027-01-01"
    )
    space.write({"b.md": f"{words} and more than the other has\n\n[[<b>gone]]"}).run(
        "kb report --out r.html --today 2027-02-01"
    )
    page = browse()
    assert MARKUP in page.locator(".sides").inner_text()
    assert page.locator("main img, main b").count() == 0
    assert "90 on 2027-01-01 → 94 on 2027-02-01" in page.locator("#scores").inner_text()
    page.keyboard.press("/")
    page.keyboard.type("gone")
    assert page.locator("#rows tr").all_inner_texts()[0].startswith("error\tbroken-link\tb.md:3\tNo such file: <b>gone")
    assert page.locator("#count").inner_text() == "1 of 4 findings"
    backgrounds = []
    for _ in range(2):
        page.locator("#theme").press("Enter")
        backgrounds.append(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert backgrounds[0] != backgrounds[1]


def test_ten_thousand_notes(space, browse):
    space.write({f"f{n % 7}/n{n}.md": "[[hub]] [[gone]]" for n in range(10_000)} | {"hub.md": ""}).run(
        "kb report --out r.html"
    )
    page = browse()
    assert page.locator("#rows tr").count() == 100
    page.select_option("#rule", "orphan")
    assert page.locator("#count").inner_text().startswith("10,000 of")
    before = page.locator("canvas").screenshot()
    page.get_by_role("button", name="hub.md (10000)").press("Enter")
    assert "Linked with hub.md: 10,000" in page.locator("#notes").inner_text()
    page.locator("canvas").press("+")
    assert page.locator("canvas").screenshot() != before


def test_a_file_that_is_not_aidas_is_not_overwritten(space):
    space.write({"a.md": "", "r.html": "My own page."}).run("kb report --out r.html", 3)
    assert space.read("r.html") == "My own page."
    assert "not overwritten" in space.write({"../r.html": "My own page."}).refused("kb report --out ../r.html")
