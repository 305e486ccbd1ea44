"""A document against the record, without a language model: titles and lists by their words, and sentences by inference."""

import re
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from aida.judges.embedded.entailment import SURE, entailment
from aida.judges.embedded.job_match import core, likeness
from aida.judges.embedded.models import NLI_LARGE
from aida.judges.embedded.nli import Nli
from aida.primitives.career.record.entities import Experience
from aida.primitives.career.writing.fact_gate import names, objection
from aida.primitives.career.writing.quantities import quantities
from aida.primitives.career.writing.statements import Statement
from aida.primitives.career.writing.verifying import Passage, Standing
from aida.primitives.core.dates import ENGLISH_MONTHS
from aida.primitives.core.progress import Progress
from aida.primitives.core.text import shorten
from aida.primitives.language.casing import capitalised
from aida.primitives.language.languages import capitals_mark_names, cv_languages
from aida.primitives.language.qualifications import degree_held

_PROSE = ("achievements", "summary", "about", "sections")
_CANDIDATES = 3
_NEAR = 0.45
_GREETING = re.compile(r"(?:Dear|Hello|To whom|Sehr geehrte|Guten Tag|Liebe|Hallo)\b|Sehr geehrter\b")
_CLOSING = re.compile(r"(?i)(?:(?:\w+ ){0,2}regards|(?:yours )?(?:sincerely|faithfully)|(?:\w+ ){1,2}Grüßen?),?(?: |$)")
_TO_THE_READER = re.compile(
    r"(?i:\b(?:you|your|would|forward|apply|applying|thank|würde|möchte|freue|bewerbe)\b)|\b(?:Ihr\w*|Ihnen)\b"
)
_SEPARATOR = re.compile(r"[,;·|•]| [–—-] | (?:and|und) ")
_NEXT_CLAUSE = re.compile(r",? (?:which|that I|and (?=I |would ))|, (?:so|die|das|was) | und (?=würde|möchte|freue)")
# An opening that takes something for granted, and the claim that it makes.
_TAKEN_FOR_GRANTED = (
    (re.compile(r"As (an? [^,]+),"), "I am {}."),
    (re.compile(r"(?:With|Drawing on|Given) (?:my )?((?!your)[^,]+), I\b"), "I have {}."),
    (
        re.compile(r"(?:.*? (?:that|believe|confident|how) m|M)y (.+?) (?:would|will|could|can|makes?|aligns?)\b"),
        "I have {}.",
    ),
    (re.compile(r"Als (.+?) \w+ ich\b"), "Ich bin {}."),
    (re.compile(r"(?:Mit meine[mnr]|Meine?) (.+?) (?:würden?|möchte|kann|können|bringe)\b"), "Ich habe {}."),
)
# They tie a sentence to the one before, which the model does not see.
_CONNECTIVE = re.compile(
    r"^(?:Before that|Earlier|Previously|Additionally|In addition|Furthermore|Moreover), "
    r"|(?<=\bI )also |(?<=\bI am )also |(?<=\bI have )also |(?<=\b[Ii]ch )(?:auch|außerdem|zudem) "
)
# The position and the employer, up to where the sentence turns to the person.
_THE_JOB = re.compile(
    r"\b(?:appl(?:y|ying|ication) (?:for|to)|interest(?:ed)? in (?:the|your)|bewerbe (?:ich )?mich)\b"
    r".*?(?=[,;:]| (?:I|my|with|having|after|because|ich|mit|mein\w*)\b|$)"
)
# What a courtesy calls the person's own, up to where it turns to the reader.
_OWN = re.compile(r"\b(?:[Mm]y|[Mm]ein\w*) .*?(?= (?:to|at|for|would|will|could|your?|bei|für|Ihr\w*|Ihnen)\b|$)")
# Where every noun has a capital, its place marks a name: `Erfahrung mit Flink`, `Flink-Kenntnisse`.
_NAME_BY_PLACE = re.compile(r"(?:(?<= mit )|(?<= in ))[A-ZÄÖÜ]\w+|\b[A-ZÄÖÜ]\w+(?=-[A-ZÄÖÜ])")
_POSTSCRIPT = re.compile(r"P\.? ?S\b[.:]*")
_FEWEST_WORDS_OF_A_SENTENCE = 6
_SUPPORTED = Standing("supported")


def verify_offline(passages: Sequence[Passage], record: Sequence[Statement], progress: Progress) -> Iterator[Standing]:
    start = next((number + 1 for number, one in enumerate(passages) if _GREETING.match(one.text)), 0)
    closings = (number for number, one in enumerate(passages) if start and _CLOSING.match(one.text))
    end = next(closings, len(passages))
    checker = _Checker(record, Nli(NLI_LARGE, progress), passages, start)
    rows = likeness([one.text for one in passages], [one.line.text for one in record], progress)
    with progress.task("Checking claims", len(passages)) as advance:
        for number, (passage, row) in enumerate(zip(passages, rows, strict=True)):
            nearest = [int(one) for one in np.argsort(-row, kind="stable")]
            if start <= number < end or (number > end and _is_postscript(passage.text)):
                text = _POSTSCRIPT.sub("", passage.text).strip() if number > end else passage.text
                yield checker.as_label(passage) or checker.as_sentence(text, nearest, row[nearest[0]] >= _NEAR)
            else:
                signed = _signature(passage.text, record) if end <= number <= end + 1 else None
                yield signed or Standing("unchecked", "it is the letter's head or close")
            advance(1)


