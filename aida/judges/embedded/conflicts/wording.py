"""What the English of a claim shows without a parser: its terms, its names, its subject and its mood."""

import re
from functools import cached_property, lru_cache

from aida.primitives.kb.claims.claim import Claim
from aida.primitives.kb.claims.values import Value, values_in
from aida.primitives.language.english import SMALL_WORDS, is_word
from aida.primitives.language.keywords import keywords, stem
from aida.primitives.language.negation import NEGATION
from aida.primitives.language.sentences import split_sentences
from aida.primitives.language.word_classes import (
    ADVERBS,
    AUXILIARIES,
    CONNECTIVES,
    IMPERATIVES,
    PERSONAL_PRONOUNS,
    PLAIN_VERBS,
    PREPOSITIONS,
    REFERRING_WORDS,
    SUBORDINATORS,
)

_SYNONYMS = {
    stem(word): stem(group.split()[0])
    for group in (
        "keep kept retain retention held",
        "cost price priced charge fee pay",
        "start begin kick",
        "own owner ownership responsible",
        "lead led head",
        "due deadline",
        "maximum max limit cap",
        "minimum min",
        "need require",
        "employee staff people headcount employ",
        "launch ship",
        "manage manager",
        "maintain maintainer",
        "expire expiry valid",
    )
    for word in group.split()
}
_TOKEN = re.compile(r"`[^`]+`|[\w$@/]+(?:[-.'’/][\w]+)*|[,:;(]")
_EXAMPLE = re.compile(
    r"\bsee (?:section|chapter)\b|^\W*see\b|^(?:for (?:example|instance)|e\.g\.|suppose|imagine)"
    r"|\b(?:th(?:is|e) example|the following|shown (?:above|below))\b",
    re.I,
)
_EMPTY_IT = re.compile(r"It(?: is|.s) (?:\w+ ){1,3}(?:to|that) ")
_OBJECT_OPENINGS = frozenset("a an the your up whether".split())
_NO_VERBS = SMALL_WORDS | SUBORDINATORS | PREPOSITIONS | CONNECTIVES | ADVERBS
_PLURAL = re.compile(r"[^sui']s$")
_LONGEST_SUBJECT = 9


def terms_of(text: str) -> frozenset[str]:
    return frozenset(_SYNONYMS.get(word, word) for word in keywords(text) if len(word) > 1)


cached_terms = lru_cache(maxsize=20_000)(terms_of)


