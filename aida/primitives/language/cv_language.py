"""What a language gives to CVs, intros and letters. A module of `cv/` subclasses it and sets `LANGUAGE` to an instance."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from aida.primitives.language.casing import capitalised


class Person(NamedTuple):
    first_name: str
    pronoun: str | None
    """`she`, `he` or `they`, whatever the language. Without one, the first name stands in."""


class CvLanguage(Protocol):
    """The first eight members are required. The rest have defaults for a language with no such rule."""

    phrases: Mapping[str, str]
    """The keys are those of `cv/en.py`. An empty `earlier` or `where` turns that construction off."""
    months: Sequence[str]
    """As a CV abbreviates them."""
    common_words: re.Pattern[str]
    """A text is in the language whose pattern matches most often."""
    negation: re.Pattern[str]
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
    noun_endings: Sequence[str] = ()
    has_comma_between_long_clauses: bool = False

    def subject(self, person: Person) -> str:
        return self.pronouns.get(person.pronoun or "", person.first_name)

    def phrase_about(self, name: str, person: Person) -> str:
        """A phrase that has a `{subject}`."""
        return self.phrases[name].format(subject=self.subject(person))

    def event_phrase(self, kind: str, title: str) -> str:
        return self.phrases[f"told {kind}"]

    def description(self, text: str, person: Person) -> str | None:
        """As `clause`, for a sentence of a summary."""
        return self.clause(text, person)

    def can_be_listed(self, text: str) -> bool:
        """Whether an achievement that makes no clause may follow the phrase `results` as it is."""
        return False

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

    def around_school(self, name: str) -> tuple[str, str]:
        """What stands before and after the name of the place where someone studied."""
        return self.phrases["at"], ""

    def after_opening(self, clause: str, subject: str) -> tuple[str, str]:
        """The clause behind an opening such as `At Acme`: the joining words, and the end that stays unchanged."""
        return ", ", clause

    def with_also(self, subject: str, predicate: str) -> tuple[str, str] | None:
        """The clause with `also`: its new start, and the end that stays unchanged. None to leave it as it is."""
        return None
