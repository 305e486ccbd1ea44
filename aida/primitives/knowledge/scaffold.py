"""Creating what is missing of an agent's folder."""

from collections.abc import Sequence
from typing import Any

from aida.primitives.changes.change import Change, Edit
from aida.primitives.changes.draft import Draft
from aida.primitives.core.errors import AidaError, FileError
from aida.primitives.core.text import escape_markdown, one_line
from aida.primitives.knowledge.agent import Agent
from aida.primitives.knowledge.briefing import read_purpose
from aida.primitives.knowledge.decisions import DecisionLog
from aida.primitives.knowledge.index_file import new_index
from aida.primitives.knowledge.roots_edit import adding_roots
from aida.primitives.knowledge.sources_file import VERSION, SourcesFile
from aida.primitives.knowledge.wiring import instructions
from aida.primitives.markdown.frontmatter_edit import with_fields

_NEW_SOURCES = f'# `roots` are where discover starts; `sources` are pages chosen by hand.\nversion: "{VERSION}"\n'


def scaffold(files: Draft, agent: Agent, description: str, roots: Sequence[dict[str, Any]]) -> list[Change]:
    sources = SourcesFile(files, agent)
    index = agent.knowledge("index.md")
    changes = [
        _definition(files, agent, one_line(description)),
        None if files.exists(index) else Change("Create the index", (Edit.to(index, None, new_index(agent)),)),
        adding_roots(sources, _NEW_SOURCES if sources.data is None else sources.yaml.text, roots),
        DecisionLog(files, agent).change("Create the decisions log", refresh_page=True),
    ]
    return [change for change in changes if change]


def _definition(files: Draft, agent: Agent, description: str) -> Change | None:
    present = files.read(agent.definition)
    try:
        read_purpose(files, agent)
    except FileError as error:
        if "no `description`" not in error.problem:
            raise
    else:
        return None
    if not description:
        raise AidaError(
            'Pages are judged by the agent\'s purpose. Give it: --description "Backups and replication in …"'
        )
    body = f"\n# {escape_markdown(agent.name)}\n\n{instructions(agent)}"
    fields = {"description": description} if present else {"name": agent.name, "description": description}
    after = with_fields(present or body.encode(), agent.definition, fields)
    return Change("Describe the agent", (Edit.to(agent.definition, present, after),))
