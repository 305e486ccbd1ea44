import pytest

from tests.support.repository import commit

BLOCK = "634fb9a8-cab9-441e-b476-41fa828010ea"
GRAPH = {
    "logseq/config.edn": '{:hidden ["old"] ;; :favorites ["Lonely"]\n}',
    "logseq/bak/pages/Work.md": "- ((00000000-0000-0000-0000-000000000000))",
    "old/a.md": "- ![a](gone.png)",
    "journals/2020_12_05.md": "- [[Work]] #glaze",
    "pages/Work.md": "type:: [[Project]]\n\n- Met [[Ada]] on [[Dec 5th, 2020]] and [[Jan 1st, 2021]]\n"
    f"\t\t\t- [[pots/Why C#?]], [it]([[Oven]]), [[Org page]], (({BLOCK})) `[[code]]`\n"
    "- {{query (and [[urgent]])}}\n- #+BEGIN_QUERY\n[[?b :block/name]]\n#+END_QUERY\n",
    "pages/pots___Why C#%3F.md": f"- a\n  id:: {BLOCK}",
    "pages/k.md": "title:: Kiln\nalias:: [[Oven]], furnace\n\n- b",
    "pages/o.org": "#+TITLE: Org page",
    "pages/glaze.md": "- c",
    "pages/Lonely.md": "- It is fired in the furnace by Raku Masters.",
    "pages/Raku Masters.md": "- [[Work]]",
}


@pytest.mark.parametrize("save", [str.encode, lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode()])
def test_logseq_links_resolve_as_logseq_does(space, save):
    report = space.write({name: save(text) for name, text in GRAPH.items()}).json("kb check", 1)
    assert (report["profile"], report["health"]) == ("logseq", "healthy")
    assert [(one["target"], one["line"]) for one in report["findings"] if one.get("unwritten")] == [
        ("Project", 1),
        ("Ada", 3),
        ("urgent", 5),
    ]
    assert [one["file"] for one in report["findings"] if not one.get("unwritten")] == [
        "pages/Lonely.md",
        "pages/Raku Masters.md",
    ]


def test_a_lost_block_is_a_fault_and_no_repair_touches_a_graph(space):
    before = space.write(GRAPH | {"pages/pots___Why C#%3F.md": "- a"}).snapshot()
    assert f"No such block: (({BLOCK}))" in space.run("kb check", 1).output
    space.run("kb fix --yes --dead-links delink")
    assert space.snapshot() == before
    assert "in Logseq" in space.refused("kb move pages/Work.md pages/Job.md --yes")
    space.run("kb move pages/k.md pages/sub/kiln.md --yes")
    assert space.read("pages/Work.md") == GRAPH["pages/Work.md"]


def test_a_new_link_is_written_as_logseq_reads_it(space):
    space.write(GRAPH).run("kb link --apply --yes")
    assert space.read("pages/Lonely.md").endswith("by [[Raku Masters]].")


def test_an_unwritten_note_counts_for_the_exit_code_alone(space):
    space.write({".obsidian/app.json": "{}", "index.md": "[[Raku]]"})
    report = space.json("kb check", 1)
    assert (report["health"], report["score"]["content"]) == ("healthy", 100)
    assert [(one["rule"], one["severity"]) for one in report["findings"]] == [("broken-link", "error")]
    assert "No such file" not in space.run("kb check", 1).output
    assert space.write({"aida.toml": '[kb]\nunwritten_notes = "allowed"'}).json("kb check")["health"] == "healthy"
    assert space.write({"aida.toml": '[kb]\nunwritten_notes = "broken"'}).json("kb check", 1)["health"] != "healthy"


@pytest.mark.parametrize(
    "link", ["![[Raku]]", "[[Raku#Firing]]", "[[pot.png]]", "[[old/Kiln Guide]]", "[[kiln-guide]]"]
)
def test_a_link_that_once_worked_is_a_fault_in_a_vault(space, link):
    space.write({".obsidian/app.json": "{}", "index.md": link, "Kiln Guide.md": "x"})
    assert space.json("kb check", 1)["health"] == "needs-attention"


