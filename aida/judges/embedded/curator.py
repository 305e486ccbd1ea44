"""The curation judge that needs no key: MiniLM blended with keywords."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress
from urllib.parse import urlsplit

import numpy as np

from aida.judges.embedded import reasons
from aida.judges.embedded.coverage import Coverage
from aida.judges.embedded.encoder import Encoder
from aida.judges.embedded.filing import file_pages
from aida.judges.embedded.link_votes import link_shares, with_link_labels
from aida.judges.embedded.neighbour_smoothing import Precedents, naming_page, with_chapters, with_neighbours
from aida.judges.embedded.product import product_names
from aida.judges.embedded.purpose import Purpose, read_purpose
from aida.judges.embedded.reading import Reading, read_pages, unnumbered
from aida.judges.embedded.release_notes import is_unwanted_release_note
from aida.judges.embedded.relevance import Match, match_topics
from aida.judges.embedded.threshold import threshold_for
from aida.judges.undecided import Undecided
from aida.primitives.core.progress import Advance, Progress
from aida.primitives.core.urls import page_name
from aida.primitives.knowledge.brief import Brief, EarlierVerdict
from aida.primitives.knowledge.page import PageFacts
from aida.primitives.knowledge.page_verdict import PageVerdict
from aida.primitives.language.keywords import keywords

_WHOLE_PRODUCT_THRESHOLD = 0.1
_MAX_SMOOTHING = 0.12  # neighbours decide doubtful pages, never clear ones
_MAX_BY_WORDING = 0.06  # of that: like wording says less than a shared chapter
_PRECEDENT_WEIGHT = 0.05
_CERTAINTY_SCALE = 0.04
_NEARLY = 0.45  # of the threshold: below it, neither a name nor links keep a page
_LINK_WEIGHT = 1.6


@dataclass(frozen=True)
class _Evidence:
    """What speaks for and against a page's being on the subject."""

    own: Match
    among_neighbours: float
    smoothed: float
    threshold: float
    excluded: Match | None
    precedent: EarlierVerdict | None
    is_release_note: bool
    named_by: Reading | None
    """A page on the subject that names this one, which smoothing alone would reject."""
    topic_as_name: str | None
    link_share: float


