"""Whatever the bytes, a reader gives a result or a message for the user, and never another exception."""

from contextlib import suppress

from hypothesis import example, given, settings
from hypothesis import strategies as st

from aida.primitives.changes.change import Change, Edit
from aida.primitives.changes.words import classify
from aida.primitives.core.errors import AidaError
from aida.primitives.core.urls import clean_url, url_key
from aida.primitives.markdown.blocks import blocks_of
from aida.primitives.markdown.frontmatter_edit import with_fields, with_item
from aida.primitives.markdown.markup import scan, split_frontmatter
from aida.primitives.markdown.note import read_note
from aida.primitives.markdown.sections import find_sections
from aida.primitives.markdown.zones import protected_spans
from aida.sources.pages.markdown import page_markdown
from aida.sources.pages.page import links_of, read_page
from aida.sources.response import FetchError, Response
from aida.sources.web.listings import read_llms_txt, read_sitemap

MANY = settings(max_examples=settings.default.max_examples * 4)


def made_of(pieces, most=14):
    parts = [piece.replace("␣", " ").replace("⏎", "\n") for piece in pieces.split()]
    return st.lists(st.sampled_from([*parts, "\r\n", "\r", "\t", "é", "a"]), max_size=most).map("".join)


MARKDOWN = made_of(
    '[ ] [[ ]] ( ) ! | \\ ` ``` ⏎ ⏎⏎ ␣ ␣␣␣␣ >␣ -␣ #␣ ---⏎ [r]:␣ [r] < > $ %% " [^1] x.md ](x.md) <!-- --> '
    '<!--␣upstream:start␣name="s"␣--> <!--␣upstream:end␣--> ##␣Timeline⏎ <a␣href="x">'
)
YAML = made_of("k: tags: ␣ ␣␣ ⏎ -␣ [ ] { } , ␣#␣c ' \" &x *x | > ? : ~ !t 01 <<: ...")
XML = made_of(
    "<urlset> </urlset> <url> </url> <loc> </loc> <sitemap> </sitemap> http://x/ & &amp; <![CDATA[ ]]> <?xml␣ ?> [ \ufeff"
)
HTML = made_of(
    "<main> </main> <body> <h1> </h1> <p> <pre> </pre> <table> <tr> <td> <th␣rowspan=2> <td␣colspan=x> <dl> <dt> <dd> <ul> <li> "
    "<ol␣start=²> <a␣href=//[> <a␣href=#> </a> <img␣src=x> <code> <br> <svg> <button> "
    "<div␣class=toc> <div␣class=note> <b␣role=tab> "
    "<i␣role=tablist> <blockquote> <summary> &#1; &#xFFFF; <frameset> <script> <title> <math> <pre␣id=content>"
)


@MANY
@given(MARKDOWN, MARKDOWN)
def test_notes(text, other):
    data = text.encode()
    markup = scan(data)
    with suppress(AidaError):
        assert all(one.start < one.inner_start <= one.inner_end < one.end for one in find_sections(data, "n.md"))
    assert all(0 <= start < end <= len(data) for start, end in protected_spans(data, markup))
    assert b"".join(b"".join(data[one.start : one.end].split()) for one in blocks_of(data, markup)) == b"".join(
        data[markup.body :].split()
    )
    assert classify(Change("", (Edit.to("n.md", data, data),))) == "safe"
    assert classify(Change("", (Edit.to("n.md", f"kept\n\n{text}".encode(), other.encode()),))) == "destructive"


@MANY
@given(YAML)
@example("?")
@example("?\r\n<<:")
def test_frontmatter_edits(yaml):
    data = f"---\n{yaml}\n---\nBody.".encode()
    for edit in (lambda: with_fields(data, "n.md", {"k": "new"}), lambda: with_item(data, "n.md", "tags", "new")):
        with suppress(AidaError):
            edited = edit()
            assert edited[split_frontmatter(edited)[1] :] == data[split_frontmatter(data)[1] :]
            note = read_note(edited)
            assert read_note(data).problem or "new" in (note.fields.get("k"), *(note.fields.get("tags") or ()))


@MANY
@given(XML | MARKDOWN)
def test_sitemaps_and_llms_txt(text):
    for read in (read_sitemap, read_llms_txt):
        with suppress(FetchError):
            assert all(url.startswith("http") for url in read(Response("http://x/", text.encode())).pages)


@MANY
@given(HTML)
@example("<ol start=²><li>a")
@example("<h1>&#xFFFF;&#12;&#1")
def test_pages(html):
    response = Response("http://x/", html.encode(), "text/html")
    with suppress(FetchError):
        assert all(url.startswith("http") for url in links_of(response))
        assert read_page("http://x/", response).title
    with suppress(FetchError):
        assert "\ue000" not in page_markdown(response)


@MANY
@given(made_of("http:// https:// x X. / // .. . %2e %2F % ? # & = utm_a=1 : 80 @ [ ] ::1 index.html ␣ \\"))
def test_addresses(text):
    if url := clean_url(text):
        assert clean_url(url) == url
        assert url_key(url) == url_key(text)