def _is_postscript(text: str) -> bool:
    """A sentence after the close, as opposed to a signature or a list of enclosures."""
    is_long = len(text.split()) >= _FEWEST_WORDS_OF_A_SENTENCE
    return bool(re.search(r"\b(?:I|[Mm]y|[Ii]ch|[Mm]ein\w*) ", text)) or (is_long and text.endswith((".", "!")))


def _known_words(texts: Iterable[str]) -> set[str]:
    """`React.js` is known as `React` too."""
    return {word for text in texts for word in _words(text) | _words(text.replace(".", " "))}


def _claim_within(courtesy: str) -> str | None:
    """`I know Rust` from `I know Rust, which I would bring to your team`, and the like."""
    claims = [said.format(found[1]) for opening, said in _TAKEN_FOR_GRANTED if (found := opening.match(courtesy))]
    first = _NEXT_CLAUSE.split(courtesy)[0]
    claims += [f"{first}."] if first != courtesy and first.startswith(("I ", "Ich ")) else []
    # `My experience would suit you` says nothing that could be checked.
    return next(
        (one for one in claims if not _TO_THE_READER.search(one) and core(one.split(" ", 2)[-1].rstrip("."))), None
    )


def _signature(text: str, record: Sequence[Statement]) -> Standing | None:
    """A degree after the name is a claim, if the record has none as high."""
    held = (degree_held(one.line.text) or 0 for one in record if one.kind in ("education", "name") and not one.is_void)
    is_higher = (degree_held(text.partition(", ")[2]) or 0) > max(held, default=0)
    return (
        Standing("unsupported", "the record has no such degree") if is_higher and not re.search(r"\d", text) else None
    )


def _words(text: str) -> set[str]:
    """Without months and joining words, which documents write in many ways."""
    languages = cv_languages()
    plain = re.sub(r"\b\d\d?[/.](?=\d{4})|(?<=\d{4})-\d\d\b", "", text).replace(".", "").casefold()
    months = (*ENGLISH_MONTHS, *(month for one in languages for month in one.months))
    loose = {word.rstrip(".").casefold() for word in months} | {"at", "in", "of", "and", "since", "bei", "seit", "und"}
    ongoing = {one.phrases["present"] for one in languages} | {"current", "now", "today"}
    return {"now" if word in ongoing else word for word in re.findall(r"[^\W_]+[+#]*", plain)} - loose


