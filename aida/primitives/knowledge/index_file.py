"""An agent's `knowledge/index.md`: a line for each note. A person's own lines stay."""

import re
from collections.abc import Mapping, Sequence
from urllib.parse import quote

from aida.primitives.changes.change import Change, Edit, Splice
from aida.primitives.changes.draft import Draft
from aida.primitives.knowledge.agent import Agent
from aida.primitives.text import appended, escape_markdown, in_style_of

_ENTRY = re.compile(rb"^(?:[-*+] |\|)[^\r\n]*\.md\b[^\r\n]*(?:\r?\n[ \t]+\S[^\r\n]*)*", re.MULTILINE)


def new_index(agent: Agent) -> bytes:
    return f"# Knowledge of {escape_markdown(agent.name)}\n\nWhat each note covers.\n".encode()


def listing(files: Draft, agent: Agent, titles_by_note: Mapping[str, Sequence[str]]) -> Change | None:
    """Add the notes that the index lacks, and the new titles to the lines that aida wrote."""
    file = agent.knowledge("index.md")
    present = files.read(file)
    data = present or new_index(agent)
    splices, missing = [], {}
    for note, titles in titles_by_note.items():
        link, covers = f"[{escape_markdown(note)}]({quote(note)})", [escape_markdown(title) for title in titles]
        own = re.search(re.escape(f"- {link} covers ".encode()) + rb"[^\r\n]*", data)
        spellings = b"|".join(re.escape(name.encode()) for name in (note, quote(note), f"[[{note[:-3]}]]"))
        if own and (more := [title for title in covers if title.encode() not in own[0]]):
            splices.append(Splice(own.end(), own.end(), "".join(f"; {title}" for title in more).encode()))
        elif not own and not re.search(rb"(?<![\w.-])(?:%b)" % spellings, data, re.IGNORECASE):
            missing[link] = "; ".join(covers)
    if missing:
        splices.append(_new_entries(data, missing))
    if not splices:
        return None
    edit = Edit(file, data, tuple(splices))
    return Change("List the notes in the index", (edit if present else Edit.to(file, present, edit.after or b""),))


def _new_entries(data: bytes, covers_by_link: dict[str, str]) -> Splice:
    last = ([None, *_ENTRY.finditer(data)])[-1]
    if last and last[0].startswith(b"|"):
        blanks = " |" * max(0, len(re.findall(rb"(?<!\\)\|", last[0])) - 3)
        lines = [f"| {link} | {covers} |{blanks}" for link, covers in covers_by_link.items()]
    else:
        lines = [f"- {link} covers {covers}" if covers else f"- {link}" for link, covers in covers_by_link.items()]
    if last:
        return Splice(last.end(), last.end(), in_style_of(data, "".join(f"\n{line}" for line in lines)))
    return Splice(len(data), len(data), appended(data, "\n".join(lines) + "\n"))
