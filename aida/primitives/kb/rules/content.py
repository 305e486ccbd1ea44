"""Text that stands twice, notes that have grown too long, and folders with nothing in them."""

from collections.abc import Iterator

from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.rules.rule import rule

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
    "stands in a template or in four or more different notes. It is a warning only where it looks like an accident: the "
    "two have the same words, or like names and no sign that they are meant to differ, or no titles and 90% in common. "
    "All else is info: an excerpt, a series, a note with several near copies, copies in parallel folders or in a version, a "
    "site's page and its copy outside the site, a generated note, and a kind of copy that the base has ten times.",
    remedy="Merge the two, or dismiss the finding.",
    failing={"firing.md": _FIRING, "kiln.md": f"# Kiln\n\n{_FIRING}"},
    passing={"kiln.md": "# Kiln\n\nSee [[firing]]."},
)
def duplicate(base: Base) -> Iterator[Finding]:
    from aida.primitives.kb.overlap.accidents import accidents_among
    from aida.primitives.kb.overlap.search import overlapping_notes

    pairs = overlapping_notes(base.store, base.content, [path for path in base.notes if base.is_template(path)])
    accidents = accidents_among(base, pairs)
    for pair in pairs:
        message = f"{pair.share:.0%} of its text is also in {pair.longer}"
        severity = "" if pair in accidents else "info"
        yield Finding(
            pair.shorter,
            1,
            message,
            pair.longer,
            severity,
            other={"file": pair.longer, "line": 1},
            evidence=pair.digest,
        )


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
