"""Whose CV it is. The name is set large, stands near the top, reads as a name, and often recurs in an address."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from aida.primitives.career.record.phrase_kinds import Sense, kinds_of
from aida.primitives.career.record.reading import EMAIL, URL
from aida.sources.resumes.lines import Line, split_cell

DOCUMENT_TITLE = re.compile(
    r"^(?:curriculum vit(?:ae|æ)|cv|r[eé]sum[eé]|lebenslauf|bewerbung)\b[\s:–—-]*(?:of |von )?"
    r"|(?:['’]s)?[\s:–—-]+(?:curriculum vitae|cv|r[eé]sum[eé]|lebenslauf)$",
    re.IGNORECASE,
)
_LABELLED = re.compile(r"(?:full |vor- und nach)?name(?::\s*|\t| \| )(?P<name>[^\t|]+)", re.IGNORECASE)
_SEPARATOR = re.compile(r"\t|\s*[|·•⋅■]\s|\s[–—-]\s")
_MOST_LINES = 3


class Name(NamedTuple):
    text: str
    rest: dict[int, str]
    """What is left of each line that it stands in, by the line's `id`."""
    score: float = 0


def find_name(top: list[Line], elsewhere: list[Line], sense: Sense) -> Name | None:
    """Word may keep a name in a text box that is anchored anywhere."""
    for line in top:
        if found := _LABELLED.match(line.text):
            return Name(found["name"].strip(), {id(line): line.text[found.end() :]})
    lines = [*top, *elsewhere]
    texts = [text for line in lines for text in (line.text, *(address for _, address in line.links))]
    addresses = _plain(" ".join(found[0] for text in texts for form in (EMAIL, URL) for found in form.finditer(text)))
    sizes = sorted(line.look.size for line in lines)
    names: list[Name] = []
    for at, line in enumerate(lines):
        is_large = line.look.size > 1.2 * sizes[len(sizes) // 2] or line.level == 1
        for name in _names(lines[at : at + _MOST_LINES], is_large=is_large):
            recurs = sum(_plain(word) in addresses for word in name.text.split() if len(word) > 2)
            if at < len(top) or recurs > 1 or (is_large and recurs) or ((is_large or recurs) and not top):
                size = max((run.look.size for run in line.runs), default=0) / (sizes[-1] or 1)
                place = (3 if line.level == 1 else 0) + (2 if not names else 0) - 3 * (at >= len(top))
                sounds = max(kinds_of(name.text.title(), sense).person, -5)
                words = len(name.text.split())
                score = 4 * min(size, 1) + place + sounds + 1.5 * min(recurs, 2) - 2 * (words < 2) - 3 * (words > 5)
                names.append(name._replace(score=score + 1.5 * (len(name.rest) - 1)))
    return max(names, key=lambda one: one.score, default=None)


def _plain(text: str) -> str:
    return re.sub(r"[^a-z ]", "", unicodedata.normalize("NFKD", text.casefold()))


def _names(lines: list[Line], *, is_large: bool) -> Iterator[Name]:
    """The first line's opening words, alone and with those of the lines below that are set as large."""
    text, rest = "", dict[int, str]()
    for line in lines:
        own, left = _opening(line)
        is_alike = is_large and bool(line.runs) and abs(line.look.size - lines[0].look.size) < 0.1 * line.look.size
        if not re.fullmatch(r"[^\d@:/]{2,50}", own) or (text and not is_alike):
            return
        text, rest = f"{text} {own}".strip(), rest | {id(line): left}
        yield Name(text, rest)


def _opening(line: Line) -> tuple[str, str]:
    """Its first cell, as far as that keeps its size; and the rest."""
    text = DOCUMENT_TITLE.sub("", line.text)
    if text.count("\t") == 1 and (beside := split_cell(line)[1]).look.size > 1.1 * line.look.size > 0:
        return _opening(beside)  # after a label in the margin
    first, *more = _SEPARATOR.split(text, maxsplit=1)
    if " " not in first and text.count("\t") == 1 and len({run.look.size for run in line.runs}) == 1:
        return (text.replace("\t", " "), "") if re.fullmatch(r"\w+\t\w+", text) else (first, "".join(more))
    large = "".join(run.text for run in takewhile(lambda run: run.look.size > 0.75 * line.look.size, line.runs)).strip()
    if " " in large and first.startswith(large) and first != large:
        return large.rstrip(","), text[len(large) :].strip()
    return first.strip(), "".join(more)
