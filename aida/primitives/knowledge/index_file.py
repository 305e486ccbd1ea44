"""An agent's `knowledge/index.md`: a line for each note. A person's own lines stay."""

import re
from collections.abc import Collection
from urllib.parse import quote

from aida.primitives.changes.change import Change, Edit, Splice
from aida.primitives.changes.draft import Draft
from aida.primitives.changes.stamps import stamped, stamped_lines
from aida.primitives.core.errors import FileError
from aida.primitives.core.text import appended, escape_markdown, estimate_tokens, in_style_of
from aida.primitives.knowledge.agent import Agent
from aida.primitives.knowledge.page import without_id
from aida.primitives.knowledge.parts import is_pointer
from aida.primitives.knowledge.sources_file import SourcesFile
from aida.primitives.markdown.markup import scan, within
from aida.primitives.markdown.sections import find_sections

_ENTRY = re.compile(rb"^(?:[-*+] |\|)[^\r\n]*\.md\b[^\r\n]*(?:\r?\n[ \t]+\S[^\r\n]*)*", re.MULTILINE)
_MOST_TITLES = 20
_MOST_CHAPTERS = 12


def new_index(agent: Agent) -> bytes:
    return f"# Knowledge of {escape_markdown(agent.name)}\n\nWhat each note covers.\n".encode()


def listing(files: Draft, agent: Agent, notes: Collection[str]) -> Change | None:
    """Add those of the notes that the index lacks, and bring aida's own lines about them up to date."""
    file = agent.knowledge("index.md")
    present = files.read(file)
    data = present or new_index(agent)
    own_lines, splices, missing = stamped_lines(data), [], {}
    describe = _covers if SourcesFile(files, agent).layout == 1 else _subjects_and_size
    for note in sorted(
        notes, key=lambda name: [part.zfill(4) if part.isdigit() else part for part in name.split(".")[:-1]]
    ):
        link, covers = f"[{escape_markdown(note)}]({quote(note)})", describe(files.read(agent.knowledge(note)) or b"")
        own = next((span for span in own_lines if data.startswith(f"- {link}".encode(), span[0])), None)
        spellings = b"|".join(re.escape(name.encode()) for name in (note, quote(note), f"[[{note[:-3]}]]"))
        if own and data[slice(*own)] != _line(link, covers).encode():
            splices.append(Splice(*own, _line(link, covers).encode()))
        elif not re.search(rb"(?<![\w.-])(?:%b)" % spellings, data, re.IGNORECASE):
            missing[link] = covers
    if missing:
        splices.append(_new_entries(data, missing))
    if not splices:
        return None
    edit = Edit(file, data, tuple(splices))
    return Change("List the notes in the index", (edit if present else Edit.to(file, present, edit.after or b""),))


def _line(link: str, covers: str) -> str:
    return stamped(f"- {link}: {covers}")


def _subjects_and_size(note: bytes) -> str:
    tokens = max(100, round(estimate_tokens(note.decode(errors="replace")), -2))
    return f"{_covers(note, with_chapters=True)} (about {tokens:,} tokens)"


def _covers(note: bytes, *, with_chapters: bool = False) -> str:
    """The title of each synced page, and the note's own H2 headings. A lone page may add its chapters."""
    try:
        markup = scan(note)
        sections = find_sections(note, "", markup)
    except (FileError, UnicodeDecodeError):
        return "cannot be read"
    synced = [(section.start, section.end) for section in sections]
    pages = [
        [one for one in markup.headings if s.start < one.start < s.end] for s in sections if not is_pointer(s.text)
    ]
    firsts = [one for headings in pages for one in headings[:1]]
    if with_chapters and len(pages) == 1 and len(pages[0]) > 1:
        levels = sorted(heading.level for heading in pages[0][1:])
        firsts += [one for one in pages[0] if one.level <= levels[min(2, len(levels) - 1)]][:_MOST_CHAPTERS]
    if sections and not pages:
        firsts = [one for one in markup.headings if one.level == 1][:1]
    titles = [
        one.text for one in markup.headings if one in firsts or (one.level == 2 and not within(synced, one.start))
    ]
    titles = titles or [one.text for one in markup.headings if markup.headings[0].end < len(note.rstrip())][:1]
    more = [f"and {len(titles) - _MOST_TITLES} more"] if len(titles) > _MOST_TITLES else []
    return escape_markdown("; ".join([*map(without_id, titles[:_MOST_TITLES]), *more])) or "nothing yet"


def _new_entries(data: bytes, covers_by_link: dict[str, str]) -> Splice:
    last = ([None, *_ENTRY.finditer(data)])[-1]
    if last and last[0].startswith(b"|"):
        blanks = " |" * max(0, len(re.findall(rb"(?<!\\)\|", last[0])) - 3)
        lines = [f"| {link} | {covers} |{blanks}" for link, covers in covers_by_link.items()]
    else:
        lines = [_line(link, covers) for link, covers in covers_by_link.items()]
    if last:
        return Splice(last.end(), last.end(), in_style_of(data, "".join(f"\n{line}" for line in lines)))
    return Splice(len(data), len(data), appended(data, "\n".join(lines) + "\n"))
