"""Version moves, new names, removals and outages, as a user meets them."""

import json

import pytest
from markdownify import markdownify

from aida.primitives.markdown.sections import END_MARKER, start_marker
from tests.support.agent import KNOWLEDGE, MANUAL, decisions, make_agent
from tests.support.site import Reply, html_page
from tests.support.workspace import LOCAL

REFRESH = f"knowledge refresh keeper --yes {LOCAL}"
SYNC = f"knowledge sync keeper --yes {LOCAL}"
SOURCES = f"{KNOWLEDGE}/sources.yml"
PAGES = [f"/docs/{name}.html" for name in MANUAL]


def notes(space):
    paths = sorted((space.root / KNOWLEDGE).glob("*.md"))
    return "".join(path.read_text() for path in paths if path.name not in ("decisions.md", "index.md"))


def verdicts(space):
    return {name: entry["status"] for name, entry in decisions(space).items()}


def publish(site, folder, pages):
    site.pages |= {f"{folder}{name}.html": html_page(*page) for name, page in pages.items()}
    site.pages[f"{folder}llms.txt"] = "".join(f"- [{name}]({name}.html)\n" for name in pages)


def edit(space, file, old, new):
    assert old in space.read(file)
    space.write({file: space.read(file).replace(old, new)})


@pytest.fixture
def synced(space, site):
    make_agent(space, site)
    space.run(REFRESH)
    assert verdicts(space) == {"backup": "in-use", "replicas": "in-use", "colours": "rejected"}
    return notes(space)


@pytest.mark.parametrize("new_home", ["/docs/2.0/", "/handbook/"])
def test_notes_and_peoples_verdicts_move_with_the_root(space, site, synced, new_home):
    space.run(f"knowledge promote keeper --url {site.url}/docs/colours.html --reason Ours")
    space.run(SYNC)
    publish(site, new_home, MANUAL | {"backup": ("Taking backups", MANUAL["backup"][1] + " Ten are kept.")})
    edit(space, SOURCES, f"{site.url}/docs/", site.url + new_home)
    report = space.json(REFRESH)
    assert [(move["to"], move["kept"], move["by_people"]) for move in report["moved"]] == [(site.url + new_home, 3, 1)]
    assert [result["name"] for result in report["results"] if result["moved"] == "new-text"] == ["backup"]
    assert (report["decided"], decisions(space)["colours"]["reason"]) == ([], "Ours")
    assert "Ten are kept" in notes(space)
    assert notes(space).count(f"source: {site.url}{new_home}") == notes(space).count("source: ") == 3
    assert space.json(REFRESH)["changes"] == []


def test_a_mistyped_version_moves_nothing(space, site, synced):
    edit(space, SOURCES, "/docs/", "/docs/9.9/")
    assert space.json(REFRESH, 1)["moved"] == []
    assert notes(space) == synced


@pytest.mark.parametrize("old", [Reply("gone", 404), Reply("", 301, {"Location": "saving.html"})])
def test_a_renamed_page_is_followed(space, site, synced, old):
    before = decisions(space)["backup"]
    publish(site, "/docs/", {"saving": ("Taking backups", MANUAL["backup"][1].replace("disk", "site"))})
    site.pages["/docs/backup.html"] = old
    assert space.json(REFRESH)["renamed"] == [{"from": before["url"], "to": f"{site.url}/docs/saving.html"}]
    assert "backup" not in decisions(space)
    assert decisions(space)["saving"]["target_section"] == before["target_section"]
    assert "another site" in notes(space)
    assert "another disk" not in notes(space)


def test_a_page_that_keeps_its_name_in_another_folder_is_followed_though_it_grew(space, site, synced):
    grown = (
        MANUAL["backup"][1]
        + " Schedule it nightly, and test once a month that it can be read." * 2
        + " Encrypt copies that leave the building, and store the key apart from them in a safe place."
    )
    publish(site, "/docs/", {"ops/backup": ("Taking backups", grown)})
    del site.pages["/docs/backup.html"]
    assert [one["to"] for one in space.json(REFRESH)["renamed"]] == [f"{site.url}/docs/ops/backup.html"]


