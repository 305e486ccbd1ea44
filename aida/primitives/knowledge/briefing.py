"""Reading an agent's purpose and notes into a brief for the judge."""

from collections.abc import Iterable
from typing import Any

import frontmatter
from frontmatter.default_handlers import YAMLHandler

from aida.primitives.changes.draft import Draft
from aida.primitives.core.errors import FileError
from aida.primitives.core.text import decode
from aida.primitives.core.yaml_file import YamlFile
from aida.primitives.knowledge.agent import Agent
from aida.primitives.knowledge.brief import Brief, EarlierVerdict, NoteOutline
from aida.primitives.knowledge.decisions import Decision
from aida.primitives.markdown.markup import scan
from aida.primitives.markdown.prose import plain_text


class _AgentHeader(YAMLHandler):
    """YAML 1.2; and as Claude Code does, it accepts a one-line description that holds `: ` unquoted."""

    def __init__(self, file: str) -> None:
        super().__init__()
        self._file = file

    def load(self, fm: str, **kwargs: object) -> Any:
        try:
            return YamlFile(fm, self._file).data
        except FileError:
            lines = [line for line in fm.splitlines() if line.lower().startswith("description:")]
            if len(lines) != 1 or not lines[0][12:].strip()[:1].isalnum():
                raise
            return {"description": lines[0][12:].strip().replace("\\n", "\n")}


def read_purpose(files: Draft, agent: Agent) -> tuple[str, str]:
    """The description, and the body that supports it."""
    fields, body = frontmatter.parse(_text(files, agent.definition), handler=_AgentHeader(agent.definition))
    described = next((value for key, value in fields.items() if key.lower() == "description"), None)
    purpose = ", ".join(map(str, described)) if isinstance(described, list) else str(described or "").strip()
    if not purpose:
        remedy = f'Pages are judged by it. Add it: aida knowledge init {agent.name} --description "…"'
        raise FileError(agent.definition, 1, "the agent has no `description` in its frontmatter", remedy)
    return purpose, body


def read_brief(files: Draft, agent: Agent, decisions: Iterable[Decision]) -> Brief:
    purpose, body = read_purpose(files, agent)
    notes = []
    for name in agent.note_names(files.root):
        data = _text(files, agent.knowledge(name)).encode()
        headings = tuple(heading.text for heading in scan(data).headings if heading.level <= 3 and heading.text)
        notes.append(NoteOutline(name, headings, plain_text(data)))
    decided = [d for d in decisions if d.status != "pending" and not d.is_fetch_failure]
    decided.sort(key=lambda decision: (not decision.is_persons, decision.status != "in-use"))
    earlier = tuple(EarlierVerdict(d.url, d.status == "in-use", d.is_persons, d.reason or "") for d in decided)
    return Brief(agent.name, purpose, body, _text(files, agent.knowledge("index.md")), tuple(notes), earlier)


def _text(files: Draft, file: str) -> str:
    # Through `writable`, so that a symlink cannot send a file from outside the root to a judge.
    return decode(files.read(files.writable(file)) or b"", file).replace("\r\n", "\n").replace("\r", "\n")
