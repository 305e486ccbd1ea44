import re
import shlex
import shutil
from pathlib import Path

import pytest

from aida.api.kb import check
from aida.cli.demo import EXAMPLE
from aida.sources.web.local_site import serve_folder
from scripts.write_reference import pages
from tests.support.models import curating, openai_reply
from tests.support.repository import commit, git

PROJECT = Path(__file__).parent.parent
MANUAL = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]
RESUME = (
    '{"basics": {"name": "Ada Quill"}, "work": [{"name": "Northwind", "position": "Analyst", "startDate": "2020"}]}'
)
# The files that the manual's examples name.
PROPS = {
    "aida.toml": "",
    "Old name.md": "",
    "note.md": "# Old heading",
    "resume.json": RESUME,
    "advert.txt": "Analyst\n\nRequirements\n- SQL",
}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def commands(page):
    lines = (line.strip() for block in blocks(page, "sh") for line in block.replace("\\\n", " ").splitlines())
    return [line.removeprefix("aida ") for line in lines if line.startswith("aida ")]


@pytest.fixture
def example(space, site, tmp_path):
    """The demo's workspace; and a function that points an example's addresses at loopback."""
    shutil.copytree(EXAMPLE / "workspace", space.root, dirs_exist_ok=True)
    space.write(PROPS | {"../config/aida/aida.toml": '[network]\nallow_hosts = ["127.0.0.1"]\ndelay = 0'})
    site.pages["/v1/chat/completions"] = curating(openai_reply, verdict="rejected")
    with serve_folder(EXAMPLE / "site") as manual, pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
        yield lambda text: re.sub(
            r"https?://[^\s\"]+", lambda url: f"{site.url}/v1" if url[0].endswith("/v1") else f"{manual.url}docs/", text
        )


@pytest.mark.parametrize("page", [page for page in MANUAL if commands(page)], ids=lambda page: page.name)
def test_the_commands_of_the_manual_run(space, example, page):
    if any("origin/main" in command for command in commands(page)):
        commit(space.root)
        git(space.root, "update-ref", "refs/remotes/origin/main", "HEAD")
    for command in commands(page):
        words, _, saved_as = shlex.join(shlex.split(example(command), comments=True)).partition(" '>' ")
        result = space.run(words, None)
        assert result.exit_code in (0, 1, 3), f"aida {command}\n{result.output}"
        if saved_as:
            space.write({saved_as: result.stdout})


def test_the_python_examples_run(space, example):
    for block in blocks(PROJECT / "docs/python.md", "python"):
        exec(example(block), {})
    assert (space.root / "documents/ada-quill-cv.pdf").exists()


def test_the_generated_pages_are_current():
    stale = [path.name for path, text in pages().items() if path.read_text(encoding="utf-8") != text]
    assert stale == [], "run `make docs`"


def test_the_manual_has_no_dead_link_and_no_lost_page():
    assert check(PROJECT, MANUAL, only=["broken-link,broken-anchor,orphan"], profile="plain").findings == []
