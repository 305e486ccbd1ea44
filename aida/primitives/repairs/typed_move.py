"""`aida kb move`: a note, an attachment, a folder or a heading."""

import os
import posixpath
import re
from dataclasses import replace
from urllib.parse import unquote

from aida.primitives.changes.change import Change, Edit, Splice
from aida.primitives.errors import AidaError, did_you_mean
from aida.primitives.notes.listing import is_note
from aida.primitives.notes.markup import scan, within
from aida.primitives.notes.zones import synced_spans
from aida.primitives.repairs.link_writing import repointed
from aida.primitives.repairs.moving import Mover
from aida.primitives.repairs.note_links import heading_fragment
from aida.primitives.rules.base import Base
from aida.primitives.rules.links import anchor_key


def move_path(base: Base, old: str, new: str, *, keep_words: bool) -> tuple[Change, list[str]]:
    """The change, and the other places that name the old path."""
    root, is_folder = base.root, (base.root / old).is_dir()
    if new.endswith("/") or ((root / new).is_dir() and not (root / new).samefile(root / old)):
        new = posixpath.normpath(posixpath.join(new, posixpath.basename(old)))
    if not is_folder and is_note(old) and not is_note(new):
        new += ".md"
    if old == "." or new == old or new.startswith(f"{old}/"):
        raise AidaError(f"{old} cannot be moved to itself or into itself. Name another place.")
    if os.path.lexists(root / new) and not (new.casefold() == old.casefold() and (root / new).samefile(root / old)):
        raise AidaError(f"{new} exists already, and a move overwrites nothing. Choose another name.")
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
    mover = Mover(base, moves, folders, keep_words=keep_words)
    change = mover.change(f"Move {old} to {new}", typed=True)
    return replace(change, folders=tuple(folders.items())), mover.other_mentions()


def rename_heading(base: Base, path: str, old: str, new: str, *, keep_words: bool) -> Change:
    if path not in base.notes or not new.strip() or re.search(r"[\r\n]", new):
        raise AidaError("To rename a heading, give it as NOTE#OLD, and the new one as #NEW.")
    data = base.read(path)
    markup = scan(data)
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
    words = re.compile(rb"(?:#{1,6}[ \t]+)?(.*?)(?:[ \t]+#+|[ \t]*\{#[^}]*\})?[ \t]*(?:[\r\n]|\Z)").match(
        data, found[0].start
    )
    assert words is not None
    splices = {path: [Splice(*words.span(1), new.strip().encode())]}
    for source, links in base.links.items():
        starts = {ref.start for ref, targets in links if ref.fragment and targets[:1] == [path]}
        text = base.read(source) if starts else b""
        for link in (
            link
            for link in scan(text).links
            if link.start in starts and not within(synced_spans(text, scan(text)), link.start)
        ):
            parts = link.destination.partition("#")[2].split("#")
            renamed = [
                heading_fragment(new.strip(), link) if anchor_key(unquote(part)) == anchor_key(found[0].text) else part
                for part in parts
            ]
            if renamed != parts and not (source == path and words.start(1) <= link.start < words.end(1)):
                splices.setdefault(source, []).extend(
                    repointed(text, link, fragment="#".join(renamed), keep_words=keep_words)
                )
    edits = [Edit(source, base.read(source), tuple(own)) for source, own in splices.items()]
    edits[0] = replace(edits[0], retyped=words.span(1))
    return Change(f"Rename the heading “{found[0].text}” to “{new.strip()}”", tuple(edits), typed=True)
