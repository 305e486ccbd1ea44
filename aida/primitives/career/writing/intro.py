"""Speaker intros in four lengths. A sparse record gives shorter texts, never padding."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from aida.primitives.career.writing.document import Document, Line, Section, joined, line
from aida.primitives.career.writing.facts import Facts, Fit
from aida.primitives.career.writing.prose import paired, predicate, sentence, word_count
from aida.primitives.career.writing.sentences import Highlight, Narrator
from aida.primitives.career.writing.story import Story
from aida.primitives.language.languages import cv_language, cv_languages

WORDS = {"short": 50, "medium": 100, "long": 200}
# At about 140 words a minute, this and the welcome take between 30 and 60 seconds.
_SPOKEN_WORDS = 95
_OFTEN = 5
_LEEWAY = 1.15
_MOST_HIGHLIGHTS_OF_A_ROLE = 4
_HARD_TO_SAY = re.compile(r"[()\[\]<>@/*_]|www\.")
Drafts = dict[str, list[Line]]


class Intro(NamedTuple):
    document: Document
    texts: dict[str, str]
    advice: list[str]
    """What would make the texts fuller."""


class _Point(NamedTuple):
    """One thing that could be said."""

    part: Literal["identity", "summary", "highlight", "career", "studies", "event", "home", "skills", "talk"]
    clause: Line
    highlight: Highlight | None = None


def compose_intro(facts: Facts, fit: Fit, talk: str | None, written: Sequence[Line] = ()) -> Intro:
    """`written` are a judge's four texts. Without them, or if the gate has cut one too short, the record's words are used."""
    narrator = Narrator(facts, fit)
    drafts = {size: [text] for size, text in zip((*WORDS, "spoken"), written, strict=False)}
    from_record = _Drafter(narrator, talk).drafts()
    if drafts and _lengths_increase(drafts):
        drafts["spoken"].append(sentence(narrator.words("welcome"), narrator.name))
    else:
        drafts = from_record
    texts = {size: joined(lines, " ") for size, lines in drafts.items()}
    sections = [Section(narrator.words(size), [text]) for size, text in texts.items()]
    subtitle = line(narrator.words("intro"))
    document = Document("intro", f"{facts.person.id}-intro", facts.lang, narrator.name, subtitle, [], sections)
    return Intro(
        document,
        {size: text.text for size, text in texts.items()},
        _advice(facts, texts["long"], joined(from_record["long"], " ")) + _pronoun_advice(narrator, texts["long"]),
    )


class _Drafter:
    def __init__(self, narrator: Narrator, talk: str | None) -> None:
        self._narrator, self._earlier = narrator, narrator.earlier_roles()[:2]
        self._points = self._by_priority(talk)

    def drafts(self) -> Drafts:
        drafts: Drafts = {}
        chosen: list[_Point] = []
        for spare, (size, words) in zip((2, 1, 0), WORDS.items(), strict=True):
            chosen = self._filled(chosen, self._points, words, spare)
            drafts[size] = self._told(chosen)
        if not _lengths_increase(drafts):
            drafts = self._for_sparse_record(drafts["long"])
        sayable = [
            one for one in self._points if one.part in ("identity", "talk") or not _HARD_TO_SAY.search(one.clause.text)
        ]
        spoken = self._told(self._filled([], sayable, _SPOKEN_WORDS, 0)) if sayable else []
        return drafts | {"spoken": [*spoken, sentence(self._narrator.words("welcome"), self._narrator.name)]}

    def _by_priority(self, talk: str | None) -> list[_Point]:
        narrator = self._narrator
        identity, summary = self._opening()
        told_of = Counter[str]()
        highlights = []
        for highlight in narrator.highlights():
            told_of[highlight.owner.id] += 1
            if told_of[highlight.owner.id] <= _MOST_HIGHLIGHTS_OF_A_ROLE:
                highlights.append(_Point("highlight", highlight.clause or line(highlight.fact), highlight))
        about = [_Point("summary", one) for one in summary]
        events = [_Point("event", one) for one in narrator.events()]
        topic = line(narrator.subject, narrator.words("speaks on"), narrator.quoted(talk)) if talk else Line()
        points = [
            _Point("identity", identity),
            _Point("talk", topic),
            *highlights[:1],
            *about[:1],
            _Point("career", narrator.positions(self._earlier)),
            *highlights[1:2],
            _Point("studies", narrator.studies()),
            *events[:1],
            *about[1:3],
            *highlights[2:4],
            _Point("skills", narrator.strengths()),
            *events[1:],
            _Point("home", narrator.home()),
            *highlights[4:9],
        ]
        return [one for one in points if one.clause]

    def _opening(self) -> tuple[Line, list[Line]]:
        """Who the person is, and their summary. A summary that repeats the headline takes its place."""
        narrator, summary, title = self._narrator, self._narrator.summary(), self._narrator.occupation()
        said = predicate(summary[0], narrator.subject) if summary else Line()
        copulas = tuple(one.phrases["is"].lstrip() for one in cv_languages())
        repeats = title and title.text.casefold() in said.text.casefold() and said.text.startswith(copulas)
        if repeats and not narrator.current:
            return line(narrator.name, " ", said), summary[1:]
        return narrator.identity(), summary

    def _filled(self, start: list[_Point], points: Sequence[_Point], words: int, spare: int) -> list[_Point]:
        """More than `start`, with `spare` points left over for the longer texts."""
        chosen, least = list(start), word_count(self._told(start)) if start else 0
        summary_broke_off = False
        for point in points:
            if point in chosen or (point.part == "summary" and summary_broke_off):
                continue
            must_grow = not chosen or word_count(self._told(chosen)) <= least
            has_room = len(chosen) + spare < len(points) and word_count(self._told([*chosen, point])) <= words * _LEEWAY
            if must_grow or has_room:
                chosen.append(point)
            else:
                summary_broke_off |= point.part == "summary"
        return chosen

    def _told(self, chosen: Sequence[_Point]) -> list[Line]:
        narrator = self._narrator
        ordered = [one for one in self._points if one in chosen]

        def clauses(*parts: str) -> list[Line]:
            return [one.clause for part in parts for one in ordered if one.part == part]

        highlights = [one.highlight for one in ordered if one.highlight]
        earlier = self._earlier if clauses("career") else []
        story = Story(narrator).told(line(*clauses("identity")), clauses("summary"), highlights, earlier)
        background = paired(clauses("studies", "event", "home"), narrator.subject, narrator.lang)
        return [sentence(one) for one in self._named([*story, *clauses("skills"), *background, *clauses("talk")])]

    def _named(self, clauses: list[Line]) -> list[Line]:
        """With the full name at the start."""
        name, subject = self._narrator.name, self._narrator.subject
        if clauses and name.text in clauses[0].text:
            return clauses
        rest = predicate(clauses[0], subject) if clauses and not self._narrator.is_plural else Line()
        return [line(name, " ", rest), *clauses[1:]] if rest else [name, *clauses]

    def _for_sparse_record(self, everything: list[Line]) -> Drafts:
        """With under three things to say, the texts differ in how they give the name."""
        narrator, name = self._narrator, self._narrator.name
        announced = sentence(narrator.words("our speaker"), name)
        if word_count(everything) <= word_count([name]):
            return {
                "short": [sentence(name)],
                "medium": [sentence(name, narrator.words("is speaking"))],
                "long": [announced],
            }
        label = [sentence(joined([name, narrator.occupation()]))]
        short = label if word_count(label) < word_count(everything) else [sentence(name)]
        rest = predicate(everything[0], name.text) if not narrator.is_plural else Line()
        again = sentence(narrator.subject, " ", rest) if rest else everything[0]
        return {"short": short, "medium": everything, "long": [announced, again, *everything[1:]]}


def _lengths_increase(drafts: Drafts) -> bool:
    short, medium, long = (word_count(drafts[size]) for size in WORDS)
    return short < medium < long


def _advice(facts: Facts, long: Line, from_record: Line) -> list[str]:
    """`from_record` is the long text in the record's own words, which shows whether the record is what falls short."""
    words, enough = word_count([long]), WORDS["long"] * 0.7
    if words >= enough:
        return []
    if (possible := word_count([from_record])) > words * _LEEWAY:
        return [f"The judge's long text has only {words} words. With --judge embedded, your own words give {possible}."]
    used = {fact.field.partition("[")[0] for fact in (*long.facts, *from_record.facts)}
    kinds = {one.type for one in facts.own()}
    held = {"summary": facts.person.summary, "subject": "education" in kinds, "venue": kinds & {"talk", "publication"}}
    wanted = {
        "summary": "a summary",
        "achievements": cv_language(facts.lang).usable_achievements,
        "subject": "a degree",
        "venue": "talks or publications",
    }
    missing = [what for name, what in wanted.items() if name not in used and not held.get(name)] or [
        "more achievements"
    ]
    return [f"The long text has only {words} words. Add {', '.join(missing)}: aida career interview {facts.person.id}"]


def _pronoun_advice(narrator: Narrator, long: Line) -> list[str]:
    if narrator.person.pronoun or long.text.count(narrator.subject) < _OFTEN:
        return []
    return [f"The name is repeated, since {narrator.facts.record.path(narrator.facts.person)} has no `pronouns`."]
