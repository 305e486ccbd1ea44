"""A job advert's title and requirements, from text, Markdown, HTML, PDF or a URL."""

import re
from pathlib import Path
from typing import NamedTuple

from aida.primitives.core.errors import FileError
from aida.primitives.core.options import Options
from aida.primitives.core.text import digest, one_line, read_limited, slugify
from aida.primitives.language.sentences import split_sentences
from aida.sources.resumes.documents import MAX_DOCUMENT_BYTES, Line, markdown_lines, read_lines

MOST_REQUIREMENTS = 40
_WANTED = re.compile(
    r"require|qualif|you(?:'ll| will|’ll)? (?:bring|have|need)|must.have|nice.to.have"
    r"|looking for|about you|your (?:profile|skills|experience|background)"
    r"|who you are|skills|essential(?! (?:job )?(?:functions|duties))|desirable|preferred|bonus|we need|anforderung"
    r"|profil\b|mitbring|bringst|bringen sie|voraussetzung",
    re.IGNORECASE,
)
_DUTIES = re.compile(r"responsib|you(?:'ll| will|’ll) do|the role|duties|functions|tasks|aufgaben", re.IGNORECASE)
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
_HOW_TO_APPLY = re.compile(
    r"\S@\S|\b(?:apply|application form|send (?:us )?your|we offer|bewirb|bewerbung|wir bieten)\b", re.I
)


class Advert(NamedTuple):
    title: str
    requirements: list[str]
    text: str
    copy: str = ""
    """To keep: the text with its headings and bullets, and where it came from."""

    @property
    def position(self) -> str:
        """The title up to a mark such as `(m/f/d)`."""
        return re.split(r"(?i) ?\((?:[mwfdx](?: ?[/|] ?[mwfdx])+|all genders|gn)\)", self.title)[0]

    @property
    def id(self) -> str:
        return f"{slugify(self.position or 'advert', 40)}-{digest(self.text, 6)}"


def read_advert(place: str, root: Path, options: Options) -> Advert:
    lines = _lines(place, root, options)
    title = _title(lines)
    parts = _parts(lines[1:] if title else lines)
    texts = (one_line(one).rstrip(".;,") for one in parts["wanted"] or [*parts["other"], *parts["duties"]])
    requirements = list(dict.fromkeys(text for text in texts if any(map(str.isalpha, text))))[:MOST_REQUIREMENTS]
    if not requirements:
        remedy = "List them, one a line, under a heading `Requirements`."
        raise FileError(place, None, "no requirement was found in the advert", remedy)
    copy = [f"- {line.text}" if line.is_bullet else f"\n{line.text}" for line in lines]
    origin = [f"\n{place}"] if "://" in place else []
    text = "\n".join(line.text for line in lines)
    return Advert(title, requirements, text, "\n".join([*copy, *origin]).strip() + "\n")


def _title(lines: list[Line]) -> str:
    if len(lines) < 2 or len(lines[0].text) > 80 or lines[0].is_bullet:
        return ""
    text = re.sub(r"(?i)^(?:job title|title|position|role|stelle|we(?:['’]re| are) hiring):\s*", "", lines[0].text)
    is_heading = _kind(text) == "wanted" and (":" in text or lines[1].is_bullet)
    is_sentence = text.endswith(".") and len(text.split()) > 5
    return "" if is_heading or is_sentence else text.rstrip(".:")


def _kind(heading: str) -> str:
    kinds = {"offered": _OFFERED, "wanted": _WANTED, "duties": _DUTIES}
    return next((kind for kind, words in kinds.items() if words.search(heading)), "other")


def _opened_part(line: Line) -> str | None:
    """The kind of part that the line is the heading of. In plain text, only its length and wording mark a heading."""
    label, colon, rest = line.text.partition(":")
    kind, words = _kind(label), len(label.split())
    if line.level:
        return kind
    if line.is_bullet or len(label) >= 50 or words >= 7:
        return None
    if colon:
        return kind if kind != "other" or not rest.strip() else None
    is_item = re.search(r"(?i)\w skills$|^(?:strong|good|excellent)\b", label) and not re.match(
        r"(?i)your|required|key", label
    )
    return kind if kind != "other" and words < 6 and not label.endswith(".") and not is_item else None


def _parts(lines: list[Line]) -> dict[str, list[str]]:
    parts: dict[str, list[str]] = {"wanted": [], "duties": [], "other": [], "offered": []}
    part, follows_list = "other", False
    for line in lines:
        if opened := _opened_part(line):
            part, follows_list = opened, False
            listed = line.text.partition(":")[2]
            parts[part] += re.split(r"[;,]\s", listed) if part != "other" else []
        elif line.is_bullet:
            parts[part].append(line.text)
            follows_list = True
        else:
            sentences = split_sentences(line.text, surely=True)
            asked = [one for one in sentences if not _HOW_TO_APPLY.search(one)]
            # Prose after a list is more often the advert's close than one more item.
            parts[part] += [one for one in asked if (part != "other" and not follows_list) or _ASKS.search(one)]
    return parts


def _lines(place: str, root: Path, options: Options) -> list[Line]:
    from aida.sources.pages.decoding import looks_like_html
    from aida.sources.pages.markdown import page_markdown
    from aida.sources.response import FetchError, Response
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
