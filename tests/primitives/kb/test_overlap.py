import random

import pytest

from aida.primitives.kb.note_store import NoteStore
from aida.primitives.kb.overlap import search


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