@pytest.mark.parametrize(("answer", "status"), [("yes", "rejected"), ("no", "in-use")])
def test_a_page_that_is_gone_is_proposed_for_removal_once(space, site, synced, answer, status):
    del site.pages["/docs/backup.html"]
    space.json(SYNC, 3)
    assert "gone upstream" in space.json(SYNC, 3)["questions"][0]["text"]
    assert [run["status"] for run in space.json("history")["runs"]].count("paused") == 1
    assert notes(space) == synced
    space.resume({"q1": answer})
    assert ("another disk" in notes(space), verdicts(space)["backup"]) == (answer == "no", status)
    space.json(SYNC)


def notice(request):
    return html_page(
        "Wartungsarbeiten", f"Die Seite {request.path} ist gleich wieder da. Vorgang a{len(request.path)}f."
    )


def cut_off(request):
    return Reply(html_page(*MANUAL["backup"])[:-40], headers={"Content-Length": None})


OUTAGES = {
    "notice": notice,
    "bot check": html_page("安全检查", "正在确认您是真人"),
    "login": lambda request: Reply("", 302, {"Location": f"/login?next={request.path}"}),
    "home": Reply("", 302, {"Location": "/"}),
    "denied": Reply("no", 403),
    "all missing": Reply("no", 404),
    "cut off": cut_off,
}


def break_site(site, outage):
    site.pages |= dict.fromkeys(PAGES, OUTAGES[outage])
    site.pages |= {f"/login?next={path}": html_page("Sign in", "Name and password") for path in PAGES}
    site.pages["/"] = html_page("Welcome", "Our product is the best. " * 200)


@pytest.mark.parametrize("outage", OUTAGES)
def test_an_outage_replaces_nothing(space, site, synced, outage):
    break_site(site, outage)
    assert space.json(SYNC, 1)["changes"] == []
    assert notes(space) == synced


@pytest.mark.parametrize("outage", OUTAGES)
def test_an_outage_earns_no_verdict_and_is_not_cached(space, site, outage):
    make_agent(space, site)
    healthy = dict(site.pages)
    break_site(site, outage)
    space.run(REFRESH, 1)
    assert set(verdicts(space).values()) == {"pending"}
    site.pages = healthy
    space.run(REFRESH)
    assert "another disk" in notes(space)


def test_one_odd_page_is_a_question_unless_a_made_up_address_answers_alike(space, site, synced):
    site.pages["/docs/backup.html"] = notice
    assert "may be an error or maintenance page" in space.json(SYNC, 3)["questions"][0]["text"]
    site.pages["/docs/aida-no-such-page.html"] = notice
    space.json(SYNC, 1)
    assert notes(space) == synced


def test_a_text_that_collapses_waits_for_a_yes(space, site, synced):
    site.pages["/docs/backup.html"] = html_page("Taking backups", MANUAL["backup"][1] * 20)
    space.json(SYNC)
    site.pages["/docs/backup.html"] = html_page("Taking backups", "Sign in to read on.")
    assert "its text fell from" in space.json(SYNC, 3)["questions"][0]["text"]
    space.resume({"q1": "yes"})
    assert "Sign in to read on" in notes(space)


def test_a_new_description_brings_an_offer_to_judge_again(space, site, synced):
    definition = KNOWLEDGE.replace("knowledge", "keeper.md")
    edit(space, definition, "Backups, restore,", "Dashboard colour themes, backups, restore,")
    space.run(f"knowledge promote keeper --url {site.url}/docs/replicas.html")
    assert "--rejudge" in space.run(REFRESH).output
    assert len(space.json("knowledge audit keeper")["redescribed"]) == 2
    report = space.json(f"{REFRESH} --rejudge")
    assert (len(report["decided"]), report["redescribed"], set(verdicts(space).values())) == (2, [], {"in-use"})


