"""Tags to add or to spell alike. Every tag proposed is one that the base already uses."""

import re
from collections import Counter
from collections.abc import Iterator

from aida.primitives.changes.change import Change
from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.repairs.field_repairs import setting_fields
from aida.primitives.kb.repairs.repair import Ask
from aida.primitives.markdown.fields import values_of

_BY_TITLE = "as its title suggests"


def _spelling_key(tag: str) -> str:
    return re.sub(r"(?<=\w{3})s$", "", re.sub(r"[\W_]+", "", tag.casefold()))


def retagging(base: Base, path: str, tags: list[str]) -> Change:
    return setting_fields(base, path, base.read(path), {"tags": tags})


def tag_questions(base: Base) -> Iterator[Ask]:
    used = Counter(tag for path in base.content for tag in base.notes[path].tags)
    usual = {_spelling_key(tag): tag for tag, number in reversed(used.most_common()) if number > 1}
    usual |= {_spelling_key(tag): tag for tag in base.profile.tags}
    for path in base.content:
        own = values_of(base.notes[path].fields, "tags")
        if own:
            tags = list(
                dict.fromkeys(usual.get(_spelling_key(tag), tag) if used[tag.casefold()] == 1 else tag for tag in own)
            )
            why = "as the other notes spell them"
        else:
            tags, why = _inferred(base, path, usual)
        if [tag.casefold() for tag in tags] != [tag.casefold() for tag in own] and not base.notes[path].problem:
            text = f"{path}: set its tags to {', '.join(tags)}, {why}?" + f" It has {', '.join(own)}." * bool(own)
            about = Finding(path, 1, text, evidence=" ".join(tags), rule="invalid-value", id=f"tags:{path}")
            # A word of the title is only a hint, and no fault.
            about = about._replace(severity="info") if why == _BY_TITLE else about
            yield Ask(text, ["yes", "no"], [path], "retag", {"tags": tags}, group="tags", finding=about)


def _inferred(base: Base, path: str, usual: dict[str, str]) -> tuple[list[str], str]:
    """The tags, and why."""
    if base.notes[path].tags or not base.notes[path].fields:
        return [], ""
    if (siblings := base.layout.tag_sources(base, path)) is None:
        return [], ""
    in_title = (usual[key] for word in base.title(path).split() if len(key := _spelling_key(word)) > 3 and key in usual)
    of_task = [tag for other in siblings for tag in base.notes[other].tags]
    why = "as its task's other documents or its title suggest" if of_task else _BY_TITLE
    return list(dict.fromkeys([*of_task, *in_title])), why
