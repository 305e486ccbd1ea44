"""Speaker intros in four lengths. A thin record gives shorter texts, never padding."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from aida.primitives.writing.document import Document, Line, Section, joined, line
from aida.primitives.writing.facts import Facts, Fit
from aida.primitives.writing.phrases import phrase
from aida.primitives.writing.sentences import Narrator, sentence

WORDS = {"short": 50, "medium": 100, "long": 200}
# At about 140 words a minute, this and the welcome take between 30 and 60 seconds.
_SPOKEN_WORDS = 95
_LEEWAY = 1.15
_HARD_TO_SAY = re.compile(r"[()\[\]<>@/]|www\.")
Polish = Callable[[Sequence[Line]], list[Line]]


class _Told(NamedTuple):
    place: tuple[int, int]
    """In the telling; the order in the pool is that of worth."""
    alone: Line
    following: Line = Line()
    """How it is told after a sentence of the same place."""


def _pool(facts: Facts, fit: Fit, talk: str | None) -> list[_Told]:
    narrator = Narrator(facts, fit)
    summary = [_Told((1, number), one) for number, one in enumerate(narrator.summary())]
    owners = list(dict.fromkeys(owner.id for owner, _ in narrator.achievements()))
    deeds = [
        _Told(
            (2, owners.index(owner.id)),
            narrator.achievement(owner, fact),
            narrator.achievement(owner, fact, follows_on=True),
        )
        for owner, fact in narrator.achievements()
    ]
    events = [_Told((5, number), one) for number, one in enumerate(narrator.events())]
    frame = ("spricht über „", "“") if facts.lang == "de" else ("will speak on “", "”")
    topic = sentence(facts.person.name.split()[0], f" {frame[0]}{talk}{frame[1]}") if talk else Line()
    career, studies = _Told((3, 0), narrator.career()), _Told((4, 0), narrator.studies())
    first = [
        _Told((0, 0), narrator.identity()),
        _Told((9, 0), topic),
        *deeds[:1],
        *summary[:1],
        career,
        *deeds[1:2],
        studies,
    ]
    later = [
        *events[:1],
        *summary[1:3],
        *deeds[2:4],
        _Told((6, 0), narrator.strengths()),
        *events[1:],
        _Told((7, 0), narrator.home()),
        *deeds[4:8],
    ]
    return [one for one in (*first, *later) if one.alone]


def _length(told: Sequence[_Told]) -> int:
    return sum(len(one.alone.text.split()) for one in told)


def _filled(start: list[_Told], pool: Sequence[_Told], words: int, spare: int) -> list[_Told]:
    """At least one sentence more than `start`, and `spare` left over for the longer texts."""
    chosen = list(start)
    for one in (one for one in pool if one not in start):
        if len(chosen) == len(start) or (
            len(chosen) + spare < len(pool) and _length([*chosen, one]) <= words * _LEEWAY
        ):
            chosen.append(one)
    return chosen


def _told(facts: Facts, chosen: Sequence[_Told]) -> list[Line]:
    lines = [
        one.following if index and one.following else one.alone
        for _, group in groupby(sorted(chosen, key=lambda one: one.place), lambda one: one.place)
        for index, one in enumerate(group)
    ]
    name = facts.of(facts.person, "name")
    return lines if lines and name and name.text in lines[0].text else [sentence(name), *lines]


def compose_intro(
    facts: Facts, fit: Fit, talk: str | None, polish: Polish
) -> tuple[Document, dict[str, str], list[str]]:
    """The document, its four texts, and what would make them fuller."""
    pool, name, is_german = _pool(facts, fit, talk), facts.of(facts.person, "name"), facts.lang == "de"
    chosen: list[_Told] = []
    drafts: dict[str, list[Line]] = {}
    for spare, (size, words) in zip((2, 1, 0), WORDS.items(), strict=True):
        chosen = _filled(chosen, pool, words, spare)
        drafts[size] = _told(facts, chosen)
    sayable = [one for one in pool if one.place[0] in (0, 9) or not _HARD_TO_SAY.search(one.alone.text)]
    welcome = sentence("Bitte begrüßen Sie " if is_german else "Please welcome ", name)
    drafts["spoken"] = [*_told(facts, _filled([], sayable, _SPOKEN_WORDS, 0)), welcome]
    if not _rises(drafts):
        # With under three things to say, the texts differ in how they give the name.
        whole, opening = drafts["long"], sentence("Heute spricht " if is_german else "Our speaker today is ", name)
        drafts["short"] = [sentence(name)] if len(pool) < 2 else drafts["short"]
        drafts["medium"] = whole if pool else [sentence(name, " spricht" if is_german else " is speaking")]
        drafts["long"] = [opening, *whole * bool(pool)]
    distinct = list(dict.fromkeys(one for lines in drafts.values() for one in lines))
    polished = dict(zip(distinct, polish(distinct), strict=True))
    final = {size: [polished[one] for one in lines] for size, lines in drafts.items()}
    texts = {size: joined(lines, " ") for size, lines in (final if _rises(final) else drafts).items()}
    sections = [Section(phrase(size, facts.lang), [text]) for size, text in texts.items()]
    document = Document(
        "intro", f"{facts.person.id}-intro", facts.lang, line(name), line(phrase("intro", facts.lang)), [], sections
    )
    return document, {size: text.text for size, text in texts.items()}, _advice(facts, texts["long"])


def _rises(texts: dict[str, list[Line]]) -> bool:
    short, medium, long = (sum(len(one.text.split()) for one in texts[size]) for size in WORDS)
    return short < medium < long


def _advice(facts: Facts, long: Line) -> list[str]:
    if len(long.text.split()) >= WORDS["long"] * 0.7:
        return []
    used = {fact.field.partition("[")[0] for fact in long.facts}
    wanted = {
        "summary": "a summary",
        "achievements": "achievements that begin with a verb",
        "subject": "a degree",
        "venue": "talks or publications",
    }
    missing = [what for name, what in wanted.items() if name not in used] or ["more achievements"]
    return [
        f"The record gives only {len(long.text.split())} words. Add {', '.join(missing)}: aida career interview {facts.person.id}"
    ]
