"""Whether a note already says what a page says: word for word, heading for heading, or in other words."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from aida.judges.embedded.encoder import Encoder
from aida.judges.embedded.reading import Reading, unnumbered
from aida.primitives.core.text import one_line
from aida.primitives.knowledge.brief import NoteOutline
from aida.primitives.language.keywords import keywords
from aida.primitives.language.sentences import split_sentences

_RUN = 3  # keywords in a row that show copied text
_COPIED = 0.6
_COPIED_UNDER_ANY_HEADING = 0.9  # pages made from one template share much, but not their titles
_STUB_KEYWORDS = 10
_SAME_HEADING = 0.5
_SAME_OUTLINE = 0.75
_SHARED_WORDS = 0.35
_SAME_SENTENCE = 0.65
_RETOLD = 0.6
_PAGE_SENTENCES = 12
_NOTE_SENTENCES = 120


@dataclass(frozen=True)
class Cover:
    note: str
    heading: str
    share: float
    evidence: str


@dataclass(frozen=True)
class _Section:
    note: str
    heading: str
    named: frozenset[str]
    lines: list[str]
    terms: list[str]


class Coverage:
    def __init__(self, notes: Sequence[NoteOutline], encoder: Encoder) -> None:
        self._encoder = encoder
        self._sections = [section for note in notes for section in _sections(note)]
        self._holders: defaultdict[int, list[int]] = defaultdict(list)
        for place, section in enumerate(self._sections):
            for run in _runs(keywords(section.heading) + section.terms):
                self._holders[run].append(place)

    def of(self, reading: Reading) -> Cover | None:
        title = _named(reading.page.title)
        likeness = {place: _likeness(title, section.named) for place, section in enumerate(self._sections)}
        alike = sorted((at for at in likeness if likeness[at] >= _SAME_HEADING), key=lambda at: -likeness[at])[:3]
        if copied := self._copied(reading, title):
            return copied
        for place in alike:
            span = self._span(place, reading)
            # A sibling page has a like title too, but seldom holds every word of this one's.
            held = {term for section in span for term in (*section.named, *section.terms)}
            if title <= held and (cover := _outlined(reading, span) or self._retold(reading, span, held)):
                return cover
        return None

    def _copied(self, reading: Reading, title: frozenset[str]) -> Cover | None:
        runs = _runs(keywords(reading.page.text)) if self._holders else set()
        if len(runs) < _STUB_KEYWORDS:
            return None
        holders = [self._holders[run] for run in runs if run in self._holders]
        by_note = Counter(note for places in holders for note in {self._sections[place].note for place in places})
        for note, shared in by_note.most_common(1):
            by_section = Counter(place for places in holders for place in places if self._sections[place].note == note)
            titled = [part for part in self._sections if part.note == note and title and part.named == title]
            share = shared / len(runs)
            if share >= (_COPIED if titled else _COPIED_UNDER_ANY_HEADING):
                section = titled[0] if titled else self._sections[by_section.most_common(1)[0][0]]
                return Cover(note, section.heading, share, f"{share:.0%} of the page's wording is there")
        return None

    def _span(self, start: int, reading: Reading) -> list[_Section]:
        """A section with its subsections. An outline has no levels, so they are known by the page's own headings."""
        first = self._sections[start]
        is_title = start == 0 or self._sections[start - 1].note != first.note
        wanted = [_named(heading) for heading in reading.page.headings]
        span = [first]
        for section in self._sections[start + 1 :]:
            belongs = is_title or any(_likeness(named, section.named) >= _SAME_HEADING for named in wanted)
            if section.note != first.note or not belongs:
                break
            span.append(section)
        return span

    def _retold(self, reading: Reading, span: Sequence[_Section], held: set[str]) -> Cover | None:
        said = _statements([reading.page.text])
        noted = _statements([line for section in span for line in section.lines])[:_NOTE_SENTENCES]
        shared = sum(times for term, times in reading.in_text.items() if term in held)
        if not said or not noted or shared < _SHARED_WORDS * reading.in_text.total():
            return None
        sampled = said[:: -(-len(said) // _PAGE_SENTENCES)]
        nearest = (self._encoder.encode(sampled) @ self._encoder.encode(noted).T).max(axis=1)
        found = int(np.count_nonzero(nearest >= _SAME_SENTENCE))
        if found < _RETOLD * len(sampled):
            return None
        evidence = f"it says the same as {found} of {len(sampled)} sentences taken from the page"
        return Cover(span[0].note, span[0].heading, found / len(sampled), evidence)


def _outlined(reading: Reading, span: Sequence[_Section]) -> Cover | None:
    wanted = {_named(heading) for heading in reading.page.headings} - {frozenset()}
    found = len(wanted & {section.named for section in span if len(section.terms) >= _STUB_KEYWORDS})
    if span[0].named != _named(reading.page.title) or found < max(2, _SAME_OUTLINE * len(wanted)):
        return None
    evidence = f"it has text under {found} of the page's {len(wanted)} headings"
    return Cover(span[0].note, span[0].heading, found / len(wanted), evidence)


def _sections(note: NoteOutline) -> list[_Section]:
    headings = set(map(one_line, note.headings))
    parts: list[tuple[str, list[str]]] = []
    for line in filter(None, map(one_line, note.text.splitlines())):
        if line in headings:
            parts.append((line, []))
        elif parts:
            parts[-1][1].append(line)
        else:
            parts.append((note.headings[0] if note.headings else note.name.removesuffix(".md"), [line]))
    return [_Section(note.name, name, _named(name), lines, keywords(" ".join(lines))) for name, lines in parts]


def _named(heading: str) -> frozenset[str]:
    return frozenset(keywords(unnumbered(heading)))


def _likeness(one: frozenset[str], other: frozenset[str]) -> float:
    return 2 * len(one & other) / (len(one) + len(other) or 1)


def _runs(terms: Sequence[str]) -> set[int]:
    return {hash(tuple(terms[start : start + _RUN])) for start in range(len(terms) - _RUN + 1)}


def _statements(blocks: Sequence[str]) -> list[str]:
    return [sentence for block in blocks for sentence in split_sentences(block) if len(keywords(sentence)) >= 3]
