"""What a language gives to CVs, intros and letters. A module of `cv/` subclasses it and sets `LANGUAGE` to an instance."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from types import MappingProxyType
from typing import NamedTuple, Protocol

from aida.primitives.language.casing import capitalised

FIRST_PERSON = "I"


class Person(NamedTuple):
    first_name: str
    """Or the title and surname."""
    pronoun: str | None
    """`she`, `he`, `they` or, in a letter, `I`, whatever the language. Without one, the first name stands in."""


def name_parts(name: str) -> tuple[str, str, str]:
    """The academic titles as they are spoken, the first name, and the surname with its particles."""
    words = name.partition(",")[0].split() or [name]
    titles = [word for word in words[:-1] if re.match(r"(?:Prof|Dr)\b", word)]
    names = [word for word in words[:-1] if not word.endswith(".") and word not in titles] + words[-1:]
    start = next((place for place, word in enumerate(names) if place and word.islower()), len(names) - 1)
    return " ".join(titles), names[0] if start else "", " ".join(names[start:])


class CvLanguage(Protocol):
    """The first seven members are required. The rest have defaults for a language with no such rule."""

    phrases: Mapping[str, str]
    """The keys are those of `cv/en.py`. An empty `earlier` or `where` turns that construction off."""
    months: Sequence[str]
    """As a CV abbreviates them."""
    common_words: re.Pattern[str]
    """A text is in the language whose pattern matches most often."""
    first_person: str
    """The word for `I`, as it is written inside a sentence."""
    pronouns: Mapping[str, str]
    """The words for `she`, `he` and `they`, as far as the language has them."""
    usable_achievements: str
    """In English, for the advice to add such achievements to the record."""

    def clause(self, text: str, person: Person, *, is_over: bool = False, in_project: bool = False) -> str | None:
        """An achievement in the third person, with its subject and no full stop; None if it cannot be made one.

        `is_over` for a role that has ended."""

    capitalises_nouns: bool = False
    amount_words: Mapping[str, str] = MappingProxyType({})
    """Words for amounts, in digits: `six` is `6`, and `halved` is `50%`."""
    has_comma_between_long_clauses: bool = False
    follows_din_5008: bool = False

    def subject(self, person: Person) -> str:
        if person.pronoun == FIRST_PERSON:
            return self.first_person
        return self.pronouns.get(person.pronoun or "", person.first_name)

    def phrase_about(self, name: str, person: Person) -> str:
        """A phrase that has a `{subject}`."""
        return self.phrases[name].format(subject=self.subject(person))

    def full_date(self, day: date) -> str:
        return day.isoformat()

    def letter_date(self, day: date, town: str, country: str) -> str:
        return self.full_date(day)

    def addressed(self, name: str, pronoun: str) -> str:
        """The contact, as the address field names them."""
        return name

    def greeting(self, name: str, pronoun: str) -> str:
        return self.phrases["letter greeting"]

    def event_phrase(self, kind: str, title: str) -> str:
        return self.phrases[f"told {kind}"]

    def description(self, text: str, person: Person) -> str | None:
        """As `clause`, for a sentence of a summary."""
        return self.clause(text, person)

    def can_be_listed(self, text: str) -> bool:
        """Whether an achievement that makes no clause may follow the phrase `results` as it is."""
        return False

    def without_connective(self, text: str) -> str:
        """Without an opening `Also`, which leans on a line that a document may put elsewhere or leave out."""
        return text

    def without_subject(self, text: str) -> str | None:
        """What follows an opening `I`, if that reads as a bullet."""
        return None

    def is_slogan(self, headline: str) -> bool:
        return bool(re.match(rf"{capitalised(self.first_person)}\b", headline))

    def is_requirement(self, text: str) -> bool:
        """Whether it is a job requirement in this language, though it may have none of the common words."""
        return False

    def job_title(self, title: str) -> tuple[str, str]:
        """The article with its space, and the title as it is written inside a sentence."""
        return "", title

    def skill(self, name: str) -> str:
        """As it is written inside a sentence."""
        return name

    def can_share_its_verb(self, clause: str) -> bool:
        """Whether it may be joined to another with the same verb, which is then said once."""
        return False

    def at_employer(self, name: str) -> str:
        """What stands before the name."""
        return self.phrases["at"]

    def around_school(self, name: str) -> tuple[str, str]:
        """What stands before and after the name of the place where someone studied."""
        return self.phrases["at"], ""

    def after_opening(self, clause: str, subject: str) -> tuple[str, str]:
        """The clause behind an opening such as `At Acme`: the joining words, and the end that stays unchanged."""
        return ", ", clause

    def with_also(self, subject: str, predicate: str) -> tuple[str, str] | None:
        """The clause with `also`: its new start, and the end that stays unchanged. None to leave it as it is."""
        return None
