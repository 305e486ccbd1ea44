"""The word check: a change is safe when every word that a person wrote is still there, in order."""

import re
from dataclasses import replace
from typing import Literal

from aida.primitives.changes.change import Change, Edit, Splice, spliced
from aida.primitives.changes.derived import derived_spans, destination_spans, is_derived_file, path_spans
from aida.primitives.core.text import digest, encoding_of
from aida.primitives.markdown.bare_paths import CANVAS_PATH, CANVAS_SUBPATH
from aida.primitives.markdown.links import Span
from aida.primitives.markdown.markup import scan

Kind = Literal["safe", "destructive"]

# Scripts without spaces count by the character. Brackets, quotes, commas and bars are layout; other signs count.
_UNSPACED = "\u0e00-\u0eff\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff"
_WORD = re.compile(rf"[^\W{_UNSPACED}]+|[^\s\[\]{{}}\"',|\\\ufeff]")
_NAME = re.compile(r"[^\W_]+")
# Private marks in the visible text: where a link with no words of its own opens and closes.
_OPEN, _CLOSE = "\udc00", "\udc01"


def classify(change: Change) -> Kind:
    if change.overrules or (change.moves and not change.typed):
        return "destructive"
    is_safe = all(keeps_every_word(edit) or _only_repoints(edit, change) for edit in change.edits)
    return "safe" if is_safe else "destructive"


def _only_repoints(edit: Edit, change: Change) -> bool:
    """Whether all that is lost is the path of a link in a site's own syntax, or of a moved file in a menu."""
    if not edit.before or edit.deletes:
        return False
    if not edit.file.lower().endswith((".md", ".markdown", ".mdx")):
        moved = set(_NAME.findall(" ".join(["html", *(move.file for move in change.moves)]).lower()))
        pairs = ((edit.before[start:end], text) for start, end, text in edit.splices)
        return bool(change.moves) and all(
            new and _names(old) - _names(new) <= moved and b"\n" not in old for old, new in pairs
        )
    paths = destination_spans(edit.file, edit.before)
    rest = [one for one in edit.splices if not (one.text and any(a <= one.start and one.end <= b for a, b in paths))]
    return len(rest) < len(edit.splices) and keeps_every_word(replace(edit, splices=tuple(rest)))


def _names(path: bytes) -> set[str]:
    return set(_NAME.findall(path.decode(errors="replace").lower()))


def keeps_every_word(edit: Edit) -> bool:
    after = edit.after
    if after is None:
        return False
    if not edit.before or is_derived_file(edit.file, edit.before) or digest(edit.before) == edit.receipt:
        return True
    try:
        kept = spliced(edit.before, [Splice(*edit.retyped, b"")]) if edit.retyped else edit.before
        old, new = _visible(edit.file, kept, protected=True), _visible(edit.file, after, protected=False)
    except UnicodeDecodeError:
        return after.startswith(edit.before)
    if old == new or _follows(_words(old, links=False), _words(new, links=False)):
        return True
    return _follows_but_for_destinations(_words(old, links=True), _words(new, links=True))


def _visible(file: str, data: bytes, *, protected: bool) -> str:
    """The text without link markup and, for the words to be protected, without what aida derives."""
    if file.endswith(".canvas"):
        return CANVAS_SUBPATH.sub(b"subpath", CANVAS_PATH.sub(b"file", data)).decode()
    if not file.lower().endswith((".md", ".markdown", ".mdx", ".mdc", ".cursorrules", ".windsurfrules", ".clinerules")):
        return data.decode(encoding_of(data))
    markup = scan(data)
    cuts: list[tuple[Span, str]] = [(span, " ") for span in derived_spans(file, data, markup)] if protected else []
    for start, end in path_spans(file, data, markup):
        cuts += [((start, start), _OPEN), ((end, end), _CLOSE)]
    for link in markup.links:
        if link.style == "definition":
            cuts.append(((link.start, link.destination_end + (data[link.destination_start - 1] == 0x3C)), ""))
        elif link.has_label:
            title = (
                data[link.destination_end : link.end].strip(b" \t\r\n<>()").decode() if link.style == "inline" else ""
            )
            cuts += [((link.start, link.label_start), ""), ((link.label_end, link.end), title and f" {title} ")]
        else:
            cuts += [((link.start, link.label_start), _OPEN), ((link.label_end, link.end), _CLOSE)]
    parts, at = [], 0
    for (start, end), replacement in sorted(cuts):
        if start >= at:
            parts += [data[at:start].decode(), replacement]
        at = max(at, end)
    return "".join([*parts, data[at:].decode()])


def _words(text: str, *, links: bool) -> list[str]:
    return _WORD.findall(text if links else text.replace(_OPEN, "").replace(_CLOSE, ""))


def _follows(old: list[str], new: list[str]) -> bool:
    rest = iter(new)
    return all(word in rest for word in old)


def _follows_but_for_destinations(old: list[str], new: list[str]) -> bool:
    """`[[old]]` may become `[[new]]`, or its own words; it may not vanish."""
    at, index = 0, 0
    while index < len(old):
        if old[index] == _OPEN and _CLOSE in old[index:]:
            close = old.index(_CLOSE, index)
            at = min(_after(new, [_OPEN, _CLOSE], at), _after(new, old[index + 1 : close], at))
            index = close + 1
        else:
            at, index = _after(new, [old[index]], at), index + 1
        if at > len(new):
            return False
    return True


def _after(words: list[str], wanted: list[str], at: int) -> int:
    try:
        for word in wanted:
            at = words.index(word, at) + 1
    except ValueError:
        return len(words) + 1
    return at