def test_keep_and_exclude_overrule_the_judge(space, site, synced):
    edit(space, SOURCES, "name: docs", "name: docs\n    keep: colours.*\n    exclude: [backup.html]")
    assert "was rejected" in space.json(REFRESH, 3)["questions"][0]["text"]
    assert verdicts(space) == {"backup": "rejected", "replicas": "in-use", "colours": "in-use"}
    edit(space, SOURCES, "backup.html", "")
    space.json(REFRESH)
    assert verdicts(space)["backup"] == "in-use"


def test_one_torn_file_does_not_stop_the_other_agents(space, site):
    make_agent(space, site)
    space.write({"agents/torn/knowledge/decisions.json": json.dumps({"decisions": []})[:-3]})
    assert [one["agent"] for one in space.json(REFRESH.replace("keeper", "--all"), 1)["broken"]] == ["torn"]
    assert "another disk" in notes(space)


@pytest.mark.parametrize("kind", ["local", "http"])
def test_a_section_that_aida_core_wrote_raises_no_question(space, site, kind):
    make_agent(space, site)
    raw = "---\ntitle: Guide\n---\n# Guide\n\nRetry five times. See [limits](limits.md).\n"
    place = "path: guide.md" if kind == "local" else f"url: '{site.url}/docs/backup.html'"
    cores = raw.strip() if kind == "local" else markdownify(site.pages["/docs/backup.html"]).strip()
    note = f"# Notes\n\n{start_marker('guide')}\n{cores}\n{END_MARKER}\n"
    source = f"sources: [{{name: guide, type: {kind}, {place}, target: {{file: knowledge/n.md, section: guide}}}}]"
    space.write({"guide.md": raw, SOURCES: source, f"{KNOWLEDGE}/n.md": note})
    assert space.json(SYNC)["changes"] == []
    space.write({f"{KNOWLEDGE}/n.md": note.replace(END_MARKER, f"Mine.\n{END_MARKER}")})
    space.json(SYNC, 3)


@pytest.mark.parametrize("old_page_stays", [True, False])
def test_a_page_that_is_split_off_is_not_covered_by_the_text_that_left(space, site, old_page_stays):
    parts = {
        "verify": "Verify each backup by restoring it on a spare server and comparing the row counts of all tables.",
        "encrypt": "Encrypt a backup before it leaves the building, and keep the key apart from the backup archive.",
        "prune": "Old backups are pruned after thirty days, unless a backup is pinned with the hold command first.",
    }
    title, text = MANUAL["backup"]
    make_agent(space, site)
    publish(site, "/docs/", MANUAL | {"backup": (title, " ".join([text, *parts.values()]))})
    space.run(REFRESH)
    publish(site, "/docs/", {name: (f"{name.title()} backups", part) for name, part in parts.items()})
    site.pages["/docs/backup.html"] = html_page(title, text) if old_page_stays else Reply("gone", 404)
    space.run(REFRESH, 0 if old_page_stays else 3)
    assert [verdicts(space)[name] for name in parts] == ["in-use"] * 3


def test_a_new_version_does_not_lower_the_bar_for_the_pages_that_were_rejected(space, site):
    def certainties():
        return {name: entry["certainty"] for name, entry in decisions(space).items() if entry["status"] == "rejected"}

    subjects = ["fonts", "dates", "prices", "logos", "menus", "strings", "charts", "emails", "icons", "maps"]
    others = {name: (name.title(), f"Choose the {name} in the console. They are shown at once.") for name in subjects}
    others["fonts"] = ("Fonts", "Choose the fonts in the console. A backup has them too.")
    make_agent(space, site)
    for folder in ("/docs/", "/docs/2.0/"):
        publish(site, folder, MANUAL | others)
    space.run(REFRESH)
    before = certainties()
    edit(space, SOURCES, f"{site.url}/docs/", f"{site.url}/docs/2.0/")
    assert len(space.json(REFRESH)["decided"]) == len(before) >= 10
    assert certainties() == pytest.approx(before, abs=0.02)
