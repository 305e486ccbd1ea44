"""Achievements told as a paragraph: role by role, the newest first, with each place named once."""

import re
from collections.abc import Sequence

from aida.primitives.career.record.entities import Entity, Experience, Project
from aida.primitives.career.writing.document import Line, joined, line
from aida.primitives.career.writing.facts import is_current
from aida.primitives.career.writing.prose import fit_one_sentence, paired, predicate, retraced
from aida.primitives.career.writing.sentences import Deed, Narrator
from aida.primitives.career.writing.third_person import opening_word


class Story:
    def __init__(self, narrator: Narrator) -> None:
        self._narrator, self._subject, self._words = narrator, narrator.subject, narrator.words
        self._is_german = narrator.lang == "de"

    def told(
        self, identity: Line, about: Sequence[Line], deeds: Sequence[Deed], earlier: Sequence[Experience] = ()
    ) -> list[Line]:
        """Who they are, their present work, `about` them, and the rest. `earlier` roles are named even with no deed."""
        narrator, clauses = self._narrator, [identity] if identity else []
        owners: list[Entity] = [role for role in narrator.roles if any(deed.owner is role for deed in deeds)]
        owners += {deed.owner.id: deed.owner for deed in deeds if deed.owner not in owners}.values()
        if narrator.current not in owners:
            clauses += about
        past_roles = 0
        for number, owner in enumerate(owners):
            own = [deed for deed in deeds if deed.owner is owner]
            setting = self._setting(owner, past_roles, follows_identity=clauses == [narrator.identity()])
            past_roles += isinstance(owner, Experience) and not is_current(owner)
            first, *rest = [deed.clause for deed in own if deed.clause] or [Line()]
            if first and owner is narrator.current and (merged := self._as_relative_clause(clauses, first)):
                clauses = [merged]
            elif first:
                clauses.append(self._set_in(setting, first))
            further = paired(rest, self._subject, narrator.lang)
            if further and number % 2 == 0:  # `also` once for a role, and never for two roles running
                further[0] = self._with_also(further[0])
            clauses += further
            if listed := [deed.fact._replace(text=deed.fact.text.rstrip(".")) for deed in own if not deed.clause]:
                clauses.append(line(self._words("results"), narrator.at(owner), " zählt: ", joined(listed, "; ")))
            if owner is narrator.current:
                clauses += about
        named = {getattr(owner, "organization", None) for owner in owners if owner is not narrator.current}
        if untold := [role for role in earlier if role.organization not in named]:
            clauses.append(self._career(untold, is_afterthought=bool(past_roles)))
        return clauses

    def _setting(self, owner: Entity, past_roles: int, *, follows_identity: bool) -> Line:
        narrator = self._narrator
        title = narrator.facts.of(owner, "title")
        if isinstance(owner, Project):
            return line(self._words("in project"), title) if title else Line()
        if not isinstance(owner, Experience):
            return Line()
        if owner is narrator.current:
            place = narrator.at(owner)
            return line(self._words("there")) if place and follows_identity else _trimmed(place)
        is_named = narrator.current is not None and owner.organization == narrator.current.organization
        place = Line() if is_named and title else narrator.at(owner)
        role = line(self._words("as"), narrator.titled(title), place) if title else _trimmed(place)
        is_first_step_back = narrator.current and not is_current(owner) and not past_roles
        return line("earlier, ", role) if role and is_first_step_back and not self._is_german else role

    def _set_in(self, setting: Line, clause: Line) -> Line:
        if not setting:
            return clause
        if not self._is_german:
            return line(setting, ", ", clause)
        # The verb keeps second place, so the subject moves behind it.
        verb, rest = predicate(clause, self._subject).text.split(" ", 1)
        return line(setting, f" {verb} {self._subject} ", retraced(rest, clause.facts))

    def _as_relative_clause(self, before: Sequence[Line], clause: Line) -> Line:
        """`… at Harbourline, where she …`, if that is all that was said so far."""
        narrator, identity = self._narrator, self._narrator.identity()
        has_pronoun = self._subject != narrator.voice.first_name
        can_follow = list(before) == [identity] and narrator.at(narrator.current) and predicate(clause, self._subject)
        if can_follow and has_pronoun and not self._is_german and fit_one_sentence(identity, clause):
            return line(identity, ", where ", clause)
        return Line()

    def _with_also(self, clause: Line) -> Line:
        rest = predicate(clause, self._subject)
        if not rest or re.search(r"\b(?:also|auch|außerdem)\b", rest.text):
            return clause
        if self._is_german:
            return self._set_in(line("außerdem"), clause)
        verb = opening_word(rest.text)
        is_plain_verb = verb not in ("is", "are", "was", "were", "has", "have", "can")
        return line(f"{self._subject} also ", rest) if is_plain_verb else clause

    def _career(self, roles: list[Experience], *, is_afterthought: bool) -> Line:
        narrator, subject = self._narrator, self._subject
        looks_back = narrator.current is not None and not is_afterthought and not any(map(is_current, roles))
        if self._is_german:
            opening = f"zuvor war {subject} " if looks_back else f"{subject} war {'auch ' * is_afterthought}"
        elif looks_back:
            opening = f"earlier, {subject} worked as "
        else:
            opening = f"{subject} {narrator.voice.verb('have')} {'also ' * is_afterthought}worked as "
        return line(opening, narrator.stations(roles))


def _trimmed(place: Line) -> Line:
    return place._replace(text=place.text.lstrip())