def test_a_wikis_pages_are_reached_by_name(space):
    home = "[[Kiln Guide]] [[read it|Kiln Guide#top]] [a](Kiln-Guide) [b](../wiki/kiln-guide) [c](Pots) [d](Gone)"
    space.write({"Home.md": home, "_Sidebar.md": "x", "x/Kiln-Guide.md": "# Top", "Pots.md": "x"})
    assert [one["target"] for one in space.json("kb check", 1)["findings"]] == ["Gone"]
    space.refused("kb move x/Kiln-Guide.md Oven.md --yes")
    space.run("kb move Pots.md y/Jugs.md --yes")
    assert space.read("Home.md") == home.replace("(Pots)", "(Jugs)")


def test_a_site_that_is_written_with_wikilinks_has_them_checked(space):
    space.write({"mkdocs.yml": "site_name: x", "docs/index.md": "[[a]] [[index]] [[gone]]", "docs/a.md": "x"})
    assert [one["target"] for one in space.json("kb check --only broken-link", 1)["findings"]] == ["gone"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("title:: A\nupdated:: 2020-01-01\n\n- x", "title:: A\nupdated:: 2020-01-01\nreviewed:: {}\n\n- x"),
        ("Reviewed:: 2020-01-01\r\n- x", "Reviewed:: {}\r\n- x"),
        ("- updated:: 2020-01-01\r\n- x", "- updated:: 2020-01-01\r\n  reviewed:: {}\r\n- x"),
        ("\ufeff- x", "\ufeffreviewed:: {}\n\n- x"),
        ("---\nupdated: 2020-01-01\n---\n- x", "---\nupdated: 2020-01-01\nreviewed: {}\n---\n- x"),
    ],
)
def test_a_dream_sets_a_field_as_a_logseq_property(space, before, after):
    commit(space.write({"logseq/config.edn": '{:favorites ["a"]}', "pages/a.md": before.encode()}).root)
    (question,) = space.json("kb dream consolidate --no-contradictions --yes --today 2027-01-04", 3)["questions"]
    space.resume({question["id"]: "extend"})
    assert (space.root / "pages/a.md").read_bytes().decode() == after.format("2027-01-04")


DENDRON = {
    "dendron.yml": "version: 5",
    "notes/root.md": "[[Kiln | studio.kiln]] [[how|studio.kiln#firing]] ![[studio.kiln#firing,1:#*]] ![[studio.*]]\n"
    "[[dendron://other/a]] ![a](/assets/a.png) [[later|studio.raku]] [[x|studio.kiln#cooling]]",
    "notes/studio.kiln.md": "---\ntitle: Kiln\n---\n## Firing",
    "notes/studio.md": "It is by Raku Masters.",
    "notes/people.raku.md": "---\ntitle: Raku Masters\n---",
    "notes/assets/a.png": "",
}


def test_dendrons_links_have_the_target_last_and_are_never_rewritten(space):
    before = space.write(DENDRON).snapshot()
    findings = space.json("kb check", 1)["findings"]
    assert [(one["rule"], one["target"], one.get("unwritten")) for one in findings] == [
        ("broken-link", "studio.raku", True),
        ("broken-anchor", "studio.kiln", None),
    ]
    space.run("kb fix --yes --dead-links delink")
    assert "Rename Note" in space.refused("kb move notes/studio.kiln.md notes/oven.md --yes")
    assert "by hand" in space.refused("kb move notes/studio.kiln.md#Firing '#Burning' --yes")
    assert space.snapshot() == before
    space.run("kb link --apply --yes")
    assert space.read("notes/studio.md") == "It is by [[Raku Masters|people.raku]]."


def test_a_heading_with_a_link_is_named_as_obsidian_names_it(space):
    text = "[[#Kiln Firing]] [[#Firing]] [[#Kiln Cooling]]\n\n# [[Kiln|Firing]]\n"
    space.write({".obsidian/app.json": "{}", "index.md": text, "Kiln.md": "x"})
    assert [one["message"] for one in space.json("kb check")["findings"]] == ["No heading #Kiln Cooling in this note"]


def test_a_day_not_yet_written_is_not_another_months(space):
    space.write({".obsidian/app.json": "{}", "March/06.md": "[[March/07]]", "April/07.md": "x"})
    assert [one.get("unwritten") for one in space.json("kb check --only broken-link", 1)["findings"]] == [True]
