import pytest

from aida.sources.pages.markdown import page_markdown
from aida.sources.pages.page import read_page
from aida.sources.response import Response

TEXT = "<p>A job that throws is retried with exponential backoff until its attempts are used up.</p>"


@pytest.mark.parametrize(
    ("tab", "top", "rest"),
    [
        (
            "Retries — Quokka 2.0",
            '<div id="hd"><h1><a href="index.html">Quokka 2.0</a></h1>« up »</div>',
            "<h1>Retries</h1>",
        ),
        ("Manual", '<a href="/"><h1>Quokka</h1></a>', "<h1>Retries</h1>"),
        ("Retries | Quokka", "<div><h1>Quokka</h1></div>", "<h2>Retries</h2>"),
        ("Retries | Quokka", '<h1><a href="retries.html">Retries</a></h1>', "<h2>Quokka</h2>"),
        ("Quokka: Retries", "<h1>Retries</h1>", "<h2>Quokka</h2>"),
    ],
)
def test_a_page_has_its_own_title(tab, top, rest):
    html = f"<html><head><title>{tab}</title></head><body>{top}<div>{rest}{TEXT}</div></body></html>"
    response = Response("https://example.org/retries.html", html.encode(), "text/html")
    assert read_page(response.url, response).title == "Retries"
    lines = page_markdown(response).splitlines()
    assert "Retries" in lines[0]
    assert lines[-1].startswith("A job that throws")


@pytest.mark.parametrize(
    ("tab", "title"),
    [
        ("Retries - Basics - Quokka", "Retries - Basics"),
        ("Quokka | Retries", "Retries"),
        ("Jobs - Retries", "Jobs - Retries"),
    ],
)
def test_a_page_without_a_heading_takes_its_tabs_title_less_the_sites_name(tab, title):
    menu = '<nav><a href="../..">Quokka</a> <a href=".">Retries</a> <a href="../jobs/">Jobs</a></nav>'
    html = f"<title>{tab}</title><body>{menu}<main>{TEXT * 3}<h2>Limits</h2>{TEXT}</main></body>"
    response = Response("https://example.org/guide/retries/", html.encode(), "text/html")
    assert read_page(response.url, response).title == title
    lines = page_markdown(response, titled=True).splitlines()
    assert [line for line in lines if line.startswith("#")] == [f"## {title}", "### Limits"]


@pytest.mark.parametrize(
    ("above", "stays"),
    [
        (
            '<p><a href="a.html">Modules</a> | <a href="b.html">Directives</a> | <a href="c.html">Glossary</a></p>',
            False,
        ),
        ('<p>This page is out of date; see <a href="a.html">Modules</a>.</p>', True),
    ],
)
def test_unmarked_menus_above_the_title_go(above, stays):
    html = f"<body>{above}<div><h1>Retries</h1>{TEXT}</div></body>"
    assert ("Modules" in page_markdown(Response("https://example.org/r.html", html.encode(), "text/html"))) == stays


@pytest.mark.parametrize("title", ['<div class="big">Retries</div>', "<p><b>Retries</b></p>", "<h1>Retries</h1>"])
@pytest.mark.parametrize(("target", "stays"), [("../index.html", False), ("diagram.png", True)])
def test_the_line_that_repeats_the_tab_is_the_title_and_the_logo_above_it_goes(title, target, stays):
    masthead = f'<div><a href="{target}"><img src="q.gif" alt="Quokka"></a> Small and quick.</div>'
    html = f"<title>Retries</title><main>{masthead}{title}<h1>1. Overview</h1>{TEXT}</main>"
    markdown = page_markdown(Response("https://example.org/guide/r.html", html.encode(), "text/html"), titled=True)
    headings = [line.replace("*", "") for line in markdown.splitlines() if line.startswith("#")]
    assert headings == ["## Retries", "### 1. Overview"]
    assert ("Small and quick." in markdown) == stays
