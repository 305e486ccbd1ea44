"""Achievements told as a paragraph: role by role, the newest first, with each place named once."""

from collections.abc import Sequence

from aida.primitives.career.record.entities import Entity, Experience, Project
from aida.primitives.career.writing.document import Line, joined, line
from aida.primitives.career.writing.facts import is_current
from aida.primitives.career.writing.prose import enumerated, fit_one_sentence, paired, predicate, retraced
from aida.primitives.career.writing.sentences import Highlight, Narrator


class Story:
    def __init__(self, narrator: Narrator) -> None:
        self._narrator, self._subject, self._words = narrator, narrator.subject, narrator.words

    def told(
        self, identity: Line, about: Sequence[Line], highlights: Sequence[Highlight], earlier: Sequence[Experience] = ()
    ) -> list[Line]:
        """Who they are, their present work, `about` them, and the rest. `earlier` roles are named even with no highlight."""
        narrator, clauses = self._narrator, [identity] if identity else []
        owners: list[Entity] = [
            role for role in narrator.roles if any(highlight.owner is role for highlight in highlights)
        ]
        owners += {
            highlight.owner.id: highlight.owner for highlight in highlights if highlight.owner not in owners
        }.values()
        if narrator.current not in owners:
            clauses += about
        past_roles = 0
        for number, owner in enumerate(owners):
            own = [highlight for highlight in highlights if highlight.owner is owner]
            setting = self._setting(owner, past_roles, follows_identity=clauses == [narrator.identity()])
            past_roles += isinstance(owner, Experience) and not is_current(owner)
            deeds = [highlight.clause for highlight in own if highlight.clause]
            first, *rest = enumerated(deeds, self._subject, narrator.lang) or [Line()]
            if first and owner is narrator.current and (merged := self._as_relative_clause(clauses, first)):
                clauses = [merged]
            elif first:
                clauses.append(self._set_in(setting, first))
            further = paired(rest, self._subject, narrator.lang)
            if further and number % 2 == 0:  # `also` once for a role, and never for two roles running
                further[0] = self._with_also(further[0])
            clauses += further
            if listed := [
                highlight.fact._replace(text=highlight.fact.text.rstrip("."))
                for highlight in own
                if not highlight.clause
            ]:
                before, after = self._words("results").split("{}")
                clauses.append(line(before, narrator.at(owner), after, joined(listed, "; ")))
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
        return line(self._words("earlier"), role) if role and is_first_step_back else role

    def _set_in(self, setting: Line, clause: Line) -> Line:
        if not setting:
            return clause
        joining, rest = self._narrator.language.after_opening(clause.text, self._subject)
        return line(setting, joining, retraced(rest, clause.facts))

    def _as_relative_clause(self, before: Sequence[Line], clause: Line) -> Line:
        """`… at Harbourline, where she …`, if that is all that was said so far."""
        narrator, identity = self._narrator, self._narrator.identity()
        has_pronoun = self._subject != narrator.person.first_name
        can_follow = list(before) == [identity] and narrator.at(narrator.current) and predicate(clause, self._subject)
        if can_follow and has_pronoun and self._words("where") and fit_one_sentence(identity, clause):
            return line(identity, self._words("where"), clause)
        return Line()

    def _with_also(self, clause: Line) -> Line:
        rest = predicate(clause, self._subject)
        reworded = self._narrator.language.with_also(self._subject, rest.text) if rest else None
        return line(reworded[0], retraced(reworded[1], clause.facts)) if reworded else clause

    def _career(self, roles: list[Experience], *, is_afterthought: bool) -> Line:
        narrator = self._narrator
        looks_back = narrator.current is not None and not is_afterthought and not any(map(is_current, roles))
        opening = "earlier worked as" if looks_back else "also worked as" if is_afterthought else "worked as"
        return line(narrator.phrase_about(opening), narrator.positions(roles))


def _trimmed(place: Line) -> Line:
    return place._replace(text=place.text.lstrip())