class _Checker:
    def __init__(self, record: Sequence[Statement], nli: Nli, passages: Sequence[Passage], start: int) -> None:
        """`start` is the number of the passage after a letter's greeting, or 0."""
        self._record, self._nli, self._is_letter = record, nli, bool(start)
        phrases = (text for one in cv_languages() for text in one.phrases.values())
        self._own_words = _known_words([*phrases, *(one.line.text for one in record)])
        jobs = (job for one in passages for job in _THE_JOB.findall(one.text))
        self._readers_words = _known_words([*jobs, *(one.text for one in passages[:start])])
        self._labels = {number: _words(one.line.text) for number, one in enumerate(record) if one.kind not in _PROSE}
        self._roles = {number for number, one in enumerate(record) if one.kind == "experience"}
        self._headings = [_words(text) for one in cv_languages() for text in one.phrases.values()]
        self._scope: set[int] = set()
        """The titles that the lines above may stand for."""

    def as_label(self, passage: Passage) -> Standing | None:
        """A heading, a title with its dates, or a list."""
        words = _words(passage.text)
        holders = {number for number, own in self._labels.items() if words <= own}
        if not holders and words in self._headings:
            self._scope = set()
            return Standing("no-claim")
        if holders:
            if self._scope and not holders & self._scope and re.match(r"(?:\w{3,9}\.? )?\d", passage.text):
                return Standing("unsupported", f"the record says “{self._record[min(self._scope)].line.text}”")
            self._scope = holders & self._scope or holders
            return _SUPPORTED
        if self._is_letter or passage.text.endswith("."):
            return None
        return self._as_title(passage, words) or self._as_list(passage)

    def _as_title(self, passage: Passage, words: set[str]) -> Standing | None:
        named = [one for one in self._roles if self._employer(one) and self._employer(one) in passage.text]
        if not named or len(words) > 14 or not (passage.is_heading or _SEPARATOR.search(passage.text)):
            return None
        best = max(named, key=lambda one: len(words & self._labels[one]))
        if 2 * len(words & self._labels[best]) < len(words):
            return None
        self._scope = set(named)
        return Standing("unsupported", f"the record says “{self._record[best].line.text}”")

    def _as_list(self, passage: Passage) -> Standing | None:
        items = [one.strip() for one in _SEPARATOR.split(passage.text.rpartition(": ")[2]) if _words(one)]
        # A degree's or a role's title, place and dates belong together, so they are no list.
        loose = [
            own
            for number, own in self._labels.items()
            if not self._record[number].span or self._record[number].head is not None
        ]
        missing = [one for one in items if not any(_words(one) <= own for own in loose)]
        if len(missing) <= len(items) / 2 and all(len(one.split()) < 4 for one in missing):
            return Standing("unsupported", f"the record does not list {', '.join(missing)}") if missing else _SUPPORTED
        if passage.is_heading and len(items) == 1 and not re.search(r"\d", passage.text):
            self._scope = set()
            return Standing("unchecked", "it is a heading that the record does not have")
        return None

    def as_sentence(self, text: str, nearest: list[int], is_near: bool) -> Standing:
        text = capitalised(_CONNECTIVE.sub("", text))
        named = {one for one in self._roles if self._employer(one) and self._employer(one) in text}
        named = named or {one for one in self._roles if self._is_named_by_title(one, text)}
        roles = named or (self._scope & self._roles if not self._is_letter else set())
        own = [one for one in nearest if self._may_serve(one, roles)]
        listed = [one for one in own if self._record[one].kind not in _PROSE and self._labels[one] <= _words(text)]
        best = own[:_CANDIDATES]
        deeds = [
            one for one in own if self._record[one].kind in _PROSE and (not named or self._record[one].head in named)
        ]
        choices = [best[:1], best[:2], listed, deeds[:2], best[1:2], best, [*sorted(named), *best[:2]]]
        premises = dict.fromkeys(self._premise(some, text) for some in choices if some)
        for premise in premises:
            if not objection(text, [premise]) and entailment([(premise, text)], self._nli, None)[0] >= SURE:
                return _SUPPORTED
        if self._is_letter and _TO_THE_READER.search(text):
            claim = _claim_within(text)
            if hidden := self._hidden_in(text, claim or ""):
                return Standing("unsupported", hidden)
            if claim:
                return self.as_sentence(claim, nearest, is_near)
            return Standing("unchecked", "it speaks to the reader")
        closest = self._record[nearest[0]]
        if is_near and nearest[0] not in own and closest.head is not None:
            return Standing("unsupported", f"the record has this under “{self._record[closest.head].line.text}”")
        reason = objection(text, list(premises)) if is_near else None
        quote = f"; the nearest line is “{shorten(closest.line.text, 140)}”" if is_near else ""
        return Standing("unsupported", (reason or "nothing in the record is sure to bear it out") + quote)

    def _hidden_in(self, courtesy: str, claim: str) -> str | None:
        """A name that the record lacks, or a number outside the claim that is checked. The job's names are the reader's."""
        text, trusts_capitals = _THE_JOB.sub("apply", courtesy), capitals_mark_names(courtesy)
        own = " ".join(_OWN.findall(text))
        by_place = [] if trusts_capitals else _NAME_BY_PLACE.findall(own)
        for name in (*names(text, trusts_capitals=trusts_capitals), *by_place):
            known = self._own_words if name in own else self._own_words | self._readers_words
            if not any(_words(one) <= known for one in (name, name.removesuffix("s"))):
                return f"the name “{name}” is not in the record"
        checked = {one.amount for one in quantities(claim)}
        numbers = (one.written for one in quantities(text) if one.amount not in checked)
        return next((f"nothing in the record is sure to bear out the number {one}" for one in numbers), None)

    def _is_named_by_title(self, number: int, text: str) -> bool:
        return bool(re.search(rf"(?i)\b(?:as|als) (?:an? |the )?{re.escape(self._record[number].fact.text)}", text))

    def _speaks_of(self, number: int, text: str) -> bool:
        return (self._employer(number) or self._record[number].fact.text) in text or self._is_named_by_title(
            number, text
        )

    def _may_serve(self, number: int, roles: set[int]) -> bool:
        one = self._record[number]
        return not roles or not isinstance(one.owner, Experience) or bool({number, one.head} & roles)

    def _employer(self, number: int) -> str:
        """Without its legal form, which letters leave out."""
        name = next((fact.text for fact in self._record[number].line.facts if fact.field == "name"), "")
        return re.sub(r" (?:GmbH|AG|AB|SE|KG|Ltd|Inc|LLC|plc)\b.*", "", name)

    def _premise(self, numbers: list[int], text: str) -> str:
        """A deed comes after its role, if the sentence speaks of that."""
        sentences = []
        for one in (self._record[number] for number in numbers):
            if one.kind not in _PROSE:
                sentences.append(one.as_sentence(in_full=True))
            elif one.head is not None and self._speaks_of(one.head, text):
                sentences += [self._record[one.head].as_sentence(in_full=True), f"There: {one.line.text.rstrip('.')}."]
            else:
                sentences.append(f"{one.line.text.rstrip('.')}.")
        return " ".join(dict.fromkeys(sentences))
