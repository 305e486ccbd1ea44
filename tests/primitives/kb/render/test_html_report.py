import os
import random
import shlex
import shutil
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.repository import commit, git

CHROMIUM = os.environ.get("AIDA_TEST_BROWSER") or shutil.which("chromium") or shutil.which("chromium-browser")
MARKUP = "</script><img src=x onerror=\"document.title='run'\"> @@DATA@@"
WORDS = " ".join(f"w{number}" for number in random.Random(1).choices(range(5000), k=900))
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LINKED = {f"plugins/dataview-{n}.md": "[[hub]]" for n in range(40)} | {
    "hub.md": "[[dataview]]",
    "z/dataview.md": "",
    "Cafe\u0301.md": "",
    "Cafe.md": "[[hub]]",
}
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("no Chromium on PATH or in AIDA_TEST_BROWSER")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-background-networking"])


@pytest.fixture
def browse(space, browser):
    surprises = []

    def opened(flags="", device=None, **address):
        space.run(f"kb report --out ../r.html {flags}")
        page = browser.new_page(**device or {})
        page.on("pageerror", lambda error: surprises.append(error))
        page.on("request", lambda request: "/r.html" in request.url or surprises.append(request.url))
        page.goto((space.root.parent / "r.html").as_uri() + (f"#{urlencode(address)}" if address else ""))
        return page

    yield opened
    for context in browser.contexts:
        context.close()
    assert surprises == []


def test_narrowing_equals_the_check_and_lives_in_the_address(space, browse):
    space.write({"work/a.md": "[[gone]]", "homework/b.md": f"[[lost]] {WORDS}", "05 - Concepts/c.md": WORDS})
    page = browse()
    for path in ("work/", "05 - Concepts/", "./homework", "homework/b.md"):
        page.fill("#path", path)
        found = space.json(f"kb check {shlex.quote(path)}", None)["findings"]
        shown = page.locator(".finding").evaluate_all("cards => cards.map(card => card.dataset.id)")
        assert found
        assert sorted(shown) == sorted(one["id"] for one in found)
        expect(page.locator("#count")).to_contain_text(f"{len(found)} of ")
    page.select_option("#rule", "orphan")
    page.reload()
    expect(page.locator(".finding")).to_have_count(1)
    page.go_back()
    expect(page.locator("#rule")).to_have_value("")
    expect(page.locator("#path")).to_have_value("homework/b.md")
    expect(page.locator(".finding")).to_have_count(len(found))


def test_a_finding_shows_its_line_as_text_with_a_remedy_and_a_link(space, browse):
    filler = " ".join(f"own{number}" for number in range(700))
    space.write({"a b.md": f"# A\n\n[[gone]] {MARKUP}\n\n{WORDS}", "long.md": f"{filler}\n\n{WORDS}"})
    commit(space.root)
    git(space.root, "branch", "-M", "trunk")
    git(space.root, "remote", "add", "origin", "https://ada:hunter2@github.com/ada/notes.git")
    page = browse()
    assert "hunter2" not in space.read("../r.html")
    expect(page.locator(".shared")).to_contain_text(WORDS[:200])
    expect(page.locator(".sides .opens")).to_have_text(["a b.md:5", "long.md:3"])
    page.keyboard.press("/")
    page.keyboard.type("gone")
    expect(page.locator(".finding pre")).to_have_text(f"[[gone]] {MARKUP}")
    expect(page.locator(".remedy")).to_contain_text("aida kb")
    opens = page.locator(".finding .opens")
    expect(opens).to_have_attribute("href", f"vscode://file{space.root}/a%20b.md:3")
    page.select_option("#open", "web")
    expect(opens).to_have_attribute("href", "https://github.com/ada/notes/blob/trunk/a%20b.md?plain=1#L3")


def test_a_shared_passage_is_not_the_footer_of_every_note(space, browse):
    footer = " ".join(f"footer{number}" for number in range(1000))
    space.write({f"{n}.md": f"{WORDS * (n < 2)} end{n}\n\n{footer}" for n in range(6)})
    expect(browse().locator(".shared")).to_contain_text(WORDS[:200])


def test_the_graph_finds_notes_by_keyboard(space, browse):
    space.write(LINKED)
    page = browse(view="graph")
    (hubs,) = (one["found"] for one in space.json("kb check", None)["deductions"] if "hubs" in one["reason"])
    expect(page.locator("#notes")).to_contain_text(f"Hubs: {hubs}")
    for typed, name in (("Caf\u00e9", "Cafe\u0301"), ("dataview", "dataview"), ("hub", "hub")):
        page.keyboard.press("/")
        page.keyboard.insert_text(typed)
        page.keyboard.press("Enter")
        expect(page.locator("#notes h2")).to_have_text(name)
    expect(page.locator("#notes summary")).to_have_text(["→ Links to: 1", "← Linked from: 41"])
    page.get_by_role("button", name="25 of 41 shown").press("Enter")
    expect(page.locator("#notes .row")).to_have_count(42)


