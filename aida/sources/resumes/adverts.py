"""A job advert's title and requirements, from text, Markdown, HTML, PDF or a URL."""

import re
from collections.abc import Iterable, Sequence
from itertools import dropwhile, pairwise
from pathlib import Path
from statistics import median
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
_OPTIONAL = re.compile(r"(?i)nice.to.have|desir|preferred|bonus|a plus|optional|wünschenswert|von vorteil")
_LINK_ADDRESS = re.compile(r"(?<=\S) \(https?://\S*\)")
_DUTIES = re.compile(r"responsib|you(?:'ll| will|’ll) do|the role|duties|functions|tasks|aufgaben", re.IGNORECASE)
_OFFERED = re.compile(
    r"offer|benefit|perks|about (?:us|the company)|who we are|apply|salary|compensation|equal|bieten|über uns|bewerb|kontakt",
    re.I,
)
_ASKS = re.compile(
    r"\b(?:experience|knowledge|proficien|familiar|fluent|degree|must|required|requires"
    r"|need|should|you (?:have|are|know|can)|skill|ability|looking for"
    r"|\w*erfahrung|\w*kenntnis|abgeschlossen|sie haben|du hast)",
    re.IGNORECASE,
)
_HOW_TO_APPLY = re.compile(
    r"\S@\S|\b(?:apply|application form|send (?:us )?your|we offer|bewirb|bewerbung|wir bieten)\b", re.I
)
# What a form asks or tells the reader, and what only leads on to an item.
_PROMPT = re.compile(r"(?i)\W*(?:please|describe|tell us|bitte)\b|.*\?\W*$")
_LEADS_ON = re.compile(r"(?i).*:$|(?:or|and|oder|education|experience|ausbildung|erfahrung)$")
_GENDERS = re.compile(r"(?i) ?\((?:[mwfdx](?: ?[/|] ?[mwfdx])+|all genders|gn\*?)\)")
_TITLE_LABEL = re.compile(r"(?i)(?:job title|title|position(?: title)?|role|stelle|we(?:['’]re| are) hiring):\s*(?=\w)")
_NAMES_THE_PAGE = re.compile(
    r"(?i)\W*(?:(?:about|über|we|our|your|wir|unsere?) .*|we['’].*"
    r"|(?:the |job |role |position |company |posting )*(?:description|summary|overview|details)"
    r"|(?:the|your) role|who we are|stellen(?:beschreibung|anzeige|angebot)|stellenausschreibung)\W*"
)
_PICTOGRAMS = re.compile(r"^[\u2190-\u2bff\U0001f000-\U0001faff\ufe0f ]+")
_FIELD = re.compile(r"(?:\w+ ){0,2}\w+: \S")
_LONGEST_TITLE = 80
_HEAD_LINES = 12
_MOST_HEADING_WORDS = 10
_MOST_ITEM_WORDS = 40


class Advert(NamedTuple):
    title: str
    requirements: list[str]
    text: str
    copy: str = ""
    """To keep: the text with its headings and bullets, and where it came from."""
    is_listed: bool = True
    """Whether it has a list of requirements. If not, they are a guess from its sentences and duties."""
    is_title_marked: bool = True
    """If not, the title is only the first line."""
    wishes: Sequence[str] = ()
    """The requirements under a heading such as `Nice to have`."""

    @property
    def position(self) -> str:
        """The title up to a mark such as `(m/f/d)`, or to the bar before a place or a site's name."""
        return _GENDERS.split(self.title)[0].partition(" | ")[0]

    @property
    def id(self) -> str:
        return f"{slugify(self.position or 'advert', 40)}-{digest(self.text, 6)}"


def read_advert(place: str, root: Path, options: Options) -> Advert:
    return with_requirements(advert_at(place, root, options), place)


def with_requirements(advert: Advert, place: str) -> Advert:
    if not advert.requirements:
        remedy = "List them, one a line, under a heading `Requirements`."
        raise FileError(place, None, "no requirement was found in the advert", remedy)
    return advert


def as_requirements(texts: Iterable[str]) -> list[str]:
    plain = (_PICTOGRAMS.sub("", one_line(one)).rstrip(".;,") for one in texts)
    return list(dict.fromkeys(text for text in plain if any(map(str.isalpha, text))))[:MOST_REQUIREMENTS]


def advert_at(place: str, root: Path, options: Options) -> Advert:
    """It may have no requirements."""
    saved = _lines(place, root, options)
    # A title is often a link.
    lines = [line._replace(text=_LINK_ADDRESS.sub("", line.text)) if line.level else line for line in saved]
    # Whoever saves an advert often notes its address above it.
    body = _before_the_form(list(dropwhile(lambda line: "://" in line.text and len(line.text.split()) < 4, lines)))
    marked = _marked_title(body)
    title = marked or _first_line_as_title(body)
    parts = _parts(body[1:] if title and title in body[0].text else body)
    listed = as_requirements(parts["wanted"])
    requirements = listed or as_requirements([*parts["other"], *parts["duties"]])
    copy = [f"- {line.text}" if line.is_bullet else f"\n{line.text}" for line in saved]
    origin = [f"\n{place}"] if "://" in place else []
    text = "\n".join(line.text for line in lines)
    kept = "\n".join([*copy, *origin]).strip() + "\n"
    return Advert(title, requirements, text, kept, bool(listed), bool(marked), as_requirements(parts["wishes"]))


