"""Every way to find a title and an employer in the lines that open a job, each with how likely it is.

A score adds up logarithms: how much each phrase reads as its kind, and what it costs to cut or to join at each seam."""

import math
import re
from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from aida.primitives.career.record.phrase_kinds import Kinds, Sense, is_prose, kinds_of
from aida.primitives.language.career_words import FIRM_WORD, LEGAL_FORM, PLACE, SCHOOL_WORD, TERMS_OF_WORK

_NEVER = -99.0
_MOST_PIECES = 14
_NO_TITLE, _NO_EMPLOYER, _LEFT_OVER = -6.0, -5.0, -2.2


class _Seam(NamedTuple):
    cut: float
    in_title: float
    in_employer: float


_SEAMS = {
    "cell": (r"\s*(?:\t|[|·•⋅▪■●◦♦]|\s\s\s)[\s|·•]*", _Seam(0, _NEVER, _NEVER)),
    "at": (r",?\s+(?:at|bei[m]?|AT|BEI)\s(?:the |der )?|\s?@\s?", _Seam(-3, -2.5, -0.3)),
    "dash": (
        r"\s(?:[–—-]+|//|::)\s|(?<=\w\w)[–—-]\s(?!und |and |& )|\s[–—-](?=[A-Z])|—|\s?:\s",
        _Seam(-0.2, -0.6, -2.5),
    ),
    "comma": (rf"[,;]\s(?!{LEGAL_FORM.pattern})|,(?=[A-Z])", _Seam(-0.5, -0.4, -2.5)),
    "bracket": (r"\s(?=\()|(?<=\w)(?=\()|(?<=\))\s(?=\w)", _Seam(-2.5, 0, 0)),
    "slash": (r"\s/\s", _Seam(-1.5, -0.2, -0.2)),
    "word": (r"\s(?:in|for|with|als|as(?: an?)?)\s", _Seam(-3, 0, 0)),
    "legal_form": (r"(?:(?<=GmbH|GMBH| mbH|Inc\.|Ltd\.| LLC)|(?<= AG| KG))\s(?=\w\w\w)", _Seam(-0.5, -2, -3)),
    "space": (r"\s+", _Seam(_NEVER, 0, 0)),
}
_BETWEEN_TITLES = _Seam(0, -3, _NEVER)
"""A typed bar mostly parts values, but one job may have two titles."""
_SEAM = re.compile("|".join(f"(?P<{name}>{pattern})" for name, (pattern, _) in _SEAMS.items()))
_OPEN_END = re.compile(r"(?i)(?:[&/+]|\w-|\b(?:and|of|for|und|für|im|in|zum|zur|the))$")


class Row(NamedTuple):
    text: str
    looks: Sequence[Hashable] = ()
    """Of each character, where the document tells."""


class _Piece(NamedTuple):
    text: str
    before: str
    """What stands between it and the piece before."""
    seam: str
    costs: _Seam
    row: int
    is_aside: bool
    """In a further cell of its line, where places and dates usually stand."""
    look: Hashable


class JobReading(NamedTuple):
    score: float
    title: str
    employer: str
    place: str
    rest: str
    pattern: tuple[int | None, int | None, bool, bool]
    """The rows of title and employer, whether the title comes first, and whether either stands aside.

    A section's entries mostly share it."""
    title_look: Hashable = None
    employer_look: Hashable = None
    strays: tuple[str, ...] = ()
    """What is left over, but may belong to the title or the employer."""


def job_readings(rows: Sequence[Row], sense: Sense, *, has_employer: bool = True) -> list[JobReading]:
    """The likeliest first. `has_employer` is false for a role whose employer is named above it."""
    pieces = _pieces(rows)
    head = _Head(pieces, sense)
    spans = [range(start, end + 1) for end in range(min(len(pieces), _MOST_PIECES)) for start in range(end + 1)]
    titles, employers = (head.likeliest(spans, kind) for kind in ("title", "employer"))
    pairs = product([*titles, (range(0), _NO_TITLE)], [*employers, (range(0), _NO_EMPLOYER)])
    if not has_employer:
        pairs = product(titles or [(range(0), 0.0)], [(range(0), 0.0)])
    readings = [
        head.reading(title, employer, own + other)
        for (title, own), (employer, other) in pairs
        if not set(title) & set(employer) and (title or employer or not titles + employers)
    ]
    return sorted(readings, key=lambda one: -one.score)


