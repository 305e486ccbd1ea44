"""The places that a move cannot rewrite, beyond those that name the old path in plain text."""

import os
from collections.abc import Iterator, Mapping
from urllib.parse import quote

from aida.primitives.kb.base import Base
from aida.primitives.kb.listing import is_note
from aida.primitives.kb.resolver import stem_of

_ENCODINGS = ("utf-8", "cp1252", "utf-16-le", "utf-16-be", "utf-32-le")
_CHUNK = 4 * 1024 * 1024


def unfollowed(base: Base, moves: Mapping[str, str]) -> dict[str, str]:
    """Each file in which a link may break, with the rest of a sentence on why."""
    unread = [path for path, note in base.notes.items() if note.problem and not note.lines]
    needles = {name.encode(encoding, errors="replace") for name in _names(moves) for encoding in _ENCODINGS}
    return {
        **{
            path: "cannot be read as a note, and may link to the old place"
            for path in unread
            if _holds(base, path, needles)
        },
        **dict(_symlinks(base, moves)),
    }


def unseen(base: Base, moves: Mapping[str, str]) -> list[str]:
    """A sentence for each place of which aida cannot tell whether it holds a link that matters."""
    skipped = [path for path in base.listing.unread if is_note(path) and not os.path.islink(base.root / path)]
    linked = {name.encode(errors="replace") + end for name in _names(moves) for end in (b"]]", b"|", b"#", b".md")}
    return [
        *(
            f"{path} cannot be read as a note, so its own links did not follow"
            for path, note in base.notes.items()
            if path in moves and note.problem and not note.lines
        ),
        *(
            f"{path} is ignored or excluded, and may link to the old place"
            for path in skipped
            if _holds(base, path, linked)
        ),
        *(
            f"{folder} cannot be read, so no link in it followed"
            for folder, why in base.listing.unlistable.items()
            if "cannot be read" in why
        ),
    ]


def _names(moves: Mapping[str, str]) -> set[str]:
    return {form for old in moves for form in (stem_of(old), quote(stem_of(old), errors="surrogateescape"))}


def _holds(base: Base, path: str, needles: set[bytes]) -> bool:
    """True also for a file that cannot be opened."""
    try:
        with (base.root / path).open("rb") as stream:
            tail = b""
            while chunk := stream.read(_CHUNK):
                if any(map((tail + chunk).__contains__, needles)):
                    return True
                tail = chunk[-2048:]
    except OSError:
        return True
    return False


def _symlinks(base: Base, moves: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    for link in base.listing.symlinks:
        target = os.path.relpath(os.path.realpath(base.root / link), base.root).replace(os.sep, "/")
        inside = [path for path in (*base.notes, *base.listing.attachments) if f"{path}/".startswith(f"{target}/")]
        if link not in moves and inside and all(path in moves for path in inside):
            yield link, f"is a symbolic link to {target}, and then leads nowhere"