def _before_the_form(lines: list[Line]) -> list[Line]:
    """A page that is copied whole may end in numbered questions, whose choices read like requirements."""
    numbered = [(at, below) for at, (line, below) in enumerate(pairwise(lines)) if re.fullmatch(r"0\d", line.text)]
    if not any(_PROMPT.match(below.text) for _, below in numbered):
        return lines
    above = lines[: numbered[0][0]]
    return above if any(_ASKS.search(line.text) for line in above) else lines


def _marked_title(lines: list[Line]) -> str:
    head = [line.text for line in lines[:_HEAD_LINES] if len(line.text) <= _LONGEST_TITLE]
    labelled = [text[found.end() :] for text in head if (found := _TITLE_LABEL.match(text))]
    marked = [text for text in head if _GENDERS.search(text) and not _is_sentence(text)]
    return next(iter([*labelled, *marked]), "").rstrip(".:")


def _first_line_as_title(lines: list[Line]) -> str:
    """Unless it is a heading of the page."""
    if len(lines) < 2 or len(text := lines[0].text) > _LONGEST_TITLE or lines[0].is_bullet:
        return ""
    is_heading = _kind(text) != "other" and (":" in text or lines[1].is_bullet or " " not in text)
    is_other = _is_sentence(text) or _NAMES_THE_PAGE.fullmatch(text) or "://" in text
    return "" if is_heading or is_other else text.rstrip(".:")


def _is_sentence(text: str) -> bool:
    return text.rstrip('"”“').endswith((".", "!", "?")) and len(text.split()) > 5


def _kind(heading: str) -> str:
    kinds = {"offered": _OFFERED, "wanted": _WANTED, "duties": _DUTIES}
    return next((kind for kind, words in kinds.items() if words.search(heading)), "other")


def _is_heading(line: Line, above: list[Line], below: Line | None) -> bool:
    """`above` are the lines since the last heading. In plain text, only length, place and wording mark one."""
    label, colon, rest = line.text.rstrip(".… ").partition(":")
    kind, words = _kind(label), len(label.split())
    if line.level or line.is_bullet or words > _MOST_HEADING_WORDS:
        return bool(line.level)
    if (colon and not rest.strip()) or (below and below.is_bullet and not colon):
        return True
    if len(label) >= 50 or words >= 7 or colon:
        return bool(colon) and words < 7 and kind != "other"
    is_item = re.search(r"(?i)\w skills$|^(?:strong|good|excellent)\b", label) and not re.match(
        r"(?i)your|required|key", label
    )
    if is_item or words > 5 or re.search(r"[^.]\.$", line.text):
        return False
    if kind != "other" or _ASKS.search(label) or len(above) < 3 or below is None:
        return kind != "other"
    # A short line is a heading where it ends a list of bullets, or of much longer items, and no demand follows.
    is_shorter = median(len(one.text.split()) for one in above) >= 3 * words and len(below.text) > len(label)
    is_followed_by_item = _ASKS.search(below.text) and not _is_paragraph(below)
    return above[-1].is_bullet or label.startswith(("Why ", "Warum ")) or (is_shorter and not is_followed_by_item)


def _is_paragraph(line: Line) -> bool:
    is_long = not line.is_bullet and len(line.text.split()) > _MOST_ITEM_WORDS
    return is_long and len(split_sentences(line.text, surely=True)) > 1


def _sections(lines: list[Line]) -> list[tuple[str, list[Line]]]:
    sections: list[tuple[str, list[Line]]] = [("", [])]
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        heading, body = sections[-1]
        if not _is_heading(line, body, below):
            body.append(line)
        elif body or _kind(heading) == "other" or _kind(line.text) != "other":  # else it only leads into the list
            sections.append((line.text, []))
    return sections


def _parts(lines: list[Line]) -> dict[str, list[str]]:
    parts: dict[str, list[str]] = {"wanted": [], "duties": [], "other": [], "offered": [], "wishes": []}
    for heading, body in _sections(lines):
        label, _, listed = heading.partition(":")
        kind = _kind(label)
        # Under a heading of the employer's own making, the items show what the list is.
        asking = sum(bool(_ASKS.search(line.text)) for line in body if not _is_paragraph(line))
        if heading and kind == "other" and asking >= max(2, len(body) / 2):
            kind = "wanted"
        while body and _FIELD.match(body[-1].text) and not (body[-1].is_bullet or _ASKS.search(body[-1].text)):
            body.pop()  # such as `Employment type: Full-time`
        items = [*(re.split(r"[;,]\s", listed) if kind != "other" else []), *_items(body, kind)]
        parts[kind] += items
        parts["wishes"] += items if _OPTIONAL.search(label) else []
    return parts


def _items(body: list[Line], kind: str) -> list[str]:
    items, follows_list = list[str](), False
    for line in body:
        follows_list |= line.is_bullet or (len(items) > 1 and _is_paragraph(line))
        sentences = (one for one in split_sentences(line.text, surely=True) if not _is_aside(one))
        # Prose after a list is more often the advert's close than one more item.
        asked = [one for one in sentences if (kind != "other" and not follows_list) or _ASKS.search(one)]
        items += [line.text] if line.is_bullet else asked
    return items


def _is_aside(sentence: str) -> bool:
    # `Do you have a licence?` is how some adverts ask for one.
    is_prompt = _PROMPT.match(sentence) and not (sentence.endswith("?") and _ASKS.search(sentence))
    return bool(is_prompt or _HOW_TO_APPLY.search(sentence) or _LEADS_ON.fullmatch(sentence))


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