def _pieces(rows: Sequence[Row]) -> list[_Piece]:
    pieces: list[_Piece] = []
    for row in rows:
        number, is_aside, before, seam = pieces[-1].row + 1 if pieces else 0, False, "", "row"
        for text, look, after, next_seam in _cut(row):
            if not re.search(r"\w", text):
                before, seam = before + text + after, seam if seam == "row" else "cell"
                continue
            last = pieces[-1] if pieces else None
            is_aside = is_aside or (seam == "cell" and "\t" in before)
            if seam == "row" and (said := re.match(r"(?i)(?:at|bei)\s(?:the |der )?", text)):
                text, before, seam = text[said.end() :], f" {said[0]}", "at"
            elif seam == "row" and last and (said := re.search(r"(?i)\s(?:at|bei)$", last.text)):
                pieces[-1], before, seam = last._replace(text=last.text[: said.start()]), f"{said[0]} ", "at"
            costs = _SEAMS[seam][1] if seam != "row" else _wrap_costs(last, text, look)
            if seam == "cell" and last and look == last.look and re.fullmatch(r" ?[|·•] ?", before):
                costs = _BETWEEN_TITLES
            if last and look != last.look and seam not in ("row", "at"):
                strain = -1 if seam == "bracket" else -2.5
                costs = _Seam(max(costs.cut, -0.5), costs.in_title + strain, costs.in_employer + strain)
            pieces.append(_Piece(text, " " if seam == "row" else before, seam, costs, number, is_aside, look))
            before, seam = after, next_seam
    return pieces


def _cut(row: Row) -> Iterator[tuple[str, Hashable, str, str]]:
    """Each piece with its look, and the seam after it. A plain space is a seam only where the look changes."""

    def look(at: int) -> Hashable:
        word = re.compile(r"\w").search(row.text, at)
        return row.looks[word.start()] if row.looks and word else None

    start = 0
    for seam in _SEAM.finditer(row.text):
        is_inside = row.text.count("(", 0, seam.start()) > row.text.count(")", 0, seam.start())
        is_plain = seam.lastgroup == "space" and (
            look(start) == look(seam.end()) or _OPEN_END.search(row.text[: seam.start()])
        )
        if not is_plain and seam.start() >= start and (seam.lastgroup == "cell" or not is_inside):
            yield row.text[start : seam.start()], look(start), seam[0], seam.lastgroup or ""
            start = seam.end()
    yield row.text[start:], look(start), "", "cell"


def _wrap_costs(above: _Piece | None, text: str, look: Hashable) -> _Seam:
    """A title or a name may go on in the next line, if that is set alike."""
    if above is None or above.look != look or above.is_aside:
        return _Seam(0, _NEVER, _NEVER)
    if _OPEN_END.search(above.text) or re.match(rf"[&(]|(?:and|of|und|für) |{LEGAL_FORM.pattern}", text):
        return _Seam(-2, 0, 0)
    cost = (-3 if above.row else -2) if look and not re.search(r"[,–—:-]$", above.text) else _NEVER
    return _Seam(0, cost, cost)


def _trimmed(text: str) -> str:
    text = text.strip().strip(" ,;:–—-/")
    is_wrapped = text.startswith("(") and text.endswith(")") and text.count("(") == 1
    return text.strip("() ") if is_wrapped or text.count("(") != text.count(")") else text


