import shutil
import subprocess
import sys

import pytest

from aida.primitives.core.cache import cache_folder
from aida.primitives.core.text import estimate_tokens
from aida.primitives.knowledge.search.packing import Place, label_of
from aida.primitives.knowledge.search.passages import passages_of
from tests.support.agent import KNOWLEDGE, make_agent
from tests.support.site import html_page
from tests.support.workspace import LOCAL

NOTE = f"{KNOWLEDGE}/ops.md"
CODE = "```sh\n# vacuum first\n\n" + "pg_dump --jobs 4 shop\n" * 60 + "```"


def found(space, query, flags=""):
    return space.json(f"knowledge search keeper '{query}' {flags}")["results"]


@pytest.fixture
def refreshed(space, site):
    make_agent(space, site)
    site.pages["/docs/print/colours.html"] = site.pages["/docs/colours.html"].replace("</body>", "<!-- --></body>")
    site.pages["/docs/llms.txt"] += "- [copy](print/colours.html)\n"
    space.run(f"knowledge refresh keeper --yes {LOCAL}")


def test_a_passage_names_its_page_and_the_line_where_it_stands(space, site, refreshed):
    best = found(space, "what takes over on a failover?")[0]
    assert (best["url"], best["title"], best["in_use"]) == (f"{site.url}/docs/replicas.html", "Replication", True)
    assert space.read(best["file"]).splitlines()[best["line"] - 1] == best["text"]


def test_a_rejected_page_is_found_and_marked_and_audit_names_it_once_searches_keep_finding_it(space, site, refreshed):
    url = f"{site.url}/docs/colours.html"
    assert [(one["url"], one["in_use"], one["file"]) for one in found(space, "dark theme")] == [(url, False, None)]
    assert "(not kept)" in space.run("knowledge search keeper theme dark").stdout
    assert space.json("knowledge audit keeper")["often_found"] == []
    for query in ("fonts", "logo"):
        found(space, query)
    assert space.json("knowledge audit keeper")["often_found"] == [url]

    space.json(f"knowledge review keeper --url {url}", 3)
    space.resume({"q1": "lock"})
    assert found(space, "dark theme") == []
    assert space.json("knowledge audit keeper")["often_found"] == []


def test_a_page_that_a_person_rejects_leaves_search_at_once_and_audit_asks_for_its_removal(space, site, refreshed):
    url = f"{site.url}/docs/replicas.html"
    assert found(space, "failover")[0]["url"] == url
    space.json(f"knowledge review keeper --url {url}", 3)
    space.resume({"q1": {"choice": "override", "reason": "We have none"}})
    assert url not in [one["url"] for one in found(space, "failover")]
    assert space.json("knowledge audit keeper")["to_remove"] == [url]
    space.json(f"knowledge sync keeper --yes {LOCAL}", 3)
    space.resume({"q1": "no"})
    assert space.json("knowledge audit keeper")["to_remove"] == []


@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_bytes(b"junk" * 999)])
def test_the_notes_alone_suffice(space, refreshed, damage):
    damage(next((cache_folder() / "search").glob("*.sqlite")))
    shutil.rmtree(space.root / ".aida")
    assert found(space, "restore lost data")[0]["title"] == "Taking backups"
    assert found(space, "dark theme") == []


def test_refresh_brings_the_rejected_pages_back_and_keeps_them_current(space, site, refreshed, monkeypatch):
    shutil.rmtree(cache_folder() / "search")
    space.run(f"knowledge refresh keeper --yes {LOCAL}")
    assert len(found(space, "dark theme")) == 1
    site.pages["/docs/colours.html"] = html_page("Colour themes", "Pick a sepia theme for the dashboard, and its logo.")
    monkeypatch.setattr("aida.sources.search_pages.STALE_AFTER", 0)
    space.run(f"knowledge refresh keeper --yes {LOCAL}")
    assert (len(found(space, "sepia")), found(space, "dark")) == (1, [])


