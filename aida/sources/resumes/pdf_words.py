"""The stretches of text on a PDF's pages, each with its place, look and links."""

import io
import logging
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby, pairwise, takewhile
from statistics import median_low
from typing import Any

from aida.primitives.core.errors import FileError
from aida.primitives.language.career_words import COMPOUND_OPENERS
from aida.sources.resumes.lines import Look, Run

MAX_PAGES = 40
CELL_GAP = 1.1
"""In ems. A wider gap is no space between words."""
_MOST_LIGATURES = 500
_WORD_GAP = 0.13
_SHORTEST_POINT = 28
_ICON_FONT = re.compile(r"awesome|icon|dingbat|ding|marvosym|emoji|\bFA\d", re.IGNORECASE)
_BULLET_FONT = re.compile(r"wingdings(?!.[23])|opensymbol", re.IGNORECASE)
_SYMBOL_BULLETS = dict.fromkeys("\uf0b7\uf0a7\uf0d8\uf076\uf0fc", "•")
_ACCENTS = dict(
    zip("¨´`ˆ˜ˇ˘¸˙˚˝¯˛", "\u0308\u0301\u0300\u0302\u0303\u030c\u0306\u0327\u0307\u030a\u030b\u0304\u0328", strict=True)
)
Char = dict[str, Any]


@dataclass
class Span:
    left: float
    right: float
    base: float
    """The baseline, from the top of the page."""
    runs: list[Run]
    links: list[tuple[str, str]] = field(default_factory=list)
    has_dot: bool = False
    """A bullet is drawn in front of it, and is no character."""

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs).strip()

    @property
    def size(self) -> float:
        return max(run.look.size for run in self.runs) or 1


def read_pages(data: bytes, file: str) -> list[list[Span]]:
    import pdfplumber
    from pdfplumber.utils.exceptions import MalformedPDFException, PdfminerException

    logging.getLogger("pdfminer").setLevel(logging.ERROR)
    try:
        with pdfplumber.open(io.BytesIO(data)) as document:
            if len(document.pages) > MAX_PAGES:
                raise FileError(file, None, f"it has over {MAX_PAGES} pages", "Give just the pages that matter.")
            _spell_ligatures(document.pages, data)
            pages = [_spans(page) for page in document.pages]
            _raise_dotted_capitals([span for page in pages for span in page])
            if re.search("TeX|Typst", str(document.metadata)):
                _soften_hyphens([span for page in pages for span in page])
            return pages
    except (PdfminerException, MalformedPDFException, ValueError, LookupError, TypeError) as error:
        problem = f"the PDF cannot be read ({str(error) or 'it is locked'})"
        raise FileError(file, None, problem, "Remove any password, or save it again.") from None


def _spell_ligatures(pages: list[Any], data: bytes) -> None:
    """Browsers give `fi` no character, only a replacement text, which pdfminer ignores and PDFium reads."""
    import pypdfium2

    for number, page in enumerate(pages):
        if blanks := [char for char in page.chars if char["text"] == "\0"][:_MOST_LIGATURES]:
            with closing(pypdfium2.PdfDocument(data)) as document:
                text = document[number].get_textpage()
                for char in blanks:
                    inset = char["width"] / 5
                    found = text.get_text_bounded(char["x0"] + inset, char["y0"], char["x1"] - inset, char["y1"])
                    char["text"] = "".join(re.findall(r"f[fitlj]{1,2}|t[tif]|Th", found)[:1])


def _raise_dotted_capitals(spans: list[Span]) -> None:
    """In some fonts the small capital I stands for `i`, and every other one for its capital."""
    fonts = Counter(
        run.look.font for span in spans for run in span.runs for _ in re.findall(r"[A-Z]i[A-Z]{2}", run.text)
    )
    for span in spans:
        span.runs = [
            run._replace(text=run.text.upper())
            if fonts[run.look.font] > 2 and run.text.replace("i", "").isupper()
            else run
            for run in span.runs
        ]


