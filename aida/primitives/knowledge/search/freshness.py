"""Whether the index still matches the agent's files. Most searches need no more than this look."""

from pathlib import Path

from aida.primitives.knowledge.agent import Agent
from aida.primitives.knowledge.search.index import SearchIndex


def catch_up(index: SearchIndex, root: Path, agent: Agent) -> None:
    stamps = {}
    for file in map(agent.knowledge, [*agent.note_names(root), "decisions.json"]):
        if (root / file).is_file():
            status = (root / file).stat()
            stamps[file] = f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"
    if stamps != index.stamps():
        from aida.primitives.knowledge.search.indexing import index_files  # parsers cost more than a search does

        index_files(index, root, agent, stamps)
