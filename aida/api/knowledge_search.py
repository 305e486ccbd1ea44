"""Searching an agent's knowledge. Apart from `knowledge`, whose imports alone take longer than a search."""

from typing import TypedDict

from aida.api.workspace import RootPath, open_root
from aida.primitives.changes.person import NOBODY, Audience
from aida.primitives.core.errors import AidaError
from aida.primitives.core.text import one_line
from aida.primitives.knowledge.agent import find_agent
from aida.primitives.knowledge.search.freshness import catch_up
from aida.primitives.knowledge.search.index import SearchIndex, with_index
from aida.primitives.knowledge.search.ranking import Found, TooLong, best_passages, query_words

DEFAULT_TOKENS = 2000
_NEAR_THE_TOP = 3


class Search(TypedDict):
    results: list[Found]
    too_long: list[TooLong]
    """Those of the three best passages that the budget had no room for."""
    unread: list[str]
    """What is wrong with each file that could not be searched."""


def search(
    root: RootPath, agent: str, query: str, audience: Audience = NOBODY, *, max_tokens: int = DEFAULT_TOKENS
) -> Search:
    """The best passages of the notes and of the pages fetched for them, within a budget of tokens."""
    found = open_root(root, audience)
    target, words = find_agent(found, agent), query_words(one_line(query))
    if not words:
        raise AidaError('The query has no words. Ask a question or name a subject, such as "restore a backup".')
    if max_tokens < 1:
        raise AidaError(f"A budget of {max_tokens} tokens has room for nothing. Give more, such as {DEFAULT_TOKENS}.")

    def look_up(index: SearchIndex) -> Search:
        catch_up(index, found, target)
        if index.is_empty() and not index.problems():
            raise AidaError(f"{target.name} has no notes to search yet. Get some: aida knowledge refresh {target.name}")
        with index.reading():
            results, too_long = best_passages(index, words, max_tokens)
        not_kept = [one["url"] for one in results[:_NEAR_THE_TOP] if one["url"] and not one["in_use"]]
        index.note_hits(not_kept, " ".join(sorted(set(words))))
        return Search(results=results, too_long=too_long, unread=index.problems())

    return with_index(found, target, look_up)
