"""The lines in an agent's own file that tell it where its knowledge is, and how to search it."""

import shlex

from aida.primitives.changes.change import Change, Edit, Splice
from aida.primitives.changes.draft import Draft
from aida.primitives.changes.stamps import stamped, stamped_lines
from aida.primitives.core.errors import FileError
from aida.primitives.core.text import appended, encoding_of
from aida.primitives.knowledge.agent import Agent

_OPENING = "Look up the documentation before you answer"


def instructions(agent: Agent) -> str:
    return f"## Knowledge\n\n{_line(agent)}\n"


def is_wired(files: Draft, agent: Agent) -> bool:
    """A person's own wording counts."""
    data = files.read(agent.definition) or b""
    return b"knowledge search" in data or b"knowledge_search" in data


def wiring(files: Draft, agent: Agent) -> Change | None:
    """Add the lines, or bring aida's own up to date after the agent has moved."""
    try:
        data, line = files.read(files.writable(agent.definition)), _line(agent).encode()
    except FileError:  # it is a link to a file outside the root
        return None
    if data is None or not encoding_of(data).startswith("utf-8"):
        return None
    if own := next((span for span in stamped_lines(data) if data.startswith(_OPENING.encode(), span[0])), None):
        splice = Splice(*own, line) if data[slice(*own)] != line else None
    else:
        splice = None if is_wired(files, agent) else Splice(len(data), len(data), appended(data, instructions(agent)))
    summary = f"Tell {agent.name} where its knowledge is and how to search it"
    return Change(summary, (Edit(agent.definition, data, (splice,)),)) if splice else None


def _line(agent: Agent) -> str:
    name, index, root = agent.name, agent.knowledge("index.md"), ""
    if agent.plugin is not None:
        # An installed plugin lies outside the project that it works on.
        name = agent.folder.removeprefix(agent.plugin)
        index, root = "${CLAUDE_PLUGIN_ROOT}/" + index.removeprefix(agent.plugin), ' --root "${CLAUDE_PLUGIN_ROOT}"'
    return stamped(
        f'{_OPENING}: run `aida knowledge search {shlex.quote(name)} "QUESTION"{root}`, or call the MCP tool '
        "`knowledge_search`. It gives the best passages, each with its source, file and line. If "
        f"they miss, ask again in the manual's own terms. Without those tools, read `{index}`, which lists the notes "
        "beside it, and then the note that you need."
    )