def _soften_hyphens(spans: list[Span]) -> None:
    """These programs break words at the end of a line. The hyphen stays after a word that stands elsewhere too."""
    words = Counter(re.findall(r"[^\W\d]+", " ".join(re.sub(r"\w+-$", "", span.text) for span in spans).lower()))
    for at, span in enumerate(spans[:-1]):
        # A date may stand beside the broken line.
        below = next((one for one in spans[at + 1 : at + 4] if abs(one.base - span.base) > 2), spans[at + 1])
        cut = re.search(r"(?<![\w-])([^\W\d]+)-$", span.text)
        if (
            cut
            and below.text[0].islower()
            and cut[1].lower() not in COMPOUND_OPENERS
            and (len(cut[1]) < 4 or not words[cut[1].lower()])
        ):
            span.runs[-1] = span.runs[-1]._replace(text=span.runs[-1].text.rstrip("- ") + "\xad")


def _spans(page: Any) -> list[Span]:
    links = [link for link in page.hyperlinks if isinstance(link["uri"], str)]
    dots = [one for one in page.curves + page.rects if 1.5 < one["width"] < 6 and abs(one["width"] - one["height"]) < 1]
    spans = []
    for chars in _stretches(page):
        span = Span(chars[0]["x0"], chars[-1]["x1"], chars[0]["base"], _runs(chars))
        # An icon may hold a dot too, but has further strokes.
        before = (
            [
                one
                for one in page.curves + page.rects
                if 0 < span.left - one["x1"] < 1.5 * span.size and 0 < span.base - one["top"] < span.size
            ]
            if dots
            else []
        )
        span.has_dot = bool(before) and all(one in dots for one in before)
        for link in links:
            if covered := [char for char in chars if _is_inside(char, link)]:
                span.links.append(("".join(run.text for run in _runs(covered)).strip(), link["uri"]))
        spans.append(span)
    # A link on an icon has no words, and goes with the nearest text.
    for link in links:
        if spans and not any(address == link["uri"] for span in spans for _, address in span.links):
            min(spans, key=lambda span: abs(span.base - link["bottom"])).links.append(("", link["uri"]))
    return spans


def _is_inside(char: Char, box: dict[str, Any]) -> bool:
    middle, height = (char["x0"] + char["x1"]) / 2, char["base"] - char["size"] / 3
    return bool(box["x0"] <= middle <= box["x1"] and box["top"] <= height <= box["bottom"])


def _with_accents(chars: list[Char]) -> list[Char]:
    """TeX draws an accent apart, over or under the letter before or after it."""
    whole: list[Char | None] = list(chars)
    for at, char in enumerate(chars):
        if char["text"] in _ACCENTS:
            middle = (char["x0"] + char["x1"]) / 2
            for near in (one for one in (at + 1, at - 1) if 0 <= one < len(chars)):
                letter = whole[near]
                if letter and letter["text"].isalpha() and letter["x0"] < middle < letter["x1"]:
                    text = letter["text"].replace("ı", "i") + _ACCENTS[char["text"]]
                    whole[at], whole[near] = None, letter | {"text": text}
                    break
    return [char for char in whole if char]


def _icon_bullets(chars: list[Char]) -> set[tuple[str, str]]:
    """An icon is a bullet if it recurs, mostly before more text than a date or a place is."""
    lengths = defaultdict[tuple[str, str], list[int]](list)
    for is_icon, alike in groupby(enumerate(chars), key=lambda one: _is_icon(one[1])):
        if is_icon:
            at, icon = list(alike)[-1]
            after = takewhile(partial(_follows, icon), chars[at + 1 : at + 1 + 2 * _SHORTEST_POINT])
            lengths[icon["text"], icon["fontname"]].append(sum(char["text"].isalpha() for char in after))
    return {icon for icon, found in lengths.items() if len(found) > 3 and median_low(found) >= _SHORTEST_POINT}


def _is_icon(char: Char) -> bool:
    return bool(_ICON_FONT.search(str(char["fontname"]))) and not char["text"].isspace()