def test_zooming_by_key_keeps_the_chosen_note_and_a_tap_chooses_another(space, browse):
    space.write({"a.md": "[[b]]", "b.md": ""})
    page = browse(device=PHONE, view="graph", note="a.md")
    expect(page.locator("#canvas")).to_have_attribute("aria-busy", "false")
    canvas = page.locator("#canvas canvas")
    before = canvas.evaluate("canvas => canvas.__zoom")
    for key in ("ArrowLeft", "+"):
        page.locator("#canvas").press(key)
    after = canvas.evaluate("canvas => canvas.__zoom")
    assert after["k"] > before["k"]
    assert after["x"] == pytest.approx(canvas.bounding_box()["width"] / 2)
    page.locator("#canvas").press("0")
    canvas.tap(position={"x": before["x"] + 31 * before["k"], "y": before["y"] + 95 * before["k"]})
    expect(page.locator("#notes h2")).to_have_text("b")


def test_the_scores_show_their_trend_in_either_theme(space, browse):
    space.write({"a.md": "[[gone]]"}).run("kb report --out ../r.html --today 2027-01-01")
    space.write({"a.md": "Mended."})
    page = browse("--today 2027-02-01")
    expect(page.locator("#scores")).to_contain_text("95 → 100 since 2027-01-01")
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.locator("#theme").press("Enter")
    expect(page.locator("body")).not_to_have_css("background-color", light)


