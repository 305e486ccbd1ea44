"""Layout 2: notes that an agent can read whole, with the main page first and links that stay among them."""

from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import PurePosixPath

from aida.primitives.changes.change import Splice, spliced
from aida.primitives.changes.draft import Draft
from aida.primitives.core.errors import FileError
from aida.primitives.core.text import escape_markdown, estimate_tokens
from aida.primitives.core.urls import page_name, url_key
from aida.primitives.knowledge.local_links import LocalLinks, Placed
from aida.primitives.knowledge.parts import leading_on, page_words, part_place, pointer, stored_parts
from aida.primitives.knowledge.splitting import split_page
from aida.primitives.knowledge.sync_items import SyncItem
from aida.primitives.knowledge.sync_plan import TextOf, page_title
from aida.primitives.language.keywords import keywords
from aida.primitives.markdown.markup import scan
from aida.primitives.markdown.sections import find_sections

MOST_TOKENS = 20_000
_ROOM = MOST_TOKENS - 1_500  # a local link can be longer than the address that it replaces
_FRAME_TOKENS = 130
"""Of a section's markers and source line, and of its pointer."""
_LEAST_OPENING = 4_000


def lay_out(files: Draft, items: list[SyncItem], text_of: TextOf) -> tuple[list[SyncItem], TextOf]:
    """The items with one more for each further part of a page, and the text of each."""
    by_file: defaultdict[str, list[SyncItem]] = defaultdict(list)
    for item in items:
        if item.status is None and item.is_curated and item.file:
            by_file[item.file].append(item)
    parts_by_item: dict[int, list[str]] = {}
    for file, group in by_file.items():
        parts_by_item |= _fill_note(files, file, group, text_of)

    laid_out, texts, placed = [], {}, []
    for item in items:
        file, section = item.file or "", item.section or ""
        parts = parts_by_item.get(id(item))
        laid_out.append(item)
        for number, text in enumerate(parts or ()):
            note, name = part_place(file, section, number)
            part = replace(item, name=name, file=note, section=name, leads=False) if number else item
            laid_out += [part] * (number > 0)
            texts[id(part)] = text
        # A page that failed today is still in the notes, so links to it stay as they are.
        if parts is None and item.url and item.status != "invalid-target" and file:
            parts = stored_parts(files, file, section)
        for number, text in enumerate(map(page_words, parts or ())):
            placed += [Placed(item.url or "", part_place(file, section, number)[0], text)] * bool(text)
    links = LocalLinks(placed)

    def laid_out_text(item: SyncItem, level: int) -> str | None:
        is_whole = len(parts_by_item.get(id(item), ())) == 1
        text = texts[id(item)] if id(item) in texts and (level == 1 or not is_whole) else text_of(item, level)
        return links.localised(text, item.file or "", item.url or "") if text and item.is_curated else text

    return laid_out, laid_out_text


def _fill_note(files: Draft, file: str, items: list[SyncItem], text_of: TextOf) -> dict[int, list[str]]:
    """Each page's parts, by the `id` of its item. The pages that the note has come first for its room."""
    data = files.read(file) or b""
    try:
        present = {section.name: section for section in find_sections(data, file)}
    except (FileError, UnicodeDecodeError):  # the planner reports these
        return {}
    pages = [(item, text) for item in items if (text := text_of(item, 1)) is not None]
    standing = _standing(file, pages)
    pages.sort(key=lambda page: standing[id(page[0])], reverse=True)
    pages.sort(key=lambda page: present[name].start if (name := page[0].section or "") in present else len(data))
    # Sections stand in the order of their addresses, so a pointer could take the room of a page that came before it.
    held = {name for name, section in present.items() if page_words(section.text)}
    pages.sort(key=lambda page: page[0].section not in held)
    replaced = [present[item.section] for item, _ in pages if item.section in present]
    rest = spliced(data, [Splice(section.start, section.end, b"") for section in replaced])
    # Rounded, so that the heading and the blank lines that a sync adds leave the next sync the same room.
    own_words = estimate_tokens(rest.decode(errors="replace")) // 500 * 500
    room, filled = _ROOM - own_words - _FRAME_TOKENS * len(pages), {}
    for place, (item, text) in enumerate(pages):
        item.leads = place == 0 and not replaced
        fits = estimate_tokens(text) <= room or (place == 0 and room >= _LEAST_OPENING)
        filled[id(item)] = parts = _parts(files, item, text, room if fits else 0)
        room -= estimate_tokens(parts[0]) * fits
    return filled


def _parts(files: Draft, item: SyncItem, text: str, room: int) -> list[str]:
    file, section, title = item.file or "", item.section or "", page_title(item, text)
    pieces = split_page(text, room or _ROOM, _ROOM)
    notes = [part_place(file, section, number + (not room))[0] for number in range(len(pieces))]
    for number, piece in enumerate(pieces):
        headed = f"## {escape_markdown(title)} (part {number + 1})\n\n{piece}" if number else piece
        pieces[number] = leading_on(headed, notes[number + 1]) if number + 1 < len(pieces) else headed
    parts = pieces if room else [pointer(title, notes[0]), *pieces]
    # A part that a shorter page no longer needs must not keep its old text.
    had_parts = files.exists(part_place(file, section, 1)[0])
    surplus = len(stored_parts(files, file, section)) - len(parts) if had_parts else 0
    return parts + [pointer(title, notes[0])] * surplus


def _standing(file: str, pages: list[tuple[SyncItem, str]]) -> dict[int, tuple[float, ...]]:
    """The main page is the one named as the note is, and that most of the others link to."""
    subject, cited = set(keywords(PurePosixPath(file).stem)), Counter[str]()
    for item, text in pages if len(pages) > 1 else ():
        addresses = {link.destination.partition("#")[0] for link in scan(text.encode()).links}
        cited.update({url_key(address) for address in addresses} - {url_key(item.url or "")})
    standing: dict[int, tuple[float, ...]] = {}
    for item, text in pages:
        names = (set(keywords(name)) for name in (page_title(item, text), page_name(item.url or "")))
        likeness = max(len(name & subject) / max(1, len(name | subject)) for name in names)
        standing[id(item)] = (likeness + cited[url_key(item.url or "")] / len(pages) / 2, -len(item.url or ""))
    return standing