@pytest.mark.parametrize(
    "saved",
    [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"), lambda text: text.encode("utf-16")],
)
def test_a_persons_note_is_searched_as_it_is_now(space, saved):
    space.write({NOTE: saved(f"# Ops\n\n## Nightly\n\nSee [the dump](https://example.org/a):\n\n{CODE}\n")})
    [best] = found(space, "vacuum")
    assert best == {
        "url": None,
        "title": "Ops",
        "heading": "Nightly",
        "file": NOTE,
        "line": 5,
        "in_use": True,
        "text": f"See the dump:\n\n{CODE}",
    }
    space.write({NOTE: "# Ops\n\nReindex weekly."})
    assert (found(space, "vacuum"), len(found(space, "reindexing"))) == ([], 1)


def test_the_budget_holds_and_code_is_never_cut(space):
    parts = "".join(f"## Part {n}\n\nVacuum table {n}. {'Then wait a while. ' * 9}\n\n" for n in range(50))
    space.write({NOTE: f"# Ops\n\n## Vacuum\n\n{CODE}\n\n{parts}"})
    for budget in (150, 700, 2000):
        printed = space.run(f"knowledge search keeper vacuum jobs --max-tokens {budget}")
        assert budget / 2 < estimate_tokens(printed.stdout) <= budget
        assert (CODE in printed.stdout) == ("pg_dump" in printed.stdout) == (budget > 150)
        assert ("No room for Ops > Vacuum" in printed.stderr) == (budget == 150)


@pytest.mark.parametrize("query", ['"pass" AND (NEAR* -x:y', "ProxyPass", "proxy", "备份", "of the"])
def test_a_query_is_words_in_any_script(space, query):
    space.write({NOTE: "# Ops\n\nThe `ProxyPass` line. 每天备份数据库。"})
    assert len(found(space, query)) == 1


def test_meaning_finds_what_words_miss_once_the_notes_are_indexed(space):
    space.write(
        {NOTE: "# Ops\n\n## Certificates\n\nRenew the TLS certificate.\n\n## Disk\n\nThe disk is out of space."}
    )
    report = space.json("knowledge search keeper 'storage drive full'")
    assert (report["results"], report["by_meaning"]) == ([], False)
    assert space.json("knowledge index keeper") == {"passages": {"keeper": 2}}
    assert [one["heading"] for one in found(space, "storage drive full")] == ["Disk"]
    space.write({NOTE: "# Ops\n\nRenew the TLS certificate."})
    assert found(space, "storage drive full") == []


def test_a_page_that_was_not_kept_comes_before_notes_that_are_only_near_in_meaning(space, refreshed):
    parts = [f"## Look {n}\n\nOur wall screen {n} has a black background and large coloured graphs." for n in range(30)]
    space.write({NOTE: "# Ops\n\n" + "\n\n".join(parts)})
    space.run("knowledge index keeper")
    assert found(space, "give the dashboard a dark theme", "--max-tokens 200")[0]["title"] == "Colour themes"


def test_the_best_match_in_words_is_not_crowded_out_by_a_section_that_is_near_in_meaning(space):
    near = [
        f"Worker {n} may use too much RAM, so restart it to free its memory. {'It helps. ' * 30}" for n in range(20)
    ]
    others = [f"## Colour {n}\n\nThe screen has colour {n}." for n in range(60)]
    entry = f"## Zq\n\n{'Paint the fence green in spring. ' * 8}See E4711."
    space.write({NOTE: "\n\n".join(["# Ops\n\n## Workers", *near, entry, *others])})
    space.run("knowledge index keeper")
    headings = [one["heading"] for one in found(space, "E4711 out of memory", "--max-tokens 1000")]
    assert list(dict.fromkeys(headings)) == ["Workers", "Zq"]


def test_the_passages_of_a_page_are_printed_under_one_source(space):
    space.write({NOTE: "# Ops\n\n## Daily\n\nVacuum, and vacuum again.\n\n## Weekly\n\nVacuum once, and then reindex."})
    assert space.run("knowledge search keeper vacuum").stdout.split("\n\n") == [
        f"# Ops > Daily\n{NOTE}:5",
        "Vacuum, and vacuum again.",
        "## Weekly (line 9)",
        "Vacuum once, and then reindex.",
        "",
    ]


def test_what_cannot_be_searched_is_said(space, tmp_path):
    space.run("knowledge init keeper --description Backups")
    assert "no notes to search yet" in space.refused("knowledge search keeper backups")
    assert "no words" in space.refused("knowledge search keeper '?!'")
    (space.root.parent / "secret.md").write_text("Backups of secrets.")
    (space.root / KNOWLEDGE / "link.md").symlink_to(space.root.parent / "secret.md")
    space.write({NOTE: "Backups run nightly.", f"{KNOWLEDGE}/decisions.json": "{"})
    report = space.json("knowledge search keeper backups", 1)
    assert ([one["file"] for one in report["results"]], len(report["unread"])) == ([NOTE], 2)


def test_a_search_imports_nothing_slow(space):
    space.write({NOTE: "Backups run nightly."})
    found(space, "backups")
    command = [sys.executable, "-X", "importtime", "-m", "aida", "knowledge", "search", "keeper", "backups"]
    done = subprocess.run(command, cwd=space.root, capture_output=True, text=True, check=True)
    assert "nightly" in done.stdout
    assert not [name for name in ("pydantic", "numpy", "langgraph", "lxml", "snowball") if name in done.stderr]


def test_each_part_of_a_long_table_keeps_its_head_and_no_row_is_lost():
    head, rows = "| Key | Use |\n| --- | --- |\n", [f"| key{n} | {'word ' * 12}|" for n in range(60)]
    text = "# Keys\n\n" + head + "\n".join(rows)
    passages = passages_of(text)
    assert len(passages) > 3
    assert [row for one in passages for row in one.text.removeprefix(head).splitlines()] == rows
    assert all(text.splitlines()[one.line - 1] == one.text.splitlines()[2] for one in passages[1:])


def test_a_tables_padding_and_a_headings_id_take_no_room():
    table = "| Code      |   HTTP |\n| :-------- | -----: |\n| `a  b`    |    404 |"
    [passage] = passages_of(f"# Errors {{#errors}}\n\n## Codes {{#codes}}\n\n{table}\n")
    assert (passage.title, passage.heading) == ("Errors", "Codes")
    assert passage.text == "| Code | HTTP |\n| :--- | ---: |\n| `a  b` | 404 |"


def test_the_passages_of_one_heading_stand_together(space):
    def paragraph(times, word):
        return "vacuum " * times + f"{word} " * (90 - times)

    chapters = f"## One\n\n{paragraph(40, 'aaaa')}\n\n{paragraph(1, 'bbbb')}\n\n## Two\n\n{paragraph(39, 'cccc')}\n"
    space.write({NOTE: f"# Ops\n\n{chapters}"})
    assert [one["heading"] for one in found(space, "vacuum")] == ["One", "One", "Two"]


def test_each_passage_of_a_term_has_it_as_heading_until_a_rule():
    words = "It sets how long to wait. " * 20
    entries = f"**SET wait  \nSET wait =** *ms***;**\n\n{words}\n\n{words}\n\n"
    entries += "**(2) Is it safe?**\n\nYes.\n\n---\n\nThe end."
    headings = [one.heading for one in passages_of(f"# Settings\n\n## List\n\n{entries}")]
    assert headings == ["List > SET wait", "List > SET wait", "List > (2) Is it safe?", "List"]


@pytest.mark.parametrize(
    ("heading", "printed"),
    [("A > B > C", "…"), ("A > B > D", "… > D"), ("A > B", "… > B"), ("A", "A"), ("E > B > C", "E > B > C")],
)
def test_the_headings_of_the_passage_above_are_not_printed_again(heading, printed):
    above = Place(url="https://example.org/", title="T", heading="A > B > C", file=None, line=None, in_use=False)
    assert label_of({**above, "heading": heading}, above) == [f"## {printed}"]


def test_a_page_that_is_one_preformatted_block_is_cut_and_an_example_is_not():
    block = "```\n" + "\n\n".join(f"    -{n}  Sets limit {n}.\n        {'More. ' * 30}" for n in range(40)) + "\n```\n"
    page = f"# kiln(1)\n\n{block}"
    parts = passages_of(page)
    assert all(len(one.text) < 1000 and one.text.count("```") == 2 for one in parts)
    assert [word for one in parts for word in one.text.strip("`").split()] == block.replace("`", "").split()
    assert all(page.split("\n")[one.line - 1].strip() == one.text.split("\n")[1] for one in parts)
    assert passages_of(page + "\nProse about it.\n" * 200)[0].text == block.strip()
