"""How well each passage answers a query."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from heapq import nlargest
from itertools import pairwise

from aida.primitives.knowledge.search.index import SearchIndex, as_words
from aida.primitives.language.keywords import STOP_WORDS

_MOST_WORDS = 64
_CANDIDATES = 600
_NEARNESS_WEIGHT = 0.3
_PAGE_WEIGHT = 0.4
_IN_USE_FACTOR = 1.2
_MEANING_WEIGHT = 7
_NEAREST = 200
_RELATED = 0.3
_GUESSED_SHARE = 0.7
_SECTION_WEIGHT = 0.75
_LONG = 1200  # characters
_LENGTH_COST = 0.1
_EACH_FURTHER = 0.985
_BEST_BY_WORDS, _THEIR_PLACE = 3, 6


def query_words(query: str) -> list[str]:
    words = re.findall(r"[^\W_]+", as_words(query).lower())
    return ([word for word in words if word not in STOP_WORDS] or words)[:_MOST_WORDS]


def passage_scores(
    index: SearchIndex, words: list[str], cosines: Callable[[], Mapping[int, float]] | None
) -> dict[int, float]:
    """`cosines` is called last, so that the model can load while the words are looked up."""
    by_words, closest = _word_scores(index, words)
    scores = _in_context(index, _with_meaning(by_words, cosines()) if cosines else by_words)
    # A lone entry on a page of other subjects has no context to lift it, and the model may not know its terms.
    least = min(nlargest(_THEIR_PLACE, scores.values()), default=0)
    return scores | {passage: max(scores[passage], least) for passage in closest}


def _with_meaning(scores: Mapping[int, float], cosines: Mapping[int, float]) -> dict[int, float]:
    """Nearness in meaning lifts a passage, and brings in one that has none of the query's words.

    A passage without a vector is taken to be as near as its words suggest. With no lift at all, a page that was
    wrongly rejected would stand below every passage of the notes.
    """
    ranked = sorted(cosines.values())
    usual, best = ranked[len(ranked) // 2], sum(ranked[-3:]) / len(ranked[-3:])
    guess = _GUESSED_SHARE * (best - usual) / max(scores.values(), default=1)
    nearest = [one for one in nlargest(_NEAREST, cosines, key=cosines.__getitem__) if cosines[one] > _RELATED]
    return {
        passage: score + _MEANING_WEIGHT * (cosines[passage] - usual if passage in cosines else guess * score)
        for passage, score in (dict.fromkeys(nearest, 0.0) | dict(scores)).items()
    }


def _in_context(index: SearchIndex, scores: Mapping[int, float]) -> dict[int, float]:
    """The answer often stands beside the passage that names the problem. A long one takes the room of several."""
    rows = index.database.execute(
        "SELECT passages.id, page, heading, in_use, length(text) FROM passages JOIN pages ON pages.id = page"
        " WHERE is_searched AND passages.id IN (SELECT value FROM json_each(?))",
        (json.dumps(list(scores)),),
    ).fetchall()
    best = defaultdict[tuple[int, str], float](float)
    for passage, page, heading, *_ in rows:
        best[page, heading] = max(best[page, heading], scores[passage])
    by_page = defaultdict[int, dict[int, float]](dict)
    for passage, page, heading, in_use, length in rows:
        by_length = 1 + _LENGTH_COST * max(length / _LONG - 1, 0)
        lifted = scores[passage] + _SECTION_WEIGHT * best[page, heading]
        by_page[page][passage] = lifted / by_length * (_IN_USE_FACTOR if in_use else 1)
    # One page may be the wrong one, so it does not get the whole budget by a small lead.
    return {
        passage: own[passage] * _EACH_FURTHER**rank
        for own in by_page.values()
        for rank, passage in enumerate(sorted(own, key=own.__getitem__, reverse=True))
    }


def _word_scores(index: SearchIndex, words: list[str]) -> tuple[dict[int, float], list[int]]:
    """BM25 of the passage, more where the words stand together, plus that of its whole page.

    The list has the best few by their own words alone.
    """
    execute = index.database.execute
    any_word = " OR ".join(f'"{word}"' for word in dict.fromkeys(words))
    candidates = execute(
        "SELECT passages.id, page, in_use, -bm25(passage_words, 1, 2, 1) AS score FROM passage_words"
        " CROSS JOIN passages ON passages.id = passage_words.rowid CROSS JOIN pages ON pages.id = page"
        " WHERE passage_words MATCH ? AND is_searched ORDER BY score * (1 + in_use) DESC LIMIT ?",
        (any_word, _CANDIDATES),
    ).fetchall()
    if not candidates:
        return {}, []
    near = Counter[int]()
    if pairs := " OR ".join(f'NEAR("{one}" "{other}", 2)' for one, other in dict.fromkeys(pairwise(words))):
        query = "SELECT rowid, -bm25(passage_words, 1, 2, 1) FROM passage_words WHERE passage_words MATCH ?"
        near.update(dict(execute(query, (pairs,))))
    pages = dict(
        execute("SELECT rowid, -bm25(page_words, 3, 2, 1) FROM page_words WHERE page_words MATCH ?", (any_word,))
    )
    own = {passage: score + _NEARNESS_WEIGHT * near[passage] for passage, *_, score in candidates}
    best, best_page = max(own.values()), max(pages.values())
    alone = {passage: own[passage] * (_IN_USE_FACTOR if in_use else 1) for passage, _, in_use, _ in candidates}
    scores = {passage: own[passage] / best + _PAGE_WEIGHT * pages[page] / best_page for passage, page, *_ in candidates}
    return scores, nlargest(_BEST_BY_WORDS, alone, key=alone.__getitem__)
