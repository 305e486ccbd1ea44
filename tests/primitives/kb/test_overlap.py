import random
from datetime import date

import pytest

from aida.primitives.kb.note_store import NoteStore
from aida.primitives.kb.opening import Opener
from aida.primitives.kb.overlap import search
from aida.primitives.kb.render.shared_text import comparison


@pytest.mark.parametrize("seed", range(12))
def test_an_updated_search_equals_a_fresh_one(space, seed, monkeypatch):
    chance, updates, update = random.Random(seed), [], search._updated
    monkeypatch.setattr(search, "_updated", lambda *given: updates.append(update(*given)) or updates[-1])
    passages = [" ".join(f"w{number}x{word}" for word in range(chance.randint(15, 70))) for number in range(11)]

    def write(name):
        space.write({name: "\n".join(chance.sample(passages, chance.randint(1, 3)))})

    for name in ("template", *range(12)):
        write(f"{name}.md")
    for _ in range(12):
        paths = sorted(path.name for path in space.root.iterdir() if path.name != "template.md")
        fresh, cached = (
            search.overlapping_notes(NoteStore(space.root, cached=on), paths, ["template.md"]) for on in (False, True)
        )
        assert cached == fresh
        write(f"{chance.randrange(14)}.md")
        if chance.random() < 0.2:
            (space.root / chance.choice(paths)).unlink()
    assert any(update is not None for update in updates)


def test_parallel_copies_are_only_info(space):
    texts = [" ".join(f"w{number}x{word}" for word in range(60)) for number in range(4)]
    space.write({f"{language}/{name}.md": texts[name] for language in ("en", "fr") for name in range(3)})
    space.write({"kiln.md": texts[3], "oven.md": texts[3]})
    found = space.json("kb check --only duplicate")["findings"]
    assert [one["severity"] for one in found] == ["warning", "info", "info", "info"]


def text(number, words=100):
    return " ".join(f"w{number}x{word}" for word in range(words))


@pytest.mark.parametrize(
    "files",
    [
        {f"{folder}/{name}{n}.md": text(n) for folder, name in (("imports", "a"), ("notes", "b")) for n in range(3)},
        {f"kiln{name}.md": f"{text(0)} {text(n, 5)}" for n, name in enumerate(("", " gas", " wood"), 1)},
        {"kiln.md": text(0), "oven.md": f"<!-- @generated -->\n{text(0)}"},
        {"v1.2/a/kiln.md": text(0), "v1.2/b/kiln.md": text(0)},
        {"tool.md": text(0), "kiln.md": f"[a](tool.md) {text(0)} {text(1)}"},
        {"SECURITY.md": text(0), "report.md": text(0)},
        {"mkdocs.yml": "site_name: x", "docs/kiln.md": text(0), "kiln.md": text(0)},
        {f"{side}{n}/kiln.md": text(n) for side in "ab" for n in range(10)},
        {"tagging.md": f"# Tagging\n{text(0)}", "untagging.md": f"# Untagging it\n{text(0)} {text(1, 9)}"},
    ],
    ids=[
        "mirrored",
        "a family",
        "generated",
        "an old version",
        "a linked part",
        "read by name",
        "in and beside a site",
        "a habit",
        "opposites",
    ],
)
def test_copies_that_are_meant_are_info(space, files):
    assert {one["severity"] for one in space.write(files).json("kb check --only duplicate")["findings"]} == {"info"}


def test_an_address_is_shown_whole_as_a_notes_own_text(space):
    link = "{} [the log](https://example.org/kilns/{}/firing/log/of/today.html) {}".format
    space.write({"a.md": link(text(0), "gas", text(1)), "b.md": link(text(0), "wood", text(1))})
    sides = comparison(Opener(space.root, date(2027, 1, 1)).open(), "a.md", "b.md")["sides"]
    assert "https://example.org/kilns/gas/firing/log/of/today.html" in sides[0]["own"]
