"""What a CV may leave out, and in which order."""

from collections.abc import Sequence
from dataclasses import dataclass

from aida.primitives.career.record.entities import Achievement, Education, Entity, Experience, Owned, Profile
from aida.primitives.career.record.record import Record, newest_first
from aida.primitives.career.writing.facts import Facts, Fit, Key
from aida.primitives.core.errors import AidaError, did_you_mean

WHOLE = ""
"""In a key, for the entity rather than one of its fields."""
_WORTH = {"skill": 0.25, "certification": 0.1, "project": 0.05}


@dataclass(frozen=True)
class IncludeExclude:
    """Ids and tags from --include and --exclude."""

    include: Sequence[str] = ()
    exclude: Sequence[str] = ()

    def check(self, record: Record) -> None:
        things = [one for entity in record.entities.values() for one in (entity, *getattr(entity, "achievements", []))]
        known = sorted({*record.entities, *(tag.casefold() for one in things for tag in getattr(one, "tags", []))})
        for name in (*self.include, *self.exclude):
            if name.casefold() not in known:
                hint = did_you_mean(name, known)
                raise AidaError(
                    f"No entity has the id or tag `{name}`. "
                    f"{hint if hint.startswith('Did') else 'kb/graph-index.yaml lists the ids.'}"
                )

    def pins(self, thing: object) -> bool:
        return _is_named(thing, self.include)

    def without_excluded(self, record: Record) -> tuple[Record, list[Owned]]:
        def is_out(thing: object) -> bool:
            return _is_named(thing, self.exclude) and not self.pins(thing)

        gone = [one for one in record.entities.values() if isinstance(one, Owned) and is_out(one)]
        kept = {name: one for name, one in record.entities.items() if one not in gone}
        for name, entity in kept.items():
            if own := getattr(entity, "achievements", None):
                # An empty one stays in its place, so that the others keep their numbers.
                kept[name] = entity.model_copy(update={"achievements": ["" if is_out(one) else one for one in own]})
        return Record(kept, record.paths), gone


def _is_named(thing: object, names: Sequence[str]) -> bool:
    if not isinstance(thing, Entity | Achievement):
        return False
    own = {*thing.tags, getattr(thing, "id", None) or "", getattr(thing, "organization", None) or ""}
    return not {name.casefold() for name in own}.isdisjoint(name.casefold() for name in names if name)


def least_wanted_first(facts: Facts, fit: Fit, selection: IncludeExclude) -> list[Key]:
    """Roles and degrees themselves are never in it, nor is what --include names."""
    worth: dict[Key, float] = {}
    best = {(fact.entity, fact.field) for fact in fit.best_evidence}
    person: Profile = facts.person
    for age, entity in enumerate(sorted(facts.own(), key=newest_first)):
        path, fading = facts.record.path(entity), min(age, 20) * 0.005
        if selection.pins(entity):
            continue
        pinned = {
            f"achievements[{n}]" for n, one in enumerate(getattr(entity, "achievements", [])) if selection.pins(one)
        }
        is_role = isinstance(entity, Experience)
        for rank, fact in enumerate(fit.ranked(facts.each(entity, "achievements"))):
            if fact.field not in pinned:
                worth[path, fact.field] = fit.score(fact) + is_role * (0.4 if rank == 0 else 0.2) - 0.03 * rank - fading
        if isinstance(entity, Experience | Education):
            worth |= {(path, one.field): fit.score(one) + 0.12 - fading for one in facts.each(entity, "summary")}
            worth |= {(path, "courses"): -0.3} if getattr(entity, "courses", None) else {}
        elif not pinned:
            worth[path, WHOLE] = (
                fit.of_file(path) + _WORTH.get(entity.type, 0) - fading + any(file == path for file, _ in best)
            )
    worth |= {(facts.record.path(person), f"sections.{title}"): -0.2 for title in person.sections}
    return sorted(worth, key=lambda key: worth[key] + (key in best))
