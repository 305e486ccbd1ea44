"""Saying in the third person what a record says in the first, or with no subject at all."""

import re
from dataclasses import dataclass

from aida.primitives.career.entities import Profile
from aida.primitives.english import is_word
from aida.primitives.writing.vocabulary import BASE_VERBS, IRREGULAR_PAST

# Subject, object, possessive and reflexive; then the German subject and possessive.
_PRONOUNS = {
    "she": ("she", "her", "her", "herself", "sie", "ihr"),
    "he": ("he", "him", "his", "himself", "er", "sein"),
    "they": ("they", "them", "their", "themselves", "", ""),
}
_ADVERB = r"(?:(?:\w+ly|also|still|now|often|never|then) )?"
_MODALS = ("can", "could", "will", "would", "should", "may", "might", "must")
_PERSON_NOUN = re.compile(
    r"(?:[\w/&-]+ ){0,5}?\w+(?:er|or|ist|ant|ent|ect|ian|yst|lead|graduate|nurse|professional|expert|coach)\b",
    re.IGNORECASE,
)
_GERMAN_FIRST = re.compile(r"\b(?:ich|mir|mich|mein\w{0,2}|wir|uns|unser\w{0,2})\b", re.IGNORECASE)
_GERMAN_VERBS = {
    "bin": "ist",
    "habe": "hat",
    "war": "war",
    "kann": "kann",
    "mag": "mag",
    "spreche": "spricht",
    "helfe": "hilft",
}


