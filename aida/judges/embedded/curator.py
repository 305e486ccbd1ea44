"""The curation judge that needs no key: MiniLM blended with keywords."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from aida.judges.curation import PageVerdict, Undecided
from aida.judges.embedded import reasons
from aida.judges.embedded.company import Precedents, with_chapters, with_neighbours
from aida.judges.embedded.coverage import Coverage
from aida.judges.embedded.encoder import Encoder
from aida.judges.embedded.filing import file_pages
from aida.judges.embedded.keywords import keywords
from aida.judges.embedded.product import product_names
from aida.judges.embedded.purpose import Purpose, read_purpose
from aida.judges.embedded.reading import Reading, read_pages
from aida.judges.embedded.relevance import Match, Scores, match_topics
from aida.primitives.knowledge.brief import Brief, EarlierVerdict
from aida.primitives.knowledge.page import PageFacts
from aida.primitives.progress import Advance, Progress

_LEAST_THRESHOLD = 0.25
_SHARE_OF_BEST = 0.5
_WHOLE_PRODUCT_THRESHOLD = 0.1
_MOST_SWAY = 0.12  # company decides doubtful pages, never plain ones
_PRECEDENT_SWAY = 0.05
_CERTAINTY_SCALE = 0.04


@dataclass(frozen=True)
class _Standing:
    """What speaks for and against a page's being on the subject."""

    own: Match
    among_neighbours: float
    in_company: float
    threshold: float
    excluded: Match | None
    precedent: EarlierVerdict | None


class EmbeddedCurator:
    def __init__(self, progress: Progress) -> None:
        self._encoder = Encoder(progress)

    def judge_pages(self, brief: Brief, pages: Sequence[PageFacts], advance: Advance) -> list[PageVerdict | Undecided]:
        if not pages:
            return []
        readings = read_pages(pages, self._encoder, advance)
        purpose = _purpose_of(brief, readings)
        if not purpose.topics:
            return [Undecided(f"The description of {brief.agent} names no subject. List its topics there.")] * len(
                pages
            )
        standings = self._standings(purpose, readings, Precedents(brief.earlier))
        coverage = Coverage(brief.notes, self._encoder)
        verdicts = [
            _verdict(reading, standing, coverage) for reading, standing in zip(readings, standings, strict=True)
        ]
        kept = {place: standings[place].own.topic for place, verdict in enumerate(verdicts) if verdict.keep}
        notes = file_pages(readings, kept, brief.notes, self._encoder)
        return [replace(verdict, note=notes.get(place)) for place, verdict in enumerate(verdicts)]

    def _standings(self, purpose: Purpose, readings: Sequence[Reading], precedents: Precedents) -> list[_Standing]:
        matches = match_topics(purpose.topics, readings, self._encoder)
        excluded = match_topics(purpose.ruled_out, readings, self._encoder) if purpose.ruled_out else None
        own = np.array([match.score for match in matches])
        among_neighbours = with_neighbours(own, readings)
        in_company = np.clip(with_chapters(among_neighbours, readings), own - _MOST_SWAY, own + _MOST_SWAY)
        threshold = _threshold(purpose, readings, in_company)
        return [
            _Standing(
                own=matches[place],
                among_neighbours=float(among_neighbours[place]),
                in_company=float(in_company[place]),
                threshold=threshold,
                excluded=excluded[place] if excluded else None,
                precedent=precedents.nearest(reading),
            )
            for place, reading in enumerate(readings)
        ]


def _purpose_of(brief: Brief, readings: Sequence[Reading]) -> Purpose:
    """From the description; failing that, from the agent's own file or its name."""
    pages = [reading.page for reading in readings]
    for text in (brief.purpose, brief.background, brief.agent.replace("-", " ")):
        purpose = read_purpose(text, product_names(text, pages))
        if purpose.topics:
            break
    return purpose


def _threshold(purpose: Purpose, readings: Sequence[Reading], scores: Scores) -> float:
    """Higher where the description speaks the site's own language, as that lifts every page's score."""
    if purpose.is_whole_product:
        names = keywords(purpose.whole)
        if 3 * sum(any(reading.in_text[name] for name in names) for reading in readings) >= 2 * len(readings):
            return _WHOLE_PRODUCT_THRESHOLD
    return max(_LEAST_THRESHOLD, _SHARE_OF_BEST * float(np.sort(scores)[-3:].mean()))


def _verdict(reading: Reading, standing: _Standing, coverage: Coverage) -> PageVerdict:
    margin, reason = _on_subject(reading, standing)
    if margin >= 0 and (cover := coverage.of(reading)):
        verdict = PageVerdict(reasons.covered(reading, cover), keep=False, certainty=max(0.5, cover.share))
    else:
        verdict = PageVerdict(reason, margin >= 0, certainty=1 / (1 + math.exp(-abs(margin) / _CERTAINTY_SCALE)))
    return replace(verdict, reason=f"{verdict.reason} {reasons.STEERING}") if reading.was_steering else verdict


def _on_subject(reading: Reading, standing: _Standing) -> tuple[float, str]:
    """How far above the threshold the page is, and why."""
    own, topic, margin = standing.own.score, standing.own.topic, standing.in_company - standing.threshold
    if standing.excluded and standing.excluded.score > max(own, standing.in_company, standing.threshold):
        return own - standing.excluded.score, reasons.ruled_out(reading, standing.excluded.topic)
    if standing.precedent:
        unswayed, margin = margin, margin + (_PRECEDENT_SWAY if standing.precedent.in_use else -_PRECEDENT_SWAY)
        if (margin >= 0) != (unswayed >= 0):
            return margin, reasons.by_precedent(reading, topic, standing.precedent)
    if own >= standing.threshold:
        return margin, (reasons.on_topic if margin >= 0 else reasons.only_touches)(reading, topic)
    if margin >= 0:
        return margin, reasons.by_company(reading, topic, by_chapter=standing.in_company > standing.among_neighbours)
    return margin, reasons.off_topic(reading, topic)
