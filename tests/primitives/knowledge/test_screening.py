from aida.primitives.knowledge.decisions import Decision
from aida.primitives.knowledge.page import PageFacts
from aida.primitives.knowledge.screening import screen


def page(path, digest=None, title="Backups", **facts):
    return PageFacts(f"http://x{path}", title, "Some words about backups. " * 3, digest=digest or path, **facts)


def test_the_current_or_newest_version_is_kept():
    assert set(screen([page("/9.6/b"), page("/15/b"), page("/dev/b")], [])) == {"http://x/9.6/b", "http://x/dev/b"}
    assert screen([page("/15/b"), page("/current/b")], []) == {
        "http://x/15/b": "Another version of http://x/current/b."
    }


def test_numbered_pages_with_other_titles_are_no_versions():
    assert screen([page("/lesson/1/intro", title="Tables"), page("/lesson/2/intro", title="Joins")], []) == {}


def test_a_mirror_is_known_within_a_run_and_across_runs():
    assert list(screen([page("/mirror/b", "same"), page("/b", "same")], [])) == ["http://x/mirror/b"]
    earlier = Decision(url="http://x/b", status="in-use", text_digest="same")
    assert "mirror of http://x/b" in screen([page("/c", "same")], [earlier])["http://x/c"]


def test_a_site_wide_canonical_address_makes_no_mirrors():
    assert screen([page("/a", same_as="http://x/"), page("/b", same_as="http://x/")], []) == {}


def test_the_manual_on_one_page_is_a_copy_but_a_page_that_shares_its_options_with_others_is_not():
    def lines(name, count):
        return "".join(
            f"Line {number} of {name} says what only that page has to say about it.\n" for number in range(count)
        )

    texts = {f"/{name}": lines("options", 8) + lines(name, 2) for name in "abcdef"}
    texts["/long"] = lines("options", 8) + lines("long", 22)
    texts |= {f"/{name}": lines(name, 30) for name in "gh"}
    texts["/all"] = "".join(texts.values())
    assert screen([page(path, markdown=text) for path, text in texts.items()], []) == {
        "http://x/all": "A mirror of 9 other pages: it is their text on one page."
    }
