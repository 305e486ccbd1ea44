"""Composing the documents of one run, before they have a format."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from aida.agents.career.rewording import Rewording
from aida.judges.together import one_round
from aida.primitives.career.record.entities import Tandem
from aida.primitives.career.writing.cover_letter import compose_letter
from aida.primitives.career.writing.cv import CvStyle
from aida.primitives.career.writing.document import Document, Line
from aida.primitives.career.writing.facts import Facts, Fit
from aida.primitives.career.writing.fitting import PageCounter, fitted_cv, without_stray_page
from aida.primitives.career.writing.intro import compose_intro
from aida.primitives.career.writing.joint_profile import JointComposer
from aida.primitives.career.writing.letter import Partner
from aida.primitives.career.writing.letterhead import Occasion
from aida.primitives.career.writing.selection import WHOLE, IncludeExclude
from aida.primitives.career.writing.time_model import time_model
from aida.primitives.core.text import count
from aida.primitives.language.languages import language_of, listed_codes


@dataclass
class Composer:
    """Its methods add documents, and what there is to say about them."""

    people: Sequence[Facts]
    fits: Sequence[Fit]
    styles: Sequence[CvStyle]
    rewording: Rewording
    pages: PageCounter
    documents: list[Document] = field(default_factory=list)
    omitted: list[str] = field(default_factory=list)
    omitted_lines: list[dict[str, str]] = field(default_factory=list)
    intro_texts: dict[str, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    is_too_long: bool = False

    def word(self, kind: str) -> tuple[list[Facts], list[list[Line]]]:
        """For each person, the facts of their CV, and the paragraphs about them in the letter, if there is one."""
        reworded, paragraphs = [], []
        with one_round() as step:
            for facts, fit in zip(self.people, self.fits, strict=True):
                with step():
                    reworded.append(self.rewording.of_achievements(facts))
                if kind != "cv":
                    with step():
                        paragraphs.append(self.rewording.prose("letter" if kind == "apply" else "partner", facts, fit))
        return reworded, paragraphs

    def add_intro(self, talk: str | None, audience: str | None) -> None:
        facts, fit = self.people[0], self.fits[0]
        setting = [
            f"{label}: {one}" for label, one in (("will now give the talk", talk), ("audience", audience)) if one
        ]
        intro = compose_intro(facts, fit, talk, self.rewording.prose("intro", facts, fit, setting))
        self._add(intro.document)
        self.intro_texts = intro.texts
        self.warnings += intro.advice

    def add_cvs(self, people: Sequence[Facts], selection: IncludeExclude, limit: int | None) -> None:
        for facts, fit, style in zip(people, self.fits, self.styles, strict=True):
            fitted = fitted_cv(facts, fit, selection, limit, self.pages, style)
            self.documents.append(fitted.document)
            whole = [path for path, name in fitted.left_out if name == WHOLE]
            self.omitted += whole
            self.omitted_lines += [
                {"entity": path, "field": name} for path, name in fitted.left_out if path not in whole
            ]
            if limit and fitted.pages > limit:
                self.warnings.append(
                    f"What {facts.person.name}'s CV must hold needs {fitted.pages} pages. Raise --pages, or --exclude some roles."
                )
                self.is_too_long = True

    def add_letter(self, occasion: Occasion, written: Sequence[Line]) -> None:
        self._add(compose_letter(self.people[0], self.fits[0], occasion, written))
        if not occasion.position:
            self.warnings.append("The letter does not name the position. Give --position.")
        if not occasion.motivation:
            self.warnings.append(
                "The letter does not say why you apply, and aida invents no reason. Give --motivation."
            )
        self._check_addresses(occasion)

    def add_joint_profile(
        self, tandem: Tandem, shares: Sequence[int], occasion: Occasion, written: Sequence[Sequence[Line]]
    ) -> None:
        given = {facts.person.id: share for facts, share in zip(self.people, shares, strict=False)}
        time = time_model(tandem, self.people[0].record.path(tandem), given)
        if (total := sum(time.shares.values())) < 100:
            self.warnings.append(f"The shares add up to {total}%, so part of the week is not covered.")
        partners = [Partner(*parts) for parts in zip(self.people, self.fits, written, strict=True)]
        self._add(JointComposer(partners, tandem, time, occasion).compose())
        if occasion.position:
            self._check_addresses(occasion)

    def check_language(self, advert: str) -> None:
        traced = (fact for document in self.documents for fact in document.trace())
        prose = (
            one
            for one in traced
            if one["field"].startswith(("summary", "achievements", "pitch", "history", "handover"))
        )
        lang = self.people[0].lang
        if (asked := language_of(advert)) not in (lang, None):
            self.warnings.append(f"The letter is not in the advert's language. For that, give --lang {asked}.")
        if other := {(one["entity"], one["field"]) for one in prose if language_of(one["text"]) not in (lang, None)}:
            entity, name = min(other)
            self.warnings.append(
                f"Not in the document's language: {count(len(other), 'line')}, such as `{name}` in {entity}. "
                f"Give such a text {listed_codes('`{}:`')}."
            )

    def _add(self, document: Document) -> None:
        look = replace(self.styles[0].look, photo=None)
        self.documents.append(without_stray_page(replace(document, look=look), self.pages)[0])

    def _check_addresses(self, occasion: Occasion) -> None:
        if not occasion.addressee.address:
            self.warnings.append('The letter lacks the employer\'s address. Give --to "Company; Street 1; Town".')
        if not any(facts.person.address.get("address") for facts in self.people):
            self.warnings.append(
                f"The letter lacks your street. Add `address: {{address: …, postalCode: …, city: …}}` "
                f"to {self.people[0].record.path(self.people[0].person)}."
            )
