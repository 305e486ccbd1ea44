"""A job advert's title and requirements, from text, Markdown, HTML, PDF or a URL."""

import re
from pathlib import Path
from typing import NamedTuple

from aida.primitives.errors import FileError
from aida.primitives.options import Options
from aida.primitives.text import one_line, read_limited
from aida.sources.resumes.documents import MAX_DOCUMENT_BYTES, Line, markdown_lines, read_lines

MOST_REQUIREMENTS = 40
_WANTED = re.compile(
    r"require|qualif|you(?:'ll| will|’ll)? (?:bring|have|need)|must.have|nice.to.have"
    r"|looking for|about you|your (?:profile|skills|experience|background)"
    r"|who you are|skills|essential|desirable|preferred|bonus|we need|anforderung"
    r"|profil\b|mitbring|bringst|bringen sie|voraussetzung",
    re.IGNORECASE,
)
_DUTIES = re.compile(r"responsib|you(?:'ll| will|’ll) do|the role|duties|tasks|aufgaben", re.IGNORECASE)
_OFFERED = re.compile(
    r"offer|benefit|perks|about (?:us|the company)|who we are|apply|salary|compensation|equal|bieten|über uns|bewerb|kontakt",
    re.I,
)
_ASKS = re.compile(
    r"\b(?:experience|knowledge|proficien|familiar|fluent|degree|must|required|requires"
    r"|need|should|you (?:have|are|know|can)|skill|ability|looking for"
    r"|erfahrung|kenntnis|sie haben|du hast)",
    re.IGNORECASE,
)


class Advert(NamedTuple):
    title: str
    requirements: list[str]
    text: str


def read_advert(place: str, root: Path, options: Options) -> Advert:
    lines = _lines(place, root, options)
    found: dict[str, list[str]] = {"wanted": [], "duties": [], "other": [], "offered": []}
    part = "other"
    for index, line in enumerate(lines):
        label, colon, rest = line.text.partition(":")
        words = label if colon and len(label) < 50 else line.text
        is_heading = line.level or (
            not line.is_bullet and len(words) < 50 and len(words.split()) < 7 and (colon or not words.endswith("."))
        )
        kind = (
            "offered"
            if _OFFERED.search(words)
            else "wanted"
            if _WANTED.search(words)
            else "duties"
            if _DUTIES.search(words)
            else "other"
        )
        if is_heading and (
            line.level or (colon and not rest) or (kind != "other" and (colon or len(words.split()) < 5))
        ):
            part = kind
            found[part] += re.split(r"[;,]\s", rest) if colon and rest.strip() else []
        elif index or len(lines) == 1 or len(line.text) > 80:
            sentences = [line.text] if line.is_bullet else re.split(r"(?<=[a-z)][.!?])\s+(?=[A-ZÄÖÜ])", line.text)
            found[part] += [one for one in sentences if line.is_bullet or part != "other" or _ASKS.search(one)]
    chosen = found["wanted"] or [*found["other"], *found["duties"]]
    requirements = list(dict.fromkeys(text for one in chosen if len(text := one_line(one).rstrip(".;,")) > 1))[
        :MOST_REQUIREMENTS
    ]
    if not requirements:
        raise FileError(
            place,
            None,
            "no requirement was found in the advert",
            "List them, one a line, under a heading `Requirements`.",
        )
    is_title = len(lines[0].text) <= 80 and not lines[0].is_bullet and not _WANTED.search(lines[0].text)
    return Advert(lines[0].text.rstrip(".:") if is_title else "", requirements, "\n".join(line.text for line in lines))


def _lines(place: str, root: Path, options: Options) -> list[Line]:
    from aida.sources.pages.decoding import looks_like_html
    from aida.sources.pages.markdown import page_markdown
    from aida.sources.web.response import FetchError, Response
    from aida.sources.web.session import open_fetcher

    try:
        if re.match(r"https?://", place, re.IGNORECASE):
            with open_fetcher(root, options) as fetcher:
                response = fetcher.get(place, limit=MAX_DOCUMENT_BYTES, obey_robots=False)
        else:
            data = read_limited(Path(place), MAX_DOCUMENT_BYTES)
            response = Response(
                "", data, "text/html" if place.lower().endswith((".html", ".htm")) or looks_like_html(data) else ""
            )
        return (
            markdown_lines(page_markdown(response))
            if "html" in response.media_type
            else read_lines(response.body, place)
        )
    except FetchError as error:
        raise FileError(
            place, None, f"the advert cannot be read ({error.reason})", "Save its text in a file, and give that."
        ) from None
