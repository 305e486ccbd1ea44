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
