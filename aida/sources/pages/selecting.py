"""A root's `selector`, for the judge: it is to see the same part of a page that sync will write."""

from dataclasses import replace

from lxml import html

from aida.sources.pages.decoding import kind_of, parse_html
from aida.sources.response import Response


def narrowed(response: Response, selector: str | None) -> Response:
    if not selector or kind_of(response) == "text":
        return response
    page = parse_html(response)
    chosen = [part for part in page.cssselect(selector) if part.tag not in ("html", "body")]
    if not chosen or page.find("body") is None:
        return response
    main = html.Element("main")
    for part in [part for part in chosen if not any(parent in chosen for parent in part.iterancestors())]:
        part.tail = None
        main.append(part)
    page.body.clear()
    page.body.append(main)
    return replace(response, body=html.tostring(page, encoding="utf-8"), content_type="text/html; charset=utf-8")
