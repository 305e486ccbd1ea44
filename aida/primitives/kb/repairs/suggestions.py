"""Links that a base lacks. A tier comes from rules about evidence, never from a model."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from aida.primitives.core.text import line_at, one_line
from aida.primitives.kb.base import Base
from aida.primitives.kb.repairs.manual_mentions import as_in_a_manual
from aida.primitives.kb.repairs.mentions import Mention, Names, is_a_wiki, is_proper_name
from aida.primitives.kb.resolver import folder_of
from aida.primitives.kb.rules.connections import one_way_links, unlinked_relations
from aida.primitives.language.english import SMALL_WORDS, is_everyday

TIERS = ("certain", "strong", "medium")
_GENERIC_TAGS = frozenset(
    """
    note notes project projects work life person people todo draft idea ideas misc inbox daily meeting hr
    reference
    """.split()
)
# What very many notes share says nothing about any two of them.
_LARGEST_GROUP = {"tag": 25, "folder": 10, "summary": 4}
_MOST_BY_RESEMBLANCE = 3
_VOCABULARY_FROM = 3
# It tells how things were, and today's page may not be what it meant.
_RECORD = re.compile(r"(?:^|/)(?:changelogs?|release[-_ ]notes)[./]", re.IGNORECASE)


class Suggestion(NamedTuple):
    file: str
    line: int
    target: str
    tier: str
    evidence: str
    span: tuple[int, int] | None = None
    """Of the mention that would become the link."""

    @property
    def id(self) -> str:
        return f"link:{self.file}→{self.target}"

    def to_json(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._fields[:5]}


def suggest_links(base: Base, is_selected: Callable[[str], bool]) -> list[Suggestion]:
    content = {path for path in base.content if not base.layout.has_fixed_lines(path)}
    names, groups = Names(base), _groups(base)
    structural: defaultdict[str, list[Suggestion]] = defaultdict(list)
    for path, target, line in unlinked_relations(base):
        structural[path].append(
            Suggestion(path, line, target, "certain", "it is in `related`, with no link in the body")
        )
    for source, path, line in one_way_links(base):
        structural[path].append(Suggestion(path, 1, source, "strong", f"no link back: it links here on line {line}"))
    suggestions: list[Suggestion] = []
    if base.view(is_a_wiki):
        mentions = {path: list(names.find(base.read(path))) for path in base.content if is_selected(path)}
    else:
        mentions = _without_vocabulary(base, {path: list(names.find(base.read(path))) for path in base.content})
    if base.has_no_wikilinks:
        mentions = as_in_a_manual(base, mentions)
    by_address = defaultdict[str, set[str]](set)
    for address in base.addresses:
        by_address[address.source].add(address.path)
    for path in (path for path in base.content if path in content and is_selected(path)):
        linked = {path, *(found[0] for ref, found in base.links[path] if found and not ref.in_frontmatter)}
        linked |= by_address[path]
        data, best = base.read(path) if mentions[path] else b"", dict[str, Suggestion]()
        mentioned = [one for mention in mentions[path] for one in _from_mention(base, path, data, mention)]
        for one in (*mentioned, *structural[path], *_by_resemblance(path, groups, linked)):
            if one.target in content and one.target not in linked:
                best[one.target] = _better(best[one.target], one) if one.target in best else one
        suggestions += best.values()
    return sorted(suggestions, key=lambda one: (TIERS.index(one.tier), one.file, one.line))


def _without_vocabulary(base: Base, mentions: dict[str, list[Mention]]) -> dict[str, list[Mention]]:
    """A term that several notes use and do not link is the base's vocabulary, and so is doubtful as a link."""

    def is_term(mention: Mention) -> bool:
        is_person = base.field(mention.names[0].target, "type") == "person" or mention.words.startswith("@")
        return not (is_person or is_proper_name(mention.words))

    users: defaultdict[str, set[str]] = defaultdict(set)
    for path, own in mentions.items():
        for target in {mention.names[0].target for mention in own if is_term(mention)} - {path}:
            users[target].add(path)
    common = {
        target
        for target, paths in users.items()
        if len(paths - base.inbound[target]) >= max(_VOCABULARY_FROM, len(paths & base.inbound[target]))
    }
    return {
        path: [one._replace(is_doubtful=True) if one.names[0].target in common and is_term(one) else one for one in own]
        for path, own in mentions.items()
    }


def _better(known: Suggestion, new: Suggestion) -> Suggestion:
    """The higher tier wins, and a mention that can carry the link is kept."""
    if TIERS.index(new.tier) >= TIERS.index(known.tier):
        return known
    return new._replace(span=known.span, line=known.line) if known.span and not new.span else new


def _from_mention(base: Base, path: str, data: bytes, mention: Mention) -> Iterator[Suggestion]:
    if any(name.target == path for name in mention.names):
        return
    near = [name for name in mention.names if _share_context(base, path, name.target)]
    is_whole = mention.names[0].kind != "first name"
    if len(mention.names) == 1 and is_whole and not (mention.is_doubtful or _RECORD.search(path)):
        tier, names, why = "certain", mention.names, ""
    elif len(near) == 1:
        tier, names, why = "strong", near, ", and they share a folder or a tag"
    else:
        tier, names, why = "medium", mention.names[:_MOST_BY_RESEMBLANCE], ", among others" * (len(mention.names) > 1)
    for name in names:
        evidence = f"“{one_line(mention.words)}” is its {name.kind}{why}"
        yield Suggestion(path, line_at(data, mention.start), name.target, tier, evidence, (mention.start, mention.end))


def _distinctive_tags(base: Base, path: str) -> set[str]:
    return {tag for tag in base.notes[path].tags if tag not in _GENERIC_TAGS and not re.fullmatch(r"q\d|\d+", tag)}


def _share_context(base: Base, path: str, other: str) -> bool:
    return folder_of(path) == folder_of(other) or bool(_distinctive_tags(base, path) & _distinctive_tags(base, other))


Groups = dict[str, list[tuple[str, str, list[str]]]]


def _groups(base: Base) -> Groups:
    """For each note, the small groups that it is in: by kind, by name, and who else is."""
    members: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for path in base.content:
        keywords = {
            word
            for word in re.findall(r"[^\W\d]{4,}", base.field(path, "summary").lower())
            if word not in SMALL_WORDS and not is_everyday(word)
        }
        kinds: dict[str, Iterable[str]] = {
            "tag": _distinctive_tags(base, path),
            "folder": filter(None, [folder_of(path)]),
            "summary": keywords,
        }
        for kind, keys in kinds.items():
            for key in keys:
                members[kind, key].append(path)
    groups: Groups = defaultdict(list)
    for (kind, key), paths in sorted(members.items()):
        for path in paths if 1 < len(paths) <= _LARGEST_GROUP[kind] else ():
            groups[path].append((kind, key, paths))
    return groups


def _by_resemblance(path: str, groups: Groups, linked: set[str]) -> list[Suggestion]:
    signals: defaultdict[str, list[str]] = defaultdict(list)
    for kind, key, paths in groups.get(path, []):
        for other in paths:
            if other not in linked:
                signals[other].append(
                    {"tag": f"the tag {key}", "folder": "the folder", "summary": f"“{key}” in their summaries"}[kind]
                )
    ranked = sorted(signals.items(), key=lambda item: -len(item[1]))
    kept = [item for rank, item in enumerate(ranked) if rank < _MOST_BY_RESEMBLANCE * (3 if len(item[1]) > 1 else 1)]
    return [
        Suggestion(path, 1, other, "strong" if len(shared) > 1 else "medium", f"they share {' and '.join(shared)}")
        for other, shared in kept
    ]