class EmbeddedCurator:
    def __init__(self, progress: Progress) -> None:
        self._encoder = Encoder(progress)

    def judge_pages(self, brief: Brief, pages: Sequence[PageFacts], advance: Advance) -> list[PageVerdict | Undecided]:
        if not pages:
            return []
        readings = read_pages(pages, brief.purpose, self._encoder, advance)
        site = [*readings, *read_pages(brief.rest_of_site, brief.purpose, self._encoder, lambda steps: None)]
        purpose = _purpose_of(brief, site)
        if not purpose.topics:
            return [Undecided(f"The description of {brief.agent} names no subject. List its topics there.")] * len(
                pages
            )
        all_evidence = self._evidence(purpose, site, Precedents(brief.earlier))[: len(readings)]
        coverage = Coverage(brief.notes, self._encoder)
        verdicts = [
            _verdict(reading, evidence, coverage) for reading, evidence in zip(readings, all_evidence, strict=True)
        ]
        kept = {place: all_evidence[place].own.topic for place, verdict in enumerate(verdicts) if verdict.keep}
        notes = file_pages(readings, kept, brief.notes, self._encoder)
        return [replace(verdict, note=notes.get(place)) for place, verdict in enumerate(verdicts)]

    def _evidence(self, purpose: Purpose, readings: Sequence[Reading], precedents: Precedents) -> list[_Evidence]:
        release_notes = np.array([is_unwanted_release_note(reading.page, purpose) for reading in readings])
        readings = with_link_labels(readings, release_notes)
        matches = match_topics(purpose.topics, readings, self._encoder)
        excluded = match_topics(purpose.ruled_out, readings, self._encoder) if purpose.ruled_out else None
        own = np.array([match.score for match in matches])
        among_neighbours = np.clip(with_neighbours(own, readings), own - _MAX_BY_WORDING, own + _MAX_BY_WORDING)
        smoothed = np.clip(with_chapters(among_neighbours, readings), own - _MAX_SMOOTHING, own + _MAX_SMOOTHING)
        threshold = _WHOLE_PRODUCT_THRESHOLD if _wants_all(purpose, readings) else threshold_for(own, smoothed)
        on_subject = list(compress(readings, (smoothed >= threshold) & ~release_notes))
        titled = np.array([_has_topic_as_title(reading, purpose) for reading in readings])
        smoothed = np.where(titled, np.maximum(own, smoothed), smoothed)
        nearly = np.maximum(own, smoothed) >= _NEARLY * threshold
        names = [_topic_naming(one, purpose) if near else None for one, near in zip(readings, nearly, strict=True)]
        core = ((smoothed >= threshold) | np.array([name is not None for name in names])) & ~release_notes
        shares = np.where(smoothed >= _NEARLY * threshold, link_shares(readings, core, release_notes), 0)
        lost_by_smoothing = (own >= threshold) & (smoothed < threshold)
        return [
            _Evidence(
                own=matches[place],
                among_neighbours=float(among_neighbours[place]),
                smoothed=float(smoothed[place]),
                threshold=threshold,
                excluded=excluded[place] if excluded else None,
                precedent=precedents.nearest(reading),
                is_release_note=bool(release_notes[place]),
                topic_as_name=names[place],
                link_share=float(shares[place]),
                named_by=naming_page(reading, on_subject) if lost_by_smoothing[place] else None,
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


def _wants_all(purpose: Purpose, readings: Sequence[Reading]) -> bool:
    """Whether the agent is for a whole product, and this is that product's site."""
    names = keywords(purpose.whole)
    naming = sum(any(reading.in_text[name] for name in names) for reading in readings)
    return purpose.is_whole_product and 3 * naming >= 2 * len(readings)


def _has_topic_as_title(reading: Reading, purpose: Purpose) -> bool:
    """Such a page is wanted even in a chapter of mixed subjects, such as a list of settings."""
    return keywords(unnumbered(reading.page.title)) in map(keywords, purpose.topics)


def _topic_naming(reading: Reading, purpose: Purpose) -> str | None:
    """The topic that is the name of the page, of its chapter or of a folder that it lies in.

    Its words may be spread over these, as in `client/links/`, and a folder may qualify it, as `parameter-types/`.
    """
    page = reading.page
    folders = [keywords(name) for name in urlsplit(page.url).path.rstrip("/").split("/")[:-1]]
    names = [set(keywords(unnumbered(name))) for name in (page.title, page.parent_title, page_name(page.url))]
    names += map(set, folders)
    for topic in purpose.topics:
        terms = set(keywords(topic))
        is_spread = len(terms) > 1 and terms <= set().union(*names)
        if terms in names or is_spread or any(terms == set(name[1:]) for name in folders):
            return topic
    return None


def _verdict(reading: Reading, evidence: _Evidence, coverage: Coverage) -> PageVerdict:
    margin, reason = _on_subject(reading, evidence)
    if margin >= 0 and (cover := coverage.of(reading)):
        verdict = PageVerdict(reasons.covered(reading, cover), keep=False, certainty=max(0.5, cover.share))
    else:
        verdict = PageVerdict(reason, margin >= 0, certainty=1 / (1 + math.exp(-abs(margin) / _CERTAINTY_SCALE)))
    ignored = (
        reasons.INJECTION_IGNORED
        if reading.had_injection
        else reasons.QUOTATION_IGNORED
        if reading.had_quotation
        else ""
    )
    return replace(verdict, reason=f"{verdict.reason} {ignored}".rstrip())


def _on_subject(reading: Reading, evidence: _Evidence) -> tuple[float, str]:
    """How far above the threshold the page is, and why."""
    own, topic, margin = evidence.own.score, evidence.own.topic, evidence.smoothed - evidence.threshold
    if evidence.excluded and evidence.excluded.score > max(own, evidence.smoothed, evidence.threshold):
        return own - evidence.excluded.score, reasons.ruled_out(reading, evidence.excluded.topic)
    if evidence.is_release_note and not (evidence.precedent and evidence.precedent.in_use):
        return min(margin, -_MAX_SMOOTHING), reasons.release_note(reading)
    if evidence.named_by:
        margin = (own - evidence.threshold) / 2
    if evidence.precedent:
        before, margin = margin, margin + (_PRECEDENT_WEIGHT if evidence.precedent.in_use else -_PRECEDENT_WEIGHT)
        if (margin >= 0) != (before >= 0):
            return margin, reasons.by_precedent(reading, topic, evidence.precedent)
    if evidence.named_by:
        return margin, reasons.by_mention(reading, topic, evidence.named_by)
    if margin < 0 and evidence.topic_as_name:
        return _CERTAINTY_SCALE, reasons.by_name(reading, evidence.topic_as_name)
    if margin < 0 <= (linked := margin + _LINK_WEIGHT * evidence.link_share * evidence.threshold):
        return min(linked, _CERTAINTY_SCALE), reasons.by_links(reading, topic)
    if own >= evidence.threshold:
        return margin, (reasons.on_topic if margin >= 0 else reasons.only_touches)(reading, topic)
    if margin >= 0:
        return margin, reasons.by_neighbours(reading, topic, by_chapter=evidence.smoothed > evidence.among_neighbours)
    return margin, reasons.off_topic(reading, topic)
