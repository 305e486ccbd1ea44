"""Saying in the third person what a record says in the first, or with no subject at all."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from aida.primitives.career.record.entities import Profile
from aida.primitives.career.writing.casing import article, capitalised, lowered, uncapitalised
from aida.primitives.career.writing.german import german_predicate
from aida.primitives.career.writing.vocabulary import BASE_VERBS, IRREGULAR_PAST, VERBS_THAT_ARE_NOUNS


class Pronouns(NamedTuple):
    subject: str
    object: str
    possessive: str
    reflexive: str
    german: str = ""


_PRONOUNS = {
    "she": Pronouns("she", "her", "her", "herself", "sie"),
    "he": Pronouns("he", "him", "his", "himself", "er"),
    "they": Pronouns("they", "them", "their", "themselves"),
}
_ADVERB = r"(?:(?:\w+(?<!pp)ly|also|still|now|often|never|then) )?"
_MODALS = ("can", "could", "will", "would", "should", "may", "might", "must")
_CONTRACTIONS = {"m": "am", "ve": "have", "d": "would", "ll": "will"}
_SINGULAR = {"am": "is", "be": "is", "are": "is", "were": "was", "have": "has", "don't": "doesn't", "haven't": "hasn't"}
_PERSON_NOUN = re.compile(
    r"(?:[\w/&-]+ ){0,5}?\w*(?:er|or|ist|ant|ent|ect|ian|yst|lead|graduate|nurse|professional|expert|coach)"
    r",? (?:with|who|in|for|at|focus\w*|speciali\w+)\b",
    re.IGNORECASE,
)
_ADJECTIVES = ("responsible", "passionate", "eager", "interested", "based", "involved", "committed")
_PRAISE = ("experienced", "seasoned", "skilled", "certified", "qualified", "dedicated", "motivated", "registered")
_OBJECT_FOLLOWS = re.compile(r" (?:the|an?|their|our|my|its|them|it|new|\d+)\b")


@dataclass(frozen=True)
class Voice:
    """Without pronouns in the record, the first name stands in for them."""

    first_name: str
    pronouns: Pronouns

    @classmethod
    def of(cls, person: Profile, *, avoid_they: bool = False) -> "Voice":
        """`avoid_they` in a text about two people, where it would be read as both."""
        name = next((word for word in person.name.split() if not word.endswith(".")), person.name)
        given = re.split(r"\W", (person.pronouns or "").strip().lower())[0]
        given = {"sie": "she", "er": "he"}.get(given, given)
        if given not in _PRONOUNS or (avoid_they and given == "they"):
            return cls(name, Pronouns(name, name, f"{name}’s", name))
        return cls(name, _PRONOUNS[given])

    def subject(self, lang: str = "en") -> str:
        return self.pronouns.subject if lang == "en" else self.pronouns.german or self.first_name

    def verb(self, base: str) -> str:
        """Agreeing with the subject."""
        if self.pronouns.subject == "they":
            return {"am": "are", "be": "are", "was": "were"}.get(base, base)
        if base in _MODALS or base.endswith("n't") or is_past(base):
            return _SINGULAR.get(base, base)
        if re.search(r"[^aeiou]y$", base):
            return f"{base[:-1]}ies"
        return _SINGULAR.get(base) or base + ("es" if re.search(r"(?:[sxzo]|[cs]h)$", base) else "s")

    def clause(self, text: str, *, is_over: bool = False) -> str | None:
        """An English clause about the person, with its subject and no full stop; None if the text cannot be made one.

        `is_over` for a role that has ended, where `Build a …` cannot become `builds`."""
        text = text.strip().rstrip(".!")
        first = opening_word(text)
        if re.match(rf"{re.escape(self.first_name)}\b", text):
            return self._converted(text)
        if re.match(r"(?:I|My|We|Our|She|He|They)\b", text):
            return self._converted(text if text.startswith("I") else lowered(text))
        if first in _ADJECTIVES:
            return self._converted(f"I {'was' if is_over else 'am'} {lowered(text)}")
        if (first in _PRAISE and _PERSON_NOUN.match(text)) or re.match(r"[\w-]+ (?:by|of)\b", text):
            return None
        is_present = first in BASE_VERBS and (
            first not in VERBS_THAT_ARE_NOUNS or _OBJECT_FOLLOWS.match(text, len(first))
        )
        if is_past(first) or (is_present and not is_over):
            return self._converted(f"I {lowered(text)}")
        follows_a_setting = re.match(r"(?:At|In|As|Since|Before|After|While|For|With|When)\b.*\b(?:I|s?he) [a-z]", text)
        return self._converted(lowered(text)) if follows_a_setting else None

    def description(self, text: str) -> str | None:
        """For a summary such as `Data engineer with ten years in logistics`."""
        if (clause := self.clause(text)) or not _PERSON_NOUN.match(text):
            return clause
        noun = uncapitalised(text.rstrip("."))
        return self._converted(f"I am {article(noun)}{noun}")

    def german_clause(self, text: str) -> str | None:
        predicate = german_predicate(text)
        return predicate and f"{self.subject('de')} {predicate}"

    def _converted(self, text: str) -> str:
        text = re.sub(r"\bI['’](m|ve|d|ll)\b", lambda found: f"I {_CONTRACTIONS[found[1]]}", text)
        text = re.sub(
            rf"(?<![\w/-])I ({_ADVERB})([a-z'-]+)",
            lambda found: f"{self.subject()} {found[1]}{self.verb(found[2])}",
            self._with_further_verbs_agreeing(text),
        )
        text = re.sub(
            r"\b[Ww]e ([a-z]+)\b",
            lambda found: f"the team {_TEAM.verb(found[1]) if _is_present(found[1]) else found[1]}",
            text,
        )
        _, of_them, their, themselves, _ = self.pronouns
        swaps = {"my": their, "me": of_them, "myself": themselves, "our": "the team’s", "us": "the team"}
        return re.sub(
            r"(?<![./-])\b(?:[Mm]y|me|myself|[Oo]ur|us)\b(?![./-]\w)", lambda found: swaps[found[0].lower()], text
        )

    def _with_further_verbs_agreeing(self, text: str) -> str:
        """The `keep` of `I build platforms and keep them boring`."""
        main = re.search(rf"\bI {_ADVERB}([a-z]+)", text)
        if not main or is_past(main[1]) or main[1] in _MODALS:
            return text
        # After `to` or `help`, a further verb may belong to the infinitive.
        infinitive = re.search(rf"\b(?:to|help(?: \w+)?) (?:{'|'.join(BASE_VERBS)})\b", text)

        def agreeing(found: re.Match[str]) -> str:
            word = found[1]
            is_verb = word not in VERBS_THAT_ARE_NOUNS or _OBJECT_FOLLOWS.match(text, found.end())
            is_own = found.start() > main.start() and not (infinitive and infinitive.start() < found.start())
            return self.verb(word) if (word in BASE_VERBS or word == "am") and is_verb and is_own else word

        return re.sub(r"(?:(?<=\band )|(?<=, ))([a-z]+)\b", agreeing, text)


_TEAM = Voice("", Pronouns("it", "it", "its", "itself"))


def _is_present(verb: str) -> bool:
    return verb in BASE_VERBS or verb in _SINGULAR


def opening_word(text: str) -> str:
    """In lower case, past an adverb."""
    found = re.match(rf"(?i:{_ADVERB})([\w-]+)", text)
    return found[1].lower().removeprefix("co-") if found else ""


def is_past(word: str) -> bool:
    word = word.removeprefix("co-")
    return word in IRREGULAR_PAST or (word.endswith("ed") and not word.endswith(("eed", "embed"))) or word == "agreed"


def as_bullet(text: str) -> str:
    """Without the opening `I`, as the other bullets of a CV are."""
    found = re.match(r"I (?:(?:am|was) (?=responsible|part|in charge)|have (?=\w+ed\b))?(?=[a-z])|Ich (?=\w+e )", text)
    rest = text[found.end() :] if found else text
    needs_its_subject = re.match(r"(?:am|was|have|had|can|do|did|habe|wurde)\b", rest) or re.search(
        r"\b(?:I|ich)\b", rest
    )
    return capitalised(rest) if found and not needs_its_subject else text