def _follows(icon: Char, char: Char) -> bool:
    return char["x0"] > icon["x0"] and abs(char["bottom"] - icon["bottom"]) < char["size"] and not _is_icon(char)


def _letters(page: Any) -> Iterator[Char]:
    """In the order of drawing, without icons, spaces and the second strike of a faked bold."""
    seen, after_space, bullets = set(), False, _icon_bullets(page.chars)
    for char in _with_accents(page.chars):
        text = _SYMBOL_BULLETS.get(char["text"]) or str(char["text"])
        if _BULLET_FONT.search(str(char["fontname"])) and not (text.isspace() or text.isalnum() or text in "-+<>=%~"):
            text = "•"
        text = "•" if (char["text"], char["fontname"]) in bullets else text
        place = (text, round(char["x0"]), round(char["top"]))
        is_icon = _ICON_FONT.search(str(char["fontname"])) or not text or text.startswith("(cid:")
        if text.isspace():
            after_space = True
        elif (
            (text == "•" or not is_icon)
            and char["upright"]
            and place not in seen
            and (text == "\xad" or unicodedata.category(text[0]) not in ("Co", "Cc", "Cf"))
        ):
            seen.add(place)
            base = char["bottom"] + char["y0"] - char["matrix"][5]
            base = base if char["top"] <= base <= char["bottom"] + 1 else char["bottom"] - char["size"] / 5
            letter = unicodedata.normalize("NFKC", text)
            yield char | {"text": letter, "base": base, "after_space": after_space}
            after_space = False


def _stretches(page: Any) -> list[list[Char]]:
    stretches: list[list[Char]] = []
    for char in _letters(page):
        last = stretches[-1][-1] if stretches else None
        em = max(char["size"], last["size"]) if last else 0
        if last and abs(char["base"] - last["base"]) < em / 2 and -em / 2 < char["x0"] - last["x1"] < CELL_GAP * em:
            stretches[-1].append(char)
        else:
            stretches.append([char])
    edges = Counter(round(chars[0]["x0"]) for chars in stretches)
    return [part for chars in stretches for part in _at_margin(chars, edges)]


def _at_margin(chars: list[Char], edges: Counter[int]) -> list[list[Char]]:
    """A narrower gap parts cells too, where the text after it is flush with other lines."""
    for at, (last, char) in enumerate(pairwise(chars[:30]), 1):
        if char["x0"] - last["x1"] > 0.7 * char["size"] and edges[round(char["x0"])] > 2 and last["text"] != "•":
            return [chars[:at], chars[at:]]
    return [chars]


def _runs(chars: list[Char]) -> list[Run]:
    """A word has the look of its first letter, so small capitals are one run."""
    gaps = [(char["x0"] - last["x1"]) / (char["size"] or 1) for last, char in pairwise(chars)]
    tracking = max(median_low(gaps), 0) if len(gaps) > 1 else 0
    words = [[chars[0]]]
    for char, gap in zip(chars[1:], gaps, strict=True):
        if gap > tracking + _WORD_GAP or (char["after_space"] and (gap > tracking + 0.03 or tracking < 0.03)):
            words.append([])
        words[-1].append(char)
    return [
        Run("".join(_spelt(word, is_last=word is words[-1]) + " " for word in alike), look)
        for look, alike in groupby(words, key=_look)
    ]


def _spelt(word: list[Char], *, is_last: bool) -> str:
    """Some fonts call every hyphen soft. It is so only where it breaks a word at the end of a line."""
    text = "".join(char["text"] for char in word if char["text"] != "\xad" or char["width"]).replace("-\xad‐", "-")
    text = text.replace("-‐", "-")
    is_broken = is_last and re.search(r"[^\W\d]\xad$", text)
    return text[:-1].replace("\xad", "-") + "\xad" if is_broken else text.replace("\xad", "-")


def _look(word: list[Char]) -> Look:
    char = next((char for char in word if char["text"].isalnum()), word[0])
    return Look(str(char["fontname"]).rpartition("+")[2], round(char["size"], 1), str(char["non_stroking_color"]))
