"""Creating what is missing of an agent's folder."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

from aida.primitives.changes.change import Change, Edit
from aida.primitives.changes.draft import Draft
from aida.primitives.core.errors import AidaError, FileError
from aida.primitives.core.text import encoding_of, escape_markdown, one_line, slugify
from aida.primitives.core.urls import clean_url, page_name, url_key
from aida.primitives.core.yaml_edit import append_item
from aida.primitives.core.yaml_file import YamlFile
from aida.primitives.knowledge.agent import Agent
from aida.primitives.knowledge.briefing import read_purpose
from aida.primitives.knowledge.decisions import DecisionLog
from aida.primitives.knowledge.index_file import new_index
from aida.primitives.knowledge.sources_file import VERSION, SourcesFile
from aida.primitives.markdown.frontmatter_edit import with_fields

_NEW_SOURCES = f'# `roots` are where discover starts; `sources` are pages chosen by hand.\nversion: "{VERSION}"\n'


def scaffold(files: Draft, agent: Agent, description: str, urls: Sequence[str], limits: dict[str, int]) -> list[Change]:
    index = agent.knowledge("index.md")
    changes = [
        _definition(files, agent, one_line(description)),
        None if files.exists(index) else Change("Create the index", (Edit.to(index, None, new_index(agent)),)),
        _roots(SourcesFile(files, agent), urls, limits),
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
    body = (
        f"\n# {escape_markdown(agent.name)}\n\nYour reference notes are listed in `{agent.knowledge('index.md')}`.\n"
        "Read those that bear on a question before you answer it.\n"
    )
    fields = {"description": description} if present else {"name": agent.name, "description": description}
    after = with_fields(present or body.encode(), agent.definition, fields)
    return Change("Describe the agent", (Edit.to(agent.definition, present, after),))


def _roots(sources: SourcesFile, urls: Sequence[str], limits: dict[str, int]) -> Change | None:
    text = _NEW_SOURCES if sources.data is None else sources.yaml.text
    known = {url_key(root.url) for root in sources.roots}
    names = {root.name for root in sources.roots}
    for written in urls:
        url = clean_url(written)
        if url is None:
            raise AidaError(
                f"`{written}` is not an http or https address. Write it in full, such as https://example.org/docs/."
            )
        if url_key(url) not in known:
            known.add(url_key(url))
            options = (
                slugify(page_name(url)),
                slugify(f"{urlsplit(url).hostname} {page_name(url)}"),
                f"root-{len(known)}",
            )
            name = next((name for name in options if name not in names and name[:1].isalpha()), options[-1])
            names.add(name)
            root: dict[str, Any] = {"url": url, "name": name, **limits}
            document = YamlFile(text, sources.file)
            key = next((key for key in document.data or {} if key.strip().lower() == "roots"), "roots")
            text = append_item(document, [key], root)
    if sources.data is not None and text == sources.yaml.text:
        return None
    return Change(
        "Set where discover starts",
        (Edit.to(sources.file, sources.data, text.encode(encoding_of(sources.data or b""))),),
    )