class Wording:
    def __init__(self, claim: Claim) -> None:
        self.claim = claim
        self._tokens: list[str] = _TOKEN.findall(claim.text.replace("’", "'"))
        self._lower = [token.lower() for token in self._tokens]

    @cached_property
    def statement(self) -> str:
        """The claim as it would read alone: a note's opening "It" or "She" is the note's subject."""
        claim = self.claim
        if self.opens_with_pronoun and self.is_about_title:
            owner = "'s" if self._lower[0] in ("its", "his", "her", "their") else ""
            return re.sub(r"\w+", lambda pronoun: claim.title + owner, claim.text, count=1)
        return claim.text

    @cached_property
    def values(self) -> list[Value]:
        first = len(self.statement) - len(self.claim.value) - 1 if self.claim.attribute else 0
        return [value for value in values_in(self.statement, self.claim.date_order) if value.start >= first]

    @cached_property
    def asserted_values(self) -> list[Value]:
        """A number before the verb tells which thing is meant, as in "Sprint 12 ends on Friday"."""
        if self.claim.attribute or self._verb is None:
            return self.values
        verb = list(_TOKEN.finditer(self.claim.text))[self._verb].start() + len(self.statement) - len(self.claim.text)
        return [value for value in self.values if value.start > verb or value.kind == "holder"]

    @cached_property
    def terms(self) -> frozenset[str]:
        """Without the values, which is where two claims on one matter differ."""
        starts, ends = [0, *(value.end for value in self.values)], [*(value.start for value in self.values), None]
        return terms_of(" ".join(self.statement[start:end] for start, end in zip(starts, ends, strict=True)))

    @cached_property
    def title_terms(self) -> frozenset[str]:
        return cached_terms(self.claim.title)

    @cached_property
    def scope(self) -> frozenset[str]:
        """The terms of the title and the headings."""
        return self.title_terms.union(*map(cached_terms, self.claim.headings))

    @cached_property
    def known(self) -> frozenset[str]:
        return terms_of(self.statement) | self.scope

    @cached_property
    def names(self) -> list[frozenset[str]]:
        """The terms of each proper name and identifier."""
        tokens = [
            token for token in self._tokens if not any(token in self.statement[v.start : v.end] for v in self.values)
        ]
        named = (token for token in tokens if _is_name(token, opens=token is self._tokens[0]))
        return [terms for token in named if (terms := terms_of(token))]

    @cached_property
    def subject(self) -> frozenset[str]:
        """The terms before the main verb."""
        if self.claim.attribute:
            return terms_of(self.claim.row or self.claim.title)
        if any(value.kind == "holder" for value in self.values):
            return self.terms
        if self.opens_with_pronoun:
            return self.title_terms if self.is_about_title else frozenset()
        return terms_of(" ".join(self._tokens[self._main_clause : self._verb or self._main_clause])) & self.terms

    @cached_property
    def condition(self) -> frozenset[str]:
        """The terms of an opening "If …," or "On Windows,"."""
        return terms_of(" ".join(self._tokens[: self._main_clause])) & self.terms

    @cached_property
    def is_definite(self) -> bool:
        return self._lower[self._main_clause : self._main_clause + 1] == ["the"]

    @cached_property
    def is_negated(self) -> bool:
        return bool(NEGATION.search(self.claim.text))

    @cached_property
    def opens_with_pronoun(self) -> bool:
        return bool(self._lower) and self._lower[0] in PERSONAL_PRONOUNS and not _EMPTY_IT.match(self.claim.text)

    @cached_property
    def is_about_title(self) -> bool:
        """Whether nothing before it in its paragraph could be what a pronoun stands for, but the note's subject."""
        before = self.claim.context.partition(self.claim.text)[0]
        opening = split_sentences(before.strip())[-1].split()[:4]
        is_person = self._lower[0] in ("he", "she", "his", "her")
        follows_title = bool(terms_of(" ".join(opening)) & self.title_terms) or (
            opening and opening[0].lower() in PERSONAL_PRONOUNS
        )
        is_opening = not opening and len(self.claim.headings) < 2
        return bool(self.title_terms) and bool(is_person or is_opening or follows_title)

    @cached_property
    def is_statement(self) -> bool:
        """Not a fragment, a step to follow, an example, or a remark on something that stands before it."""
        if self.claim.attribute:
            return True
        opening = self._lower[self._main_clause : self._main_clause + 2]
        if (
            len(opening) < 2
            or _EXAMPLE.search(self.claim.text)
            or not REFERRING_WORDS.isdisjoint({self._lower[0], opening[0]} - {"each"})
        ):
            return False
        if self.claim.text.endswith(":") and len(self._tokens) < 9:
            return False
        # "Print the …" and "Returns a …" open with their verb.
        takes_object = (
            opening[1] in _OBJECT_OPENINGS and opening[0] not in _NO_VERBS and not opening[0].endswith(("ly", "ing"))
        )
        if takes_object or (opening[0] in IMPERATIVES and opening[1] not in AUXILIARIES):
            return bool(self.values)
        return self._verb is not None or bool(self.values) or self.claim.text.endswith(".")

    @cached_property
    def _main_clause(self) -> int:
        first = self._lower[0] if self._lower else ""
        if first in SUBORDINATORS | PREPOSITIONS | CONNECTIVES and "," in self._lower:
            return self._lower.index(",") + 1
        return 0

    @cached_property
    def _verb(self) -> int | None:
        words = [*self._lower, ""]
        for index in range(self._main_clause + 1, min(len(self._lower), self._main_clause + _LONGEST_SUBJECT)):
            word, before, after = words[index], words[index - 1], words[index + 1]
            if word in AUXILIARIES:
                return index
            may_be_verb = self._tokens[index].islower() and word.isalpha() and word not in SMALL_WORDS
            if not may_be_verb or before in {"the", "a", "an", "our", "your", *PREPOSITIONS}:
                continue
            if before.isdigit() and words[index - 2] in PREPOSITIONS:  # "for 20 minutes"
                continue
            if after in AUXILIARIES or after == "of" or (after in PLAIN_VERBS and word.endswith("s")):
                continue
            if word in PLAIN_VERBS or re.search(r"[^sui]s$|..ed$", word) or before in {"we", "you", "i", *ADVERBS}:
                return index
            if _PLURAL.search(before) and before not in SMALL_WORDS and (after in SMALL_WORDS or not after.isalpha()):
                return index
        return None


def _is_name(token: str, *, opens: bool) -> bool:
    if token[0] == "`" or re.search(r"[a-z][A-Z]|_|^[A-Z]{2}|[A-Za-z]\d", token):
        return True
    return token[0].isupper() and not (opens and is_word(re.split("[-']", token)[0]))
