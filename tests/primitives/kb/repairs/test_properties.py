"""The promises, over generated vaults. Words are counted from rendered HTML, apart from aida's own word check."""

import html
import posixpath
import re
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

import pyromark
from hypothesis import given, settings
from hypothesis import strategies as st

from aida.api import kb, runs
from aida.primitives.core.options import Options
from aida.primitives.kb.opening import Opener
from tests.support.workspace import Workspace

YES = Options(yes=True)
PATHS = ["Alpha Centauri.md", "a/Zoë Öztürk.md", "a/plan.md", "b/plan.md", "b/c/Quarterly Ledger.md"]
TARGETS = [*PATHS, "gone.md", "x/Alpha Centauri.md", "b/c/Quarterly Legder.md"]
FORMS = [
    "[[{name}]]",
    "[[{name}|some words]]",
    "![[{name}]]",
    "[label *here*]({url})",
    "[t](<{path}> 'tip')",
    "`[[{name}]]`",
    "{name}",
]
FRAMES = ["{}", "- {} and", "> {}", "| {} | b |\n|---|---|", "é {}.  ", "## Timeline\n{}", "**{}**", "%% {} %%"]
FEW = settings(max_examples=settings.default.max_examples // 3)


@st.composite
def vaults(draw):
    files = {}
    for path in PATHS:
        blocks = []
        for _ in range(draw(st.integers(0, 3))):
            target = draw(st.sampled_from(TARGETS))
            beside = posixpath.relpath(target, posixpath.dirname(path) or ".")
            link = draw(st.sampled_from(FORMS)).format(
                name=posixpath.basename(target)[:-3], url=quote(beside), path=beside
            )
            blocks.append(draw(st.sampled_from(FRAMES)).format(link))
        text = (
            draw(st.sampled_from(["", "\ufeff", "---\nz: 01 # c\n---\n"]))
            + "\n\n".join(blocks)
            + draw(st.sampled_from(["", "\n\n"]))
        )
        files[path] = text.replace("\n", draw(st.sampled_from(["\n", "\r\n"])))
    return files


def words(text):
    page = pyromark.html(
        re.sub(r"!\[\[.*?\]\]", "", text.replace("\\|", "|")), options=pyromark.Options.ENABLE_WIKILINKS
    )
    return re.findall(r"\w+", html.unescape(re.sub(r"<[^>]*>", "", page)))


def outside_links(text):
    return re.sub(r"[\w \[\]()|\\<>'*%./-]", "", text)


def targets(root):
    return {
        path: [found[:1] for _, found in links]
        for path, links in Opener(root, date.today(), cached=False).open().links.items()
    }


def holds_for(files, operation, renamed=None):
    with TemporaryDirectory() as folder:
        space = Workspace(Path(folder).resolve()).write(files)
        before, meant = space.snapshot(), targets(space.root)
        outcome = operation(space.root)
        now = targets(space.root)
        for path, text in files.items():
            after = space.read((renamed or {}).get(path, path))
            rest = iter(words(after))
            assert all(word in rest for word in words(text))
            assert outside_links(after) == outside_links(text)
            assert now[(renamed or {}).get(path, path)].count([]) <= meant[path].count([])
        if renamed:
            for path, old in meant.items():
                assert all(
                    not a or [renamed.get(a[0], a[0])] == b
                    for a, b in zip(old, now[renamed.get(path, path)], strict=True)
                )
        else:
            assert not any(change.state == "applied" for change in operation(space.root).changes)
        if any(change.state == "applied" for change in outcome.changes):
            runs.undo(space.root, outcome.run, YES)
        assert space.snapshot() == before


@FEW
@given(vaults())
def test_fix(files):
    holds_for(files, lambda root: kb.fix(root, (), YES))


@FEW
@given(vaults())
def test_link(files):
    holds_for(files, lambda root: kb.link(root, (), YES, apply=True))


@FEW
@given(
    vaults(),
    st.sampled_from(PATHS),
    st.sampled_from(["plan.md", "d/e/new name.md", "b/Alpha Centauri.md", "b/c/plan.md"]),
)
def test_move(files, old, new):
    holds_for(files, lambda root: kb.move(root, old, new, YES), {old: new})
