"""Searching an agent's knowledge. Apart from `knowledge`, whose imports alone take longer than a search."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypedDict

from aida.api.workspace import RootPath, open_root
from aida.judges.embedded.models import MINILM, is_present
from aida.primitives.changes.person import NOBODY, Audience
from aida.primitives.core.errors import AidaError
from aida.primitives.core.progress import Progress
from aida.primitives.core.text import one_line
from aida.primitives.knowledge.agent import Agent, find_agent
from aida.primitives.knowledge.search.freshness import catch_up
from aida.primitives.knowledge.search.index import SearchIndex, with_index
from aida.primitives.knowledge.search.packing import Found, TooLong, best_passages
from aida.primitives.knowledge.search.ranking import passage_scores, query_words
from aida.primitives.knowledge.search.vectors import add_vectors, cosines_to, has_vectors, without_vector

DEFAULT_TOKENS = 2000
_NEAR_THE_TOP = 2
"""Pages."""


class Search(TypedDict):
    results: list[Found]
    too_long: list[TooLong]
    """Those of the three best passages that the budget had no room for."""
    by_meaning: bool
    """False when only words were matched, since the notes have no vectors yet."""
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
        if not index.size() and not index.problems():
            raise AidaError(f"{target.name} has no notes to search yet. Get some: aida knowledge refresh {target.name}")
        with index.reading(), ThreadPoolExecutor(1) as pool:
            by_meaning = has_vectors(index) and is_present(MINILM)
            vector = pool.submit(_vector_of, query, audience.progress) if by_meaning else None
            scores = passage_scores(index, words, (lambda: cosines_to(index, vector.result())) if vector else None)
            results, too_long = best_passages(index, scores, max_tokens)
        first = list(dict.fromkeys((one["url"], one["in_use"]) for one in results))[:_NEAR_THE_TOP]
        not_kept = [url for url, in_use in first if url and not in_use]
        index.note_hits(not_kept, " ".join(sorted(set(words))))
        return Search(results=results, too_long=too_long, by_meaning=by_meaning, unread=index.problems())

    return with_index(found, target, look_up)


def prepare_search(root: Path, agent: Agent, progress: Progress, *, download: bool = False) -> int:
    """Bring the index up to date, with vectors if the model is here or may be fetched. Returns its passages."""

    def prepare(index: SearchIndex) -> int:
        catch_up(index, root, agent)
        if (missing := set(without_vector(index).values())) and (download or is_present(MINILM)):
            from aida.judges.embedded.encoder import Encoder

            with progress.task("Indexing the notes for search", len(missing)) as advance:
                add_vectors(index, lambda texts: Encoder(progress).encode(texts, advance))
        return index.size()

    return with_index(root, agent, prepare)


def _vector_of(query: str, progress: Progress) -> bytes:
    from aida.judges.embedded.encoder import load_encoder

    return load_encoder(progress, for_one_text=True)(query)
