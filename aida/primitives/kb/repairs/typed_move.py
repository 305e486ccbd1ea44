"""`aida kb move`: a note, an attachment, a folder or a heading."""

import os
import posixpath
import re
from dataclasses import replace

from aida.primitives.changes.change import Change, Edit, Splice
from aida.primitives.core.errors import AidaError, did_you_mean
from aida.primitives.core.text import count
from aida.primitives.kb.anchors import anchor_key
from aida.primitives.kb.base import Base
from aida.primitives.kb.listing import is_note
from aida.primitives.kb.repairs.heading_links import HeadingRenaming
from aida.primitives.kb.repairs.moving import Mover, may_break
from aida.primitives.kb.repairs.unfollowed import unseen
from aida.primitives.kb.resolver import folded
from aida.primitives.markdown.markup import within
from aida.primitives.markdown.zones import synced_spans

# An id before or after the words stays.
_ANCHOR_TAG = rb"<(?:a|span)\s[^<>]*\b(?:id|name)=[^<>]*>(?:</\w+>)?"
_HEADING_WORDS = re.compile(
    rb"(?:#{1,6}[ \t]+)?(?:%b[ \t]*)?(.*?)(?:[ \t]+#+)?(?:[ \t]*(?:%%?\\?\{[:#./ ][^{}]*\}%%?|%b))?[ \t]*(?:[\r\n]|\Z)"
    % (_ANCHOR_TAG, _ANCHOR_TAG)
)


def move_path(base: Base, old: str, new: str, *, keep_words: bool) -> tuple[Change, list[str]]:
    """The change, and warnings of what does not follow it."""
    root, is_folder = base.root, (base.root / old).is_dir()
    if new.endswith("/") or ((root / new).is_dir() and not (root / new).samefile(root / old)):
        new = posixpath.normpath(posixpath.join(new, posixpath.basename(old)))
    if not is_folder and is_note(old) and not is_note(new):
        new += ".md"
    if old == "." or new == old or new.startswith(f"{old}/"):
        raise AidaError(f"{old} cannot be moved to itself or into itself. Name another place.")
    if os.path.lexists(root / new) and not (new.casefold() == old.casefold() and (root / new).samefile(root / old)):
        raise AidaError(f"{new} exists already, and a move overwrites nothing. Choose another name.")
    known = (*base.listing.notes, *base.listing.attachments, *base.listing.folders)
    if twin := next((path for path in known if path != old and folded(path) == folded(new)), None):
        raise AidaError(f"{new} and {twin} would be one file on Windows and macOS. Choose another name.")
    if re.search(
        r'[<>:"\\|?*\x00-\x1f]', new.removeprefix(posixpath.commonpath([old, new])).replace(posixpath.basename(old), "")
    ):
        raise AidaError(f'`{new}` would not be a file name on every system. Leave out < > : " \\ | ? and *.')
    inside = list((root / old).rglob("*")) if is_folder else []
    places = {
        path.relative_to(root).as_posix(): path.is_dir() and not path.is_symlink() for path in [root / old, *inside]
    }
    moves = {path: new + path[len(old) :] for path, is_dir in places.items() if not is_dir}
    folders = {path: new + path[len(old) :] for path, is_dir in places.items() if is_dir}
    if not moves:
        raise AidaError(f"{old} holds no file. Rename the empty folder by hand.")
    typed = len(moves)
    translated = base.published.translations(moves) if base.published else {}
    moves |= {path: to for path, to in translated.items() if not os.path.lexists(root / to)}
    others = f", with {count(len(moves) - typed, 'translation')}" if len(moves) > typed else ""
    mover = Mover(base, moves, folders, keep_words=keep_words)
    change = mover.change(f"Move {old} to {new}{others}", typed=True)
    warnings = [
        *mover.site_warnings(),
        *(f"{place} {what}" for place, what in mover.breaks.items()),
        *(f"{place} still names {old}" for place in mover.other_mentions() if place not in mover.breaks),
        *unseen(base, moves),
    ]
    return replace(change, folders=tuple(folders.items())), warnings


def rename_heading(base: Base, path: str, old: str, new: str, *, keep_words: bool) -> Change:
    if path not in base.notes or not new.strip() or re.search(r"[\r\n]", new):
        raise AidaError("To rename a heading, give it as NOTE#OLD, and the new one as #NEW.")
    data = base.read(path)
    markup = base.dialect_of(path).scan(data)
    found = [one for one in markup.headings if one.text == old] or [
        h for h in markup.headings if anchor_key(h.text) == anchor_key(old)
    ]
    if len(found) != 1 or within(synced_spans(data, markup), found[0].start):
        hint = (
            did_you_mean(old, [one.text for one in markup.headings])
            if not found and markup.headings
            else "Rename it by hand."
        )
        raise AidaError(f"{path} has no single heading `{old}` of its own. {hint}")
    if any(anchor_key(one.text) == anchor_key(new) for one in markup.headings if one != found[0]):
        raise AidaError(
            f"{path} has a heading `{new}` already, and links could not tell the two apart. Choose another."
        )
    words = _HEADING_WORDS.match(data, found[0].start)
    assert words is not None
    renaming = HeadingRenaming(base, path, found[0].text, new.strip(), keep_words=keep_words)
    own = [splice for splice in renaming.splices(path) if not words.start(1) <= splice.start < words.end(1)]
    edit = Edit(path, data, (Splice(*words.span(1), new.strip().encode()), *own), retyped=words.span(1))
    summary = f"Rename the heading “{found[0].text}” to “{new.strip()}”"
    edits = (edit, *renaming.edits_elsewhere())
    if places := list(dict.fromkeys(renaming.unfollowed(edits))):
        summary += may_break(places)
    return Change(summary, edits, typed=True, overrules=bool(places))
