"""Whether a note has the heading or block that a link names."""

import re
import unicodedata
from urllib.parse import unquote

from aida.primitives.kb.resolver import folded
from aida.primitives.markdown.note import Note, Ref

_NEEDS_NO_HEADING = re.compile(
    r"top|readme|L\d+(?:-L?\d+)?|:~:.*|fn(?:ref)?[:-]?\w*\d|user-content-fn.*", re.IGNORECASE
)
_CUSTOM_ID = re.compile(r"\s*\{:?\s*#([^\s}]+)[^}]*\}\s*$")


def has_anchor(note: Note, ref: Ref) -> bool:
    if ref.fragment in note.headings:
        return True
    fragment = ref.fragment if ref.style == "wiki" else unquote(ref.fragment)
    if fragment.startswith("^"):
        return fragment.lower() in map(str.lower, note.anchors)
    custom = [found[1] for heading in note.headings if (found := _CUSTOM_ID.search(heading))]
    keys = [anchor_key(name) for name in (*note.headings, *custom, *note.anchors, note.title)]
    # GitHub drops a digit such as ₁ or ², which Python takes for a letter.
    keys += [anchor_key(_without_signs_for_numbers(name)) for name in note.headings if not name.isascii()]
    if all(anchor_key(part) in keys for part in fragment.split("#") if part) or anchor_key(fragment) in keys:
        return True
    # GitHub numbers the second heading of one name -1, and the third -2.
    repeat = re.fullmatch(r"(.*)[-_](\d{1,4})", fragment)
    is_repeat = repeat and sum(anchor_key(heading) == anchor_key(repeat[1]) for heading in note.headings) > int(
        repeat[2]
    )
    return bool(is_repeat or (ref.style != "wiki" and _NEEDS_NO_HEADING.fullmatch(fragment)))


def _without_signs_for_numbers(text: str) -> str:
    return "".join(sign for sign in text if unicodedata.category(sign) != "No")


def anchor_key(text: str) -> str:
    """Renderers differ in what they do with signs and spaces, so only letters and digits count."""
    return re.sub(r"[\W_]+", "", folded(re.sub(r"\s\^[\w-]+$", "", _CUSTOM_ID.sub("", text))))
