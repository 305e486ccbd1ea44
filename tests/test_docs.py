from pathlib import Path

from aida.api.kb import check
from scripts.write_reference import pages

PROJECT = Path(__file__).parent.parent


def test_the_generated_pages_are_current():
    assert [path.name for path, text in pages().items() if path.read_text(encoding="utf-8") != text] == [], (
        "run `make docs`"
    )


def test_the_manual_has_no_dead_link():
    report = check(
        PROJECT, [PROJECT / "docs", PROJECT / "README.md"], only=["broken-link,broken-anchor,orphan"], profile="plain"
    )
    assert report.findings == []
