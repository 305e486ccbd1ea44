"""Merging one note into another. Every distinct paragraph, timeline entry and frontmatter value of both survives."""

import re
from collections import defaultdict
from typing import Any

from aida.primitives.changes.change import Change, Edit, Splice, spliced
from aida.primitives.core.text import appended, in_style_of
from aida.primitives.core.yaml_edit import inline
from aida.primitives.core.yaml_file import YamlFile
from aida.primitives.kb.base import Base
from aida.primitives.kb.repairs.address_links import place_of
from aida.primitives.kb.repairs.linking import section_before_timeline
from aida.primitives.kb.repairs.moving import Mover, may_break
from aida.primitives.markdown.blocks import Block, blocks_of
from aida.primitives.markdown.frontmatter_edit import with_fields, with_item
from aida.primitives.markdown.markup import scan, split_frontmatter, within
from aida.primitives.markdown.zones import merged, timeline_spans

_CODE = re.compile(rb"```|~~~|\A(?:    |\t)")
_LABEL = re.compile(rb"\[([^\[\]\n]+)\]")
_DEFINITION = re.compile(rb"^ {0,3}\[([^\]\n]+)\]:(.*)", re.MULTILINE)


def merging(base: Base, loser: str, survivor: str) -> Change:
    mover = Mover(base, {loser: survivor})
    edits = {edit.file: edit for edit in mover.link_edits()}
    kept, gone = ((edits[path].after if path in edits else None) or base.read(path) for path in (survivor, loser))
    gone = _with_own_labels(gone.replace(b"\r\n", b"\n"), kept)
    whole = _with_fields_of(_with_blocks_of(kept, gone), survivor, gone, loser)
    others = [edit for path, edit in edits.items() if path not in (loser, survivor)]
    own = (Edit(loser, base.read(loser), deletes=True), Edit.to(survivor, base.read(survivor), whole))
    places = list(dict.fromkeys(place_of(base, one) for one in mover.stranded(typed=True)))
    return Change(f"Merge {loser} into {survivor}" + (may_break(places) if places else ""), (*own, *others))


def _with_own_labels(gone: bytes, kept: bytes) -> bytes:
    """A footnote or reference of the same name but another meaning would otherwise take the survivor's."""
    theirs = {label.lower(): meaning.strip() for label, meaning in _DEFINITION.findall(kept)}
    clashing = {
        label.lower()
        for label, meaning in _DEFINITION.findall(gone)
        if theirs.get(label.lower(), meaning.strip()) != meaning.strip()
    }
    markup, splices = scan(gone), []
    untouched = merged([(0, markup.body), *markup.code, *(link[:2] for link in markup.links if link.style == "wiki")])
    # In `[label]` and `[label][]` the label is also what a reader sees, and so must stay.
    own_labels = {
        link.start + link.embed: link
        for link in markup.links
        if link.style == "reference" and gone[link.label_end : link.end] in (b"]", b"][]")
    }
    texts = {link.start + link.embed for link in markup.links if link.style in ("inline", "reference")}
    for found in _LABEL.finditer(gone):
        if found[1].lower() in clashing and not within(untouched, found.start()):
            label = b"[%b-merged]" % found[1]
            if link := own_labels.get(found.start()):
                splices.append(Splice(found.end(), link.end, label))
            elif found.start() not in texts:
                splices.append(Splice(*found.span(), label))
    return spliced(gone, splices)


def _key(data: bytes, block: Block) -> bytes:
    """Equal for blocks that differ only in wrapping or bullet. In code, every space counts."""
    text = data[block.start : block.end]
    if _CODE.search(text):
        return text.replace(b"\r\n", b"\n")
    return b" ".join(text.split()[block.is_item :])


def _with_blocks_of(kept: bytes, gone: bytes) -> bytes:
    """A block that only the loser has goes after the last one before it that both have."""
    own, theirs = scan(kept), scan(gone)
    own_timeline, their_timeline = timeline_spans(kept, own), timeline_spans(gone, theirs)
    blocks = blocks_of(kept, own)
    known = {(_key(kept, block), within(own_timeline, block.start)): block for block in blocks}
    history = [block for block in blocks if within(own_timeline, block.start)]
    added: defaultdict[Block | str, list[Block]] = defaultdict(list)
    anchor: Block | str = "truth"
    for block in blocks_of(gone, theirs):
        is_history = within(their_timeline, block.start)
        if twin := known.get((_key(gone, block), is_history)):
            anchor = anchor if is_history else twin
        elif is_history and history:
            added[history[-1]] += [block] * all(block.start != start for start, _ in their_timeline)
        else:
            added["history" if is_history else anchor].append(block)
    splices = []
    for place, more in added.items():
        text = _joined(gone, more, place if isinstance(place, Block) else None)
        if isinstance(place, Block):
            is_tight = kept[place.end :].lstrip(b" \t\r").startswith(b"\n") and not re.match(
                rb"\s*\n\s*\n|\s*\Z", kept[place.end :]
            )
            splices.append(
                Splice(
                    place.end,
                    place.end,
                    in_style_of(kept, text + "\n" * bool(more and is_tight and not more[-1].is_item)),
                )
            )
    kept = spliced(kept, splices)
    if "truth" in added:
        kept = spliced(kept, [section_before_timeline(kept, _joined(gone, added["truth"], None).lstrip("\n") + "\n")])
    if "history" in added:
        kept += appended(kept, _joined(gone, added["history"], None).lstrip("\n") + "\n")
    return kept


def _joined(data: bytes, blocks: list[Block], after: Block | None) -> str:
    text = ""
    for block in blocks:
        words = data[block.start : block.end].decode()
        text += ("\n" if block.is_item and after and after.is_item else "\n\n") + (
            "#" + words if words.startswith("# ") else words
        )
        after = block
    return text


def _with_fields_of(kept: bytes, survivor: str, gone: bytes, loser: str) -> bytes:
    """Missing fields are copied and lists joined. A value that differs, or a comment, is kept as a comment."""
    (own, _), (theirs, comments) = _frontmatter(kept, survivor), _frontmatter(gone, loser)
    remarks = [comment for comment in comments if comment.encode() not in kept]
    for name, value in theirs.items():
        if own.get(name) is None and value is not None:
            kept = with_fields(kept, survivor, {name: value})
        elif isinstance(own.get(name), list):
            for item in value if isinstance(value, list) else [value] * (value is not None):
                kept = kept if item in own[name] else with_item(kept, survivor, name, item)
        elif value is not None and value != own[name]:
            remarks.append(f"{name}: {inline(value)}")
    if not remarks:
        return kept
    span = split_frontmatter(kept)[0]
    lines = "".join(f"# from {inline(loser)}: {remark}\n" for remark in remarks)
    at = span[1] if span else split_frontmatter(kept)[1]
    return kept[:at] + in_style_of(kept, lines if span else f"---\n{lines}---\n") + kept[at:]


def _frontmatter(data: bytes, file: str) -> tuple[dict[str, Any], list[str]]:
    span = split_frontmatter(data)[0]
    text = data[slice(*span)].decode() if span else ""
    values = YamlFile(text, file, first_line=2).data
    comments = [comment.strip() for comment in re.findall(r"(?:^|\s)#[ \t]+(.+)", text, re.MULTILINE)]
    return values if isinstance(values, dict) else {} if values is None else {"frontmatter": values}, comments
