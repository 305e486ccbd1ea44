"""Finding a base's overlaps: afresh, or from the last search when few notes have changed."""

from collections import defaultdict
from contextlib import suppress
from typing import Any

from aida.primitives.kb.note_cache import CacheFile
from aida.primitives.kb.note_store import NoteStore
from aida.primitives.kb.overlap.edited_index import EditedIndex, TooManyRunsError
from aida.primitives.kb.overlap.pairs import LEAST_WORDS, Overlap, overlaps, word_hashes

_MOST_CHANGED = 50
_MOST_STORED_WORDS = 10_000_000


def overlapping_notes(store: NoteStore, paths: list[str], templates: list[str]) -> list[Overlap]:
    file = CacheFile(store.root, "overlap", enabled=store.cached)
    digests = {path: store.digest(path) for path in paths} if file.enabled else {}
    of_templates = [*map(store.digest, templates)] if file.enabled else []
    if (last := file.load()) and last["templates"] == of_templates:
        with suppress(TooManyRunsError, OSError):
            if (found := _updated(store, last, digests)) is not None:
                return found
    words = store.derive("words", [*paths, *templates], word_hashes, lambda error: b"")
    # Exact copies count once, or the tenth copy of a note would make its text look like a template's.
    twins: defaultdict[bytes, list[str]] = defaultdict(list)
    for path in paths:
        if _is_long_enough(words[path]):
            twins[words[path]].append(path)
    if sum(map(len, twins.values())) < 2:
        return []
    from aida.primitives.kb.overlap.sorted_index import SortedIndex

    texts, names = list(twins), [sorted(copies, key=lambda path: (len(path), path)) for copies in twins.values()]
    index = SortedIndex(texts, [words[path] for path in templates])
    found = sorted(overlaps(index, texts, names, range(len(texts))))
    if file.enabled and len(index.keys) <= _MOST_STORED_WORDS:
        search = {"digests": digests, "templates": of_templates, "texts": texts, "names": names}
        file.store(
            search
            | {
                "keys": index.keys.tobytes(),
                "in_templates": index.in_templates.tobytes(),
                "found": [*map(tuple, found)],
            }
        )
    return found


def _updated(store: NoteStore, last: dict[str, Any], digests: dict[str, bytes]) -> list[Overlap] | None:
    """None if too many notes have changed, or one that is or was an exact copy."""
    changed = {path for path, _ in digests.items() ^ last["digests"].items()}
    if len(changed) > _MOST_CHANGED:
        return None
    texts, names = last["texts"], last["names"]
    gone = {number for number, copies in enumerate(names) if not changed.isdisjoint(copies)}
    if any(len(names[number]) > 1 for number in gone):
        return None
    first_new = len(texts)
    for path in sorted(changed & digests.keys()):
        if _is_long_enough(text := word_hashes(store.read(path))):
            if any(text == other and number not in gone for number, other in enumerate(texts)):
                return None
            texts.append(text)
            names.append([path])
    index = EditedIndex(last["keys"], last["in_templates"], texts, gone, range(first_new, len(texts)))
    redone = changed | {names[number][0] for number in index.affected}
    kept = [pair for pair in map(Overlap._make, last["found"]) if redone.isdisjoint(pair[:2])]
    return sorted([*kept, *overlaps(index, texts, names, index.affected)])


def _is_long_enough(hashes: bytes) -> bool:
    return len(hashes) >= LEAST_WORDS * 4