@dataclass(frozen=True)
class Voice:
    """Without pronouns in the record, the first name stands in for them."""

    first_name: str
    forms: tuple[str, ...]

    @classmethod
    def of(cls, person: Profile, *, by_name: bool = False) -> "Voice":
        name = next((word for word in person.name.split() if not word.endswith(".")), person.name)
        given = re.split(r"\W", (person.pronouns or "").strip().lower())[0]
        forms = None if by_name else _PRONOUNS.get({"sie": "she", "er": "he"}.get(given, given))
        return cls(name, forms or (name, name, f"{name}’s", name, "", ""))

    def subject(self, lang: str = "en") -> str:
        return self.forms[0] if lang == "en" else self.forms[4] or self.first_name

    def verb(self, base: str) -> str:
        """In the present, agreeing with the subject."""
        if self.forms[0] == "they":
            return "are" if base in ("am", "be") else "were" if base == "was" else base
        if base in _MODALS or is_past(base):
            return base
        special = {"am": "is", "be": "is", "have": "has", "don't": "doesn't", "haven't": "hasn't"}.get(base)
        return special or (
            f"{base[:-1]}ies"
            if re.search(r"[^aeiou]y$", base)
            else f"{base}es"
            if re.search(r"(?:[sxzo]|[cs]h)$", base)
            else f"{base}s"
        )

    def clause(self, text: str) -> str | None:
        """An English clause about the person, with its subject and no full stop; None if the text cannot be made one."""
        text = text.strip().rstrip(".!")
        opening = re.match(rf"(?i:{_ADVERB})([\w-]+)", text)
        first = opening[1].lower().removeprefix("co-") if opening else ""
        if re.match(rf"(?:{re.escape(self.first_name)}|She|He|They)\b", text):
            return self._converted(text if text.startswith(self.first_name) else uncapitalised(text))
        if re.match(r"(?:I|My|We|Our)\b", text) or re.search(r", I\b|^\w+ [\w ]+ I ", text):
            return self._converted(text if text.startswith("I") and not text[1:2].isalpha() else uncapitalised(text))
        is_described = _PERSON_NOUN.match(text) and re.match(
            r"(?i)(?:experienc|season|skill|certifi|qualifi|dedicat|motivat)ed\b", first
        )
        if not is_described and (
            is_past(first) or (first in BASE_VERBS and not re.match(r"\w+ (?:of|for|lead)\b", text))
        ):
            return self._converted(f"I {uncapitalised(text, force=True)}")
        return (
            self._converted(f"I am {uncapitalised(text)}") if first in ("responsible", "passionate", "eager") else None
        )

    def description(self, text: str) -> str | None:
        """For a summary such as `Data engineer with ten years in logistics`."""
        if clause := self.clause(text):
            return clause
        is_noun = _PERSON_NOUN.match(text) and re.match(r"[^,.]*?\b(?:with|who|in|for|at|focus\w*|speciali\w+)\b", text)
        return self._converted(f"I am {with_article(uncapitalised(text.rstrip('.')))}") if is_noun else None

    def german_clause(self, text: str) -> str | None:
        """Only `Ich …` with no other first-person form can be turned safely."""
        found = re.match(r"Ich (\w+) (.*?)\.?$", text)
        if not found or _GERMAN_FIRST.search(found[2]) or re.search(r"\bund [a-zäöü]+e\b", found[2]):
            return None
        verb, is_preterite = found[1], re.search(r"(?:ete|[^ie]te)$", found[1]) or not found[1].endswith("e")
        verb = _GERMAN_VERBS.get(verb) or (
            verb
            if is_preterite
            else f"{verb}t"
            if re.search(r"[td]e$", verb)
            else re.sub(r"(?<=[^aeiou])le$", "el", verb).removesuffix("e") + "t"
        )
        return f"{self.subject('de')} {verb} {found[2]}"

    def _converted(self, text: str) -> str:
        subject, of_them, their, themselves = self.forms[:4]
        text = re.sub(
            r"\bI['’](m|ve|d|ll)\b",
            lambda found: "I " + {"m": "am", "ve": "have", "d": "would", "ll": "will"}[found[1]],
            text,
        )
        if re.search(
            rf"\bI {_ADVERB}(?!\w+ed\b)(?:am|{'|'.join(BASE_VERBS - IRREGULAR_PAST)})\b", text
        ) and not re.search(r"\b(?:to|can|help|helps) \w+.* and ", text):
            verbs = "|".join(
                sorted(
                    BASE_VERBS
                    - {"design", "support", "review", "test", "plan", "work", "care", "use", "study", "focus"}
                    | {"am"}
                )
            )
            text = re.sub(rf"(\band |, )({verbs})\b(?= (?!and\b))", lambda found: found[1] + self.verb(found[2]), text)
        text = re.sub(
            rf"(?<![\w/-])I ({_ADVERB})([a-z'-]+)", lambda found: f"{subject} {found[1]}{self.verb(found[2])}", text
        )
        swaps = {
            "my": their,
            "me": of_them,
            "myself": themselves,
            "our": "the team’s",
            "we": "the team",
            "us": "the team",
        }
        text = re.sub(
            r"\b[Ww]e (are|were|have)\b",
            lambda found: "we " + {"are": "is", "were": "was", "have": "has"}[found[1]],
            text,
        )
        return re.sub(
            r"\b(?:[Mm]y|me|myself|[Oo]ur|[Ww]e|us)\b(?![./-]\w)", lambda found: swaps[found[0].lower()], text
        )


def is_past(word: str) -> bool:
    word = word.removeprefix("co-")
    return word in IRREGULAR_PAST or (
        word.endswith("ed") and word not in ("need", "feed", "speed", "lead", "embed", "exceed")
    )


def is_first_person(text: str) -> bool:
    return bool(
        re.search(r"(?<![\w/-])I(?:['’]\w+| [a-z])|\b(?:[Mm]y|me|[Ww]e|[Oo]ur)\b", text) or _GERMAN_FIRST.search(text)
    )


def uncapitalised(text: str, *, force: bool = False) -> str:
    """Names keep their capital."""
    first, *rest = text.split() or [""]
    is_plain = (
        first[1:].islower() and is_word(first.partition("-")[0].rstrip(",")) and not (rest and rest[0][0].isupper())
    )
    return (
        text[:1].lower() + text[1:]
        if force or is_plain or first in ("A", "An", "The", "At", "In", "As", "My", "We", "Our")
        else text
    )


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_article(title: str) -> str:
    if re.match(r"(?i)(?:an?|the|head|director|chief|vp|vice|president|c[a-z]o|co-?founder|founder)\b", title):
        return title
    return f"{'an' if re.match(r'(?!U[SXI]|[Uu]n?[si]|[Ee]u)[AEIOUaeiou]|[FHLMNRSX][A-Z]', title) else 'a'} {title}"
