"""What a check tells of the files that it did not read."""

import posixpath
from collections import Counter
from collections.abc import Callable, Sequence

from aida.primitives.core.text import count
from aida.primitives.kb.listing import Listing, is_note

_OTHER_FORMATS = (".rst", ".org", ".adoc", ".asciidoc", ".qmd", ".rmd", ".textile", ".mediawiki", ".ipynb")
_MOST_NAMED = 3


def unread_files(listing: Listing, is_reported: Callable[[str], bool]) -> list[str]:
    sentences = []
    if skipped := [path for path in listing.unread if is_note(path) and is_reported(path)]:
        places = [place for place, _ in Counter("".join(path.partition("/")[:2]) for path in skipped).most_common()]
        sentences.append(
            f"Not read, as ignored, excluded or behind a symlink: {count(len(skipped), 'note')} ({_some(places)})."
        )
    others = [path for path in listing.attachments if path.lower().endswith(_OTHER_FORMATS) and is_reported(path)]
    if others:
        endings = sorted({posixpath.splitext(path)[1].lower() for path in others})
        sentences.append(f"Not read, as not Markdown: {count(len(others), 'document')} ({_some(endings)}).")
    if hidden := [f"{folder}/" for folder in listing.hidden if is_reported(folder)]:
        sentences.append(f"Not read, as hidden: {_some(hidden)}. Name a folder to have it checked.")
    return sentences


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:_MOST_NAMED]) + f" and {len(names) - _MOST_NAMED:,} more" * (len(names) > _MOST_NAMED)
