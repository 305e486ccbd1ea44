"""Text that stands twice, notes that have grown too long, and folders with nothing in them."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import product

from aida.primitives.kb.base import Base
from aida.primitives.kb.doubts import is_named_as_a_template
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.instruction_files import is_instruction
from aida.primitives.kb.resolver import folded, folder_of, stem_of
from aida.primitives.kb.rules.rule import rule

_PARALLEL_FROM = 3
_VARIANT_BELOW = 0.9
_MOST_SLIPS = 2
_VERSION = re.compile(r"(?i)(?:v|version[-_ ]?)\d[\w.-]*|\d{1,3}(?:\.(?:\d+|x))+")
_FIRING = (
    "Load the kiln with the tallest pots at the back, and leave a finger's width between them. Raise the heat by sixty\n"
    "degrees an hour until the last water has gone, then twice as fast. Close the damper when the cone bends, hold the\n"
    "heat for a quarter of an hour, and let everything cool for two whole days before the door is opened."
)


@rule(
    "duplicate",
    "content",
    "warning",
    finds="Over 70% of the shorter note's text is in the other. Notes under 50 words do not count, nor does text that "
    "stands in a template or in four or more different notes. It is info where the other is over four times as long, "
    "where three pairs differ alike in their paths, as translations and versions do, where the two differ and their names "
    "hold different numbers, as in a series, where they differ and have unlike titles, as pages written to one pattern "
    "do, where they differ and one links to the other, where namesakes in sibling folders share under 90%, "
    "in a version's folder, in a wiki's sidebar, and in a note named as a template.",
    remedy="Merge the two, or dismiss the finding.",
    failing={"firing.md": _FIRING, "kiln.md": f"# Kiln\n\n{_FIRING}"},
    passing={"kiln.md": "# Kiln\n\nSee [[firing]]."},
)
def duplicate(base: Base) -> Iterator[Finding]:
    from aida.primitives.kb.overlap.search import overlapping_notes

    pairs = overlapping_notes(base.store, base.content, [path for path in base.notes if base.is_template(path)])
    differences = Counter(_difference(pair.shorter, pair.longer) for pair in pairs)
    for pair in pairs:
        # Translations, versions and each package's own instructions are copies that nobody would merge.
        is_parallel = differences[_difference(pair.shorter, pair.longer)] >= _PARALLEL_FROM
        is_parallel = is_parallel or (is_instruction(pair.shorter) and is_instruction(pair.longer))
        is_parallel = is_parallel or _versions(pair.shorter) != _versions(pair.longer)
        is_series = (pair.share < 1 or _differ_in_words(base, pair.shorter, pair.longer)) and (
            _are_numbered(pair.shorter, pair.longer) or _differ_in_subject(base, pair.shorter, pair.longer)
        )
        is_pattern = base.dialect.is_frame(pair.shorter) or is_named_as_a_template(pair.shorter)
        is_known = pair.share < 1 and (
            pair.longer in base.outbound[pair.shorter] or pair.shorter in base.outbound[pair.longer]
        )
        is_variant = pair.share < _VARIANT_BELOW and _are_counterparts(pair.shorter, pair.longer)
        is_meant = pair.is_quoted or is_parallel or is_series or is_pattern or is_known or is_variant
        message = f"{pair.share:.0%} of its text is also in {pair.longer}"
        severity = "info" if is_meant else ""
        yield Finding(
            pair.shorter,
            1,
            message,
            pair.longer,
            severity,
            other={"file": pair.longer, "line": 1},
            evidence=pair.digest,
        )


def _differ_in_words(base: Base, path: str, other: str) -> bool:
    """A share leaves out a template's text, so it can be whole for two generated pages that differ."""
    from aida.primitives.kb.overlap.pairs import word_hashes

    return word_hashes(base.read(path)) != word_hashes(base.read(other))


def _are_numbered(path: str, other: str) -> bool:
    """Such as two drafts, two meetings or two models. A copy keeps its original's numbers, and may add one."""
    first, second = (re.findall(r"\d+", stem_of(one)) for one in (path, other))
    return any(one != two for one, two in zip(first, second, strict=False))


def _are_counterparts(path: str, other: str) -> bool:
    """Each team's or each workshop's own page of one name."""
    return stem_of(path) == stem_of(other) and folder_of(folder_of(path)) == folder_of(folder_of(other)) != ""


def _versions(path: str) -> list[str]:
    return [folder for folder in path.split("/")[:-1] if _VERSION.fullmatch(folder)]


def _differ_in_subject(base: Base, path: str, other: str) -> bool:
    """Such as MIN and MAX, or two chapters with their book's abstract. A copy keeps most of its original's name."""
    names = [{stem_of(one), base.title(one)} for one in (path, other)]
    are_titled = base.notes[path].title and base.notes[other].title
    return bool(are_titled) and not any(_are_alike(one, two) for one, two in product(*names))


def _are_alike(name: str, other: str) -> bool:
    from difflib import SequenceMatcher

    shorter, longer = sorted((re.sub(r"[\W_]", "", folded(one))[:200] for one in (name, other)), key=len)
    shared = sum(block.size for block in SequenceMatcher(None, shorter, longer, autojunk=False).get_matching_blocks())
    return shorter in longer or len(longer) - shared <= min(_MOST_SLIPS, len(longer) // 10)


def _difference(path: str, other: str) -> frozenset[str]:
    return frozenset(re.split(r"[/._-]", path)) ^ frozenset(re.split(r"[/._-]", other))


@rule(
    "oversized",
    "content",
    "info",
    finds="A note of over 500 lines (`max_lines`).",
    remedy="Split it by subject.",
    failing={"log.md": "A line.\n" * 501},
    passing={"log.md": "A line.\n" * 500},
)
def oversized(base: Base) -> Iterator[Finding]:
    for path, note in base.notes.items():
        if note.lines > base.profile.max_lines and path not in base.entries:
            yield Finding(path, 1, f"{note.lines:,} lines, over the limit of {base.profile.max_lines:,}")


@rule(
    "empty-folder",
    "content",
    "info",
    finds="A folder with nothing in it.",
    remedy="Remove it.",
    failing={"drafts/": "", "a.md": "# A"},
    passing={"drafts/first.md": "# First"},
)
def empty_folder(base: Base) -> Iterator[Finding]:
    return (Finding(folder, 1, "The folder is empty") for folder in base.listing.empty_folders)


@rule(
    "merge-conflict",
    "content",
    "error",
    finds="Git's conflict markers, outside code.",
    remedy="Keep the right text, and remove the markers.",
    failing={"kiln.md": "<<<<<<< HEAD\nFire to cone 6.\n=======\nFire to cone 8.\n>>>>>>> hotter"},
    passing={"kiln.md": "Fire to cone 8."},
)
def merge_conflict(base: Base) -> Iterator[Finding]:
    for path, note in base.notes.items():
        for line in note.conflicts:
            yield Finding(path, line, "A merge conflict was left unresolved")
