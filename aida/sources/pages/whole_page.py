"""A page for both the judge and the search index."""

from dataclasses import replace

from aida.primitives.knowledge.page import PageFacts
from aida.sources.pages.markdown import page_markdown
from aida.sources.pages.page import read_page
from aida.sources.response import Response


def whole_page(url: str, response: Response) -> PageFacts:
    page = read_page(url, response)
    return page if page.is_contents or not page.text else replace(page, markdown=page_markdown(response))
