"""Every index under a root. It spans two jobs, so it lives above both."""

from collections.abc import Sequence

from aida.primitives.changes.change import Change
from aida.primitives.changes.draft import Draft
from aida.primitives.kb.base import Base
from aida.primitives.kb.repairs.upkeep import upkeep_of
from aida.primitives.knowledge.agent import all_agents
from aida.primitives.knowledge.index_file import listing


def all_indexes(base: Base, files: Draft, folders: Sequence[str] = ()) -> list[Change]:
    """The layout's and the agents' indexes, those that aida made before, and new ones for the plain `folders`."""
    agents = {agent.knowledge("").rstrip("/"): agent for agent in all_agents(base.root)}
    changes = upkeep_of(base).all_indexes(base, folders, skipped=list(agents))
    for folder, agent in agents.items():
        if base.in_scope(folder) and (change := listing(files, agent, agent.note_names(base.root))):
            changes.append(change)
    return changes
