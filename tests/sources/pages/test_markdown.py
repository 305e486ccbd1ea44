import json
from pathlib import Path

import pyromark
import pytest

from aida.sources.pages.markdown import page_markdown
from aida.sources.pages.page import read_page
from aida.sources.response import FetchError, Response

CASES = json.loads((Path(__file__).parents[2] / "cases/pages.json").read_text(encoding="utf-8"))


def markdown(html, **options):
    return page_markdown(Response("http://x/docs/a.html", html.encode(), "text/html"), **options)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(case):
    text = page_markdown(Response("http://x/", case["html"].encode(case["encoding"]), case["content_type"]))
    assert [part for part in case["must_contain"] if part not in text] == []
    assert [part for part in case["must_not_contain"] if part in text] == []


@pytest.mark.parametrize(
    "wrapper", ["{}", "<ol><li>Do:{}then</li></ol>", "<dl><dd>{}</dd></dl>", "<table><tr><td>a<td>{}</table>"]
)
def test_code_is_exact_wherever_it_stands(wrapper):
    code = "if a:\n\tb = '```'  \n\n\n\n    c | d"
    assert f"\n````\n{code}\n````" in markdown("<main><h1>T</h1>" + wrapper.format(f"<pre>{code}</pre>"))


@pytest.mark.parametrize(
    "text", ["&lt;b&gt; *a* _b_ `c` [d](e) [[f]]", "# not a heading", "1. not a list", "- a \\* b &amp;amp;"]
)
def test_text_stays_text(text):
    options = pyromark.Options.ENABLE_WIKILINKS
    assert pyromark.html(markdown(f"<main><p>{text}</p></main>"), options=options) == f"<p>{text}</p>\n"


def test_headings_nest_and_links_become_absolute():
    text = markdown(
        '<main><h1>T</h1><h3>Sub</h3><a href="../b (1).html">b</a> <a href="javascript:x">c</a>', under_level=2
    )
    assert text == "### T\n\n#### Sub\n\n[b](http://x/b%20%281%29.html) c"


def test_spans_and_bars_keep_a_table_in_shape():
    table = "<table><tr><th>A<th>B<tr><td rowspan=2>x<td><code>a|b</code><tr><td>y</table>"
    assert markdown(f"<main>{table}") == "| A | B |\n| --- | --- |\n| x | `a\\|b` |\n| x | y |"


def test_a_selector_picks_and_one_that_misses_gives_the_page():
    html = "<body><h1>T</h1><p>Outer</p><div class=in><p>Inner</p></div>"
    assert markdown(html, selector=".in") == "Inner"
    assert "Outer" in markdown(html, selector=".absent")


def test_a_page_without_landmarks_loses_its_frame():
    story = "<p>The harbour master records every boat that enters, with its draught and its cargo, in one ledger.</p>"
    frame = "<div>" + "".join(f"<a href=/{n}>Another part of this site, number {n}</a>" for n in range(9)) + "</div>"
    html = f"<body>{frame}<div><h1>Ledger</h1>{story * 3}<pre>x  y</pre></div>"
    assert markdown(html).startswith("## Ledger")
    assert read_page("u", Response("http://x/", html.encode(), "text/html")).sample.startswith("The harbour master")


def test_a_javascript_shell_is_a_failure():
    with pytest.raises(FetchError, match="JavaScript shell"):
        markdown("<body><noscript>Enable JavaScript</noscript><div id=app>Loading…</div><script src=a.js></script>")


def test_the_bom_wins_over_the_header():
    response = Response("http://x/", "<main>Größe</main>".encode("utf-16"), "text/html; charset=latin-1")
    assert page_markdown(response) == "Größe"


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        (
            "<div><ul role=tablist><li role=tab>npm<li role=tab>Yarn</ul><p role=tabpanel>one<p role=tabpanel hidden>two",
            "**npm**\n\none\n\n**Yarn**\n\ntwo",
        ),
        ("<math><mi>x</mi><annotation encoding='application/x-tex'>x^2</annotation></math>", "`$x^2$`"),
        (
            "<ul><li><input type=checkbox checked> done<li><input type=checkbox disabled> open</ul>",
            "- [x]  done\n- [ ]  open",
        ),
        (
            "<div class='admonition'><p class=admonition-title>Danger</p><p>Hot.</p></div><p>After.",
            "> **Danger**\n>\n> Hot.\n\nAfter.",
        ),
        (
            "<dl><dt>-F<dd>Format<dl><dt>p<dd>plain</dl></dd><dt>-R<dd>Write</dl>",
            "**-F**\n\nFormat\n\n- **p**\n\n  plain\n\n**-R**\n\nWrite",
        ),
    ],
)
def test_what_is_drawn_is_put_into_words(html, expected):
    assert markdown(f"<main>{html}</main>") == expected


def test_markdown_passes_through_but_stays_true_inside_a_note():
    page = b"---\ntitle: T\n---\n# T *x*\n\n[a](a.md#b) `[c](c.md)` [d](#d)\n"
    text = page_markdown(Response("http://x/docs/t.md", page, "text/markdown"))
    assert text == "# T *x*\n\n[a](http://x/docs/a.md#b) `[c](c.md)` [d](#d)"