class _Head:
    def __init__(self, pieces: list[_Piece], sense: Sense) -> None:
        self._pieces = pieces
        self._kinds = cache(lambda text: kinds_of(text, sense))

    def _text(self, span: range) -> str:
        return _trimmed("".join(self._pieces[at].before * (at > span.start) + self._pieces[at].text for at in span))

    def _of(self, span: range) -> Kinds:
        return self._kinds(self._text(span))

    def likeliest(self, spans: list[range], kind: str) -> list[tuple[range, float]]:
        scored = [
            (span, (1 if self._has_campus(span) else 0 if self._is_set_off(span) else joins) + self._fit(span, kind))
            for span in spans
            if (joins := sum(getattr(self._pieces[at].costs, f"in_{kind}") for at in span[1:])) > _NEVER / 2
        ]
        return sorted(scored, key=lambda one: -one[1])[:8]

    def _is_set_off(self, span: range) -> bool:
        """In one look, between two others in its line: so a template sets one value."""
        if not 0 < span.start < span.stop < len(self._pieces):
            return False
        before, *own, after = self._pieces[span.start - 1 : span.stop + 1]
        is_in_line = before.row == after.row and own[0].seam == after.seam == "comma"
        return is_in_line and len({one.look for one in own}) == 1 and own[0].look not in (before.look, after.look)

    def _has_campus(self, span: range) -> bool:
        """An entry has one place. Where that follows, a town that ends a school's name is part of it."""
        own = self._pieces[span.start : span.stop]
        if len(own) != 2 or own[1].seam not in ("comma", "dash") or own[0].look != own[1].look:
            return False
        if not SCHOOL_WORD.search(own[0].text) or self._of(span[1:]).place < -1 or self._is_town(span[1:]):
            return False
        others = (range(at, at + 1) for at in range(len(self._pieces)) if at not in span)
        return any(map(self._is_town, others))

    def _fit(self, span: range, kind: str) -> float:
        """How it reads as a whole, less for each further part that reads as something of its own."""
        first = self._pieces[span.start]
        parts = [span] if self._is_set_off(span) or self._has_campus(span) else self._parts(span)
        kinds = Kinds(*map(max, self._of(span), self._of(parts[0]), self._of(self._unbracketed(span))))
        # Firms are named after people, towns and things.
        chances = Kinds(*map(math.exp, kinds))
        as_employer = math.log(chances.employer + chances.person + 0.02 * chances.place + 0.1 * chances.other)
        # A field of work or a task may stand for a title.
        as_title = math.log(chances.title + 0.15 * chances.other * (not is_prose(self._text(span))))
        score = as_title if kind == "title" else as_employer
        for number, part in enumerate(map(self._of, parts if len(parts) > 1 else [])):
            rival = part.employer if kind == "title" else part.title
            score -= (1.5 if number else 3) * math.exp(rival) + 4 * math.exp(2 * part.place)
        is_remark = first.text.startswith("(") and (first.seam != "bracket" or first.text[1:2].islower())
        score -= 4 * is_remark + 3 * (kind == "title" and bool(LEGAL_FORM.search(self._text(span))))
        score -= 5 * bool(TERMS_OF_WORK.fullmatch(first.text) or LEGAL_FORM.fullmatch(first.text))
        score -= 2.5 * self._is_town(span) + 3 * self._is_town(range(max(span.start - 1, 0), span.start))
        return score - 0.7 * first.is_aside - 0.6 * max(first.row - 1, 0) - 0.1 * min(span.start, 6)

    def _is_town(self, span: range) -> bool:
        """As `Austin` in `Austin, TX`."""
        following = self._pieces[span.stop : span.stop + 1]
        is_listed = bool(span and following) and following[0].seam == "comma"
        return is_listed and bool(PLACE.fullmatch(self._text(range(span.start, span.stop + 1))))

    def _unbracketed(self, span: range) -> range:
        return range(span.start, next((at for at in span[1:] if self._pieces[at].seam == "bracket"), span.stop))

    def _parts(self, span: range) -> list[range]:
        """Cut at its seams, but not at mere words."""
        starts = [at for at in span if at == span.start or self._pieces[at].costs.cut > -2]
        return [range(start, end) for start, end in pairwise([*starts, span.stop])]

    def reading(self, title: range, employer: range, score: float) -> JobReading:
        pieces, taken = self._pieces, sorted(filter(None, (title, employer)), key=lambda span: span.start)
        edges = [0, *(at for span in taken for at in (span.start, span.stop)), len(pieces)]
        score += sum(self._cut_cost(at, title, employer) for at in set(edges) - {0, len(pieces)})
        places, strays, rest, last = [], [], "", None
        written_on = range(0)
        for part in (part for gap in zip(edges[::2], edges[1::2], strict=True) for part in self._parts(range(*gap))):
            score += self._left_over(part, title, employer)
            first, text = pieces[part.start], self._text(part)
            is_alike = any(pieces[span.start].look == first.look for span in taken)
            is_under = first.seam == "row" and (first.row < 2 or any(one.look != first.look for one in pieces))
            if is_under and is_alike and first.look and self._of(part).place < -0.3 and not self._is_town(part):
                strays.append(text)  # it may have wrapped
            if self._is_place(part, after_employer=bool(employer) and part.start == employer.stop):
                places.append(text)
                is_written_on = bool(employer) and part.start == employer.stop and first.seam in ("comma", "dash")
                written_on = part if is_written_on else written_on
                # An entry has one place, so the first of two may be a part of the name.
                if written_on and part.start >= written_on.stop and first.seam in ("cell", "row"):
                    strays.append(self._text(written_on))
                    written_on = range(0)
            elif not TERMS_OF_WORK.fullmatch(text):
                is_next = last == part.start and first.seam != "cell"
                rest += (first.before if is_next else " · " * bool(rest)) + text
                last = part.stop
                is_beside = any(pieces[span.start].row == first.row for span in taken)
                is_named = sum(map(math.exp, self._of(part)[:2])) > 0.65
                strays += [text] * ((is_beside and is_alike) or is_named)
        is_title_first = bool(title) and (not employer or title.start < employer.start)
        rows = [pieces[span.start].row if span else None for span in (title, employer)]
        looks = [pieces[span.start].look if span else None for span in (title, employer)]
        values = (self._text(title), self._text(employer), ", ".join(places).rstrip("."), rest)
        pattern = (rows[0], rows[1], is_title_first, any(pieces[span.start].is_aside for span in taken))
        return JobReading(
            score + 0.4 * is_title_first, *values, pattern, looks[0], looks[1], tuple(dict.fromkeys(strays))
        )

    def _cut_cost(self, at: int, title: range, employer: range) -> float:
        piece = self._pieces[at]
        if at == title.stop == employer.start and piece.seam in ("at", "bracket"):
            return 1.5 if piece.seam == "at" else -1
        if piece.seam == "slash" and title and employer and at == max(title.start, employer.start):
            return -0.2 if at == min(title.stop, employer.stop) else piece.costs.cut
        if at == title.stop == employer.start and any(
            self._pieces[one].seam == piece.seam == "comma" for one in title[1:]
        ):
            return -2.5  # three parts between commas are mostly a title, an employer and a town
        if at == employer.stop and piece.before == " in " and self._of(range(at, at + 1)).place > -1.5:
            return 1
        is_place = at not in (title.start, employer.start) and self._of(range(at, at + 1)).place > -0.3
        return piece.costs.cut / (5 if is_place else 1)

    def _left_over(self, part: range, title: range, employer: range) -> float:
        """What opens one of the first two lines is seldom beside the point. A place follows its employer."""
        kinds, first = self._of(part), self._pieces[part.start]
        is_leading = first.seam == "row" and first.row < 2
        is_set_alike = bool(part.start) and first.look == self._pieces[part.start - 1].look
        if title and part.start == title.stop and first.seam in ("dash", "comma") and is_set_alike:
            # As in `Analyst - Payments`: what is written on is part of the title, unless it is a place.
            is_terms = TERMS_OF_WORK.fullmatch(self._text(part))
            return 0 if is_terms else max(kinds.place, -0.5 if self._is_town(part) else _LEFT_OVER - 0.8)
        if title and first.costs == _BETWEEN_TITLES and part.start == title.stop and kinds.title > -0.4:
            return 2 * _LEFT_OVER
        if part.start == 0 and max(kinds.title, kinds.employer) > -0.4:
            return 2.5 * _LEFT_OVER
        if part.stop in (title.start, employer.start) and self._pieces[part.stop].seam == "comma":
            return _LEFT_OVER - 1.5 * is_leading
        if part.stop == employer.start and is_leading and self._pieces[part.stop].seam == "dash":
            return 2 * _LEFT_OVER  # of `Firm - Unit`, the unit alone is no employer
        is_after_dash = employer and part.start == employer.stop and first.seam == "dash"
        if is_after_dash and is_set_alike and first.look and FIRM_WORD.search(self._text(part)):
            return 1.5 * _LEFT_OVER
        if self._is_town(part) or (employer and part.start == employer.stop and first.seam == "comma"):
            is_parent_body = FIRM_WORD.search(self._text(part)) and not self._is_town(part)
            return 1.5 * _LEFT_OVER if is_parent_body else max(kinds.place, -0.5)
        return max(kinds.place - 0.7 * is_leading, kinds.other - 0.3 - is_leading, _LEFT_OVER - 1.5 * is_leading)

    def _is_place(self, part: range, *, after_employer: bool) -> bool:
        """Where places stand, a short name needs less to be taken for one."""
        kinds, first = self._of(part), self._pieces[part.start]
        is_expected = (first.is_aside or first.seam == "comma" or after_employer) and first.seam != "row"
        is_short = len(self._text(part).split()) < 3 and first.text.lstrip("(")[:1].isupper()
        is_town = kinds.place > -2.5 or (after_employer and first.seam == "comma" and " " not in self._text(part))
        return self._is_town(part) or kinds.place == max(kinds) or (is_expected and is_short and is_town)