def test_on_a_phone_the_graph_pinches_resets_and_lets_the_page_scroll(space, browse):
    space.write(LINKED)
    page = browse(device=PHONE)
    expect(page.locator("#steps")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.get_by_role("link", name="Link graph").tap()
    expect(page.locator("#canvas")).to_have_attribute("aria-busy", "false")
    page.locator("#canvas").evaluate("frame => frame.scrollIntoView()")
    session, canvas = page.context.new_cdp_session(page), page.locator("#canvas canvas")

    def touch(*moments):
        for number, fingers in enumerate([*moments, []]):
            kind = "touchStart" if not number else "touchMove" if fingers else "touchEnd"
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def zoom():
        return canvas.evaluate("canvas => canvas.__zoom.k")

    whole, top, y = zoom(), page.evaluate("scrollY"), canvas.bounding_box()["y"] + 200
    touch(*([(170 - apart, y), (220 + apart, y)] for apart in (0, 30, 60)))
    assert zoom() > 2 * whole
    page.locator("#reset").tap()
    assert zoom() == pytest.approx(whole)
    touch(*([(200, y + down)] for down in (0, 40, 80, 120)))
    page.wait_for_function(f"() => scrollY < {top}")


def test_it_does_not_reassure_falsely(space, browse):
    text = browse().inner_text("main")
    assert "No note was checked" in text
    assert "excellent" not in text
    space.write({"a.md": "[[gone]]", "aida.toml": '[rules]\norphan = "off"\n'})
    space.run(f"kb dismiss {space.json('kb check', 1)['findings'][0]['id']}")
    text = browse(view="graph").inner_text("main")
    for truth in ("1 finding stands dismissed", "No search for contradictions", "Orphans were not looked for"):
        assert truth in text


def test_the_first_screen_equals_the_check_after_a_search(space, browse):
    space.write({"a.md": "Snapshots are kept for 30 days.\n\n[[gone]]", "b.md": "Snapshots are kept for 14 days."})
    checked = space.json("kb check --contradictions", 1)
    assert "contradiction" in {one["rule"] for one in checked["findings"]}
    page, severities = browse("--contradictions", PHONE), [one["severity"] for one in checked["findings"]]
    expect(page.locator(".figure")).to_have_text([*map(str, checked["score"].values())])
    totals = [str(severities.count(name)) for name in ("critical", "error", "warning", "info")]
    expect(page.locator(".totals b")).to_have_text(totals)
    expect(page.locator("#steps code").first).to_have_text("aida kb fix")
    for part in (".verdict", ".totals", "#steps"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_an_earlier_search_is_shown_but_not_counted(space, browse):
    space.write({"a.md": "Snapshots are kept for 30 days.", "b.md": "Snapshots are kept for 14 days."})
    (found,) = space.json("kb check --only contradiction --contradictions", None)["findings"]
    assert space.json("kb report --out ../r.html")["score"] == space.json("kb check", None)["score"]
    page = browse()
    expect(page.locator(".verdict")).to_have_text("Healthy, but for contradictions")
    expect(page.locator("#steps")).to_contain_text("Settle 1 contradiction")
    expect(page.locator("#limits")).to_contain_text("No new search")
    expect(page.locator("#scores")).to_contain_text("100 of 100, earlier contradictions aside")
    page.get_by_role("link", name="Not counted").click()
    expect(page.locator(".finding h3")).to_have_text(found["reason"])
    expect(page.locator(".finding .opens")).to_have_text(["a.md:1", "b.md:1"])


def test_a_contradiction_shows_its_reason_and_every_place_without_markup(space, browse):
    kept = "Snapshots are kept for {} days."
    space.write({"a.md": "[Snapshots](https://example.org/s) are kept for **30** days."})
    commit(space.write({"b.md": kept.format(14), "c.md": f"Backups\n\n{kept.format(14)}"}).root)
    (found,) = space.json("kb check --only contradiction")["findings"]
    page = browse("--contradictions", PHONE, rule="contradiction")
    expect(page.locator(".finding h3")).to_have_text(found["reason"])
    expect(page.locator("blockquote")).to_have_text([kept.format(days) for days in (30, 14, 14)])
    expect(page.locator("blockquote mark")).to_have_text(["30", "14", "14"])
    expect(page.locator(".place").last).to_contain_text(f"c.md:3changed {found['places'][-1]['last_changed']}")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.get_by_role("link", name="Clear filters").tap()
    command = page.inner_text("#same code").removeprefix("aida ")
    expect(page.locator(".finding")).to_have_count(len(space.json(command, None)["findings"]))


def test_the_trend_does_not_rise_because_less_was_checked(space, browse):
    old = "---\nupdated: 2020-01-01\n---\nSnapshots are kept for {} days."
    space.write({"a.md": old.format(30), "b.md": old.format(14)}).run("kb dream --yes", 3)
    expect(browse("--contradictions").locator(".trend").last).to_contain_text("contradictions aside")
    expect(browse().locator(".trend").last).to_contain_text("Unchanged since")


def test_links_to_unwritten_notes_are_no_errors(space, browse):
    space.write({".obsidian/app.json": "{}", "a.md": "[[An idea for later]] [[b]]", "b.md": "[[a]]"})
    page = browse()
    expect(page.locator(".verdict")).to_have_text("Healthy")
    expect(page.locator(".totals .error")).to_have_count(0)
    expect(page.locator(".finding .tag")).to_have_text("not yet written · broken-link")
    expect(page.locator(".opens")).to_have_attribute("href", f"obsidian://open?vault={space.root.name}&file=a.md")


def test_a_vault_without_its_settings_is_pointed_to_its_profile(space, browse):
    space.write({"a.md": " ".join(f"[[Idea {n}]]" for n in range(5))})
    expect(browse().locator("#steps code").first).to_have_text("--profile obsidian")
    page = browse("--profile obsidian")
    expect(page.locator(".verdict")).to_have_text("Healthy")
    expect(page.locator("#steps")).not_to_contain_text("If this is")
    space.write({"a.md": " ".join(f"[Idea]({n}.md)" for n in range(5))})
    assert "Obsidian" not in str(space.json("kb check", 1)["next_steps"])


def test_one_command_dismisses_all_that_is_shown(space, browse):
    space.write({"old/a.md": "[[gone]] [[lost]]", "new/b.md": "[[away]]"})
    page = browse(path="old", rule="broken-link")
    page.get_by_text("dismiss all 2").press("Enter")
    space.run(page.inner_text("#batch code").removeprefix("aida "))
    assert [one["target"] for one in space.json("kb check --only broken-link", 1)["findings"]] == ["away"]


def test_the_graph_labels_notes_where_there_is_room(space, browse):
    space.write(LINKED)
    page = browse(view="graph")
    page.evaluate("""() => {
        const pen = CanvasRenderingContext2D.prototype, draw = pen.fillText;
        window.labels = new Set();
        pen.fillText = function (text, ...place) { labels.add(text); draw.call(this, text, ...place); };
    }""")
    page.fill("#find", "hub")
    page.keyboard.press("Enter")
    page.wait_for_function("() => labels.has('hub') && labels.size > 30")
    expect(page.locator("#legend")).to_contain_text("links here")


def test_each_embedded_package_has_its_licence_text(space, browse):
    notices = browse().locator("footer pre").text_content().split("\n== ")[1:]
    assert {"bezier-js", "internmap"} <= {one.split()[0] for one in notices}
    assert all("copyright" in one.lower() and "warrant" in one.lower() for one in notices)


def test_a_file_that_is_not_aidas_is_not_overwritten(space):
    space.write({"a.md": "", "r.html": "My own page."}).run("kb report --out r.html", 3)
    assert space.read("r.html") == "My own page."
    assert "not overwritten" in space.write({"../r.html": "My own page."}).refused("kb report --out ../r.html")
