"""How well each passage answers a query."""

import json
import re
from collections import Counter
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
_MEANING_WEIGHT = 5.6
_NEAREST = 200
_RELATED = 0.3
_GUESSED_SHARE = 0.7
_SECTION_WEIGHT = 0.75


def query_words(query: str) -> list[str]:
    words = re.findall(r"[^\W_]+", as_words(query).lower())
    return ([word for word in words if word not in STOP_WORDS] or words)[:_MOST_WORDS]


def passage_scores(
    index: SearchIndex, words: list[str], cosines: Callable[[], Mapping[int, float]] | None
) -> dict[int, float]:
    """`cosines` is called last, so that the model can load while the words are looked up."""
    if cosines is None:
        return _with_sections(index, _word_scores(index, words, _IN_USE_FACTOR))
    return _with_sections(index, _with_meaning(_word_scores(index, words, 1), cosines()))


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


def _with_sections(index: SearchIndex, scores: Mapping[int, float]) -> dict[int, float]:
    """The answer often stands beside the passage that names the problem, under the same heading."""
    query = "SELECT id, page || ' ' || heading FROM passages WHERE id IN (SELECT value FROM json_each(?))"
    sections = dict(index.database.execute(query, (json.dumps(list(scores)),)))
    best = dict.fromkeys(sections.values(), 0.0)
    for passage, section in sections.items():
        best[section] = max(best[section], scores[passage])
    return {passage: scores[passage] + _SECTION_WEIGHT * best[section] for passage, section in sections.items()}


def _word_scores(index: SearchIndex, words: list[str], in_use_factor: float) -> dict[int, float]:
    """BM25 of the passage, more where the words stand together, plus that of its whole page."""
    execute = index.database.execute
    any_word = " OR ".join(f'"{word}"' for word in dict.fromkeys(words))
    candidates = execute(
        "SELECT passages.id, page, in_use, -bm25(passage_words, 1, 2, 1) AS score FROM passage_words"
        " CROSS JOIN passages ON passages.id = passage_words.rowid CROSS JOIN pages ON pages.id = page"
        " WHERE passage_words MATCH ? AND is_searched ORDER BY score * (1 + in_use) DESC LIMIT ?",
        (any_word, _CANDIDATES),
    ).fetchall()
    if not candidates:
        return {}
    near = Counter[int]()
    if pairs := " OR ".join(f'NEAR("{one}" "{other}", 2)' for one, other in dict.fromkeys(pairwise(words))):
        query = "SELECT rowid, -bm25(passage_words, 1, 2, 1) FROM passage_words WHERE passage_words MATCH ?"
        near.update(dict(execute(query, (pairs,))))
    pages = dict(
        execute("SELECT rowid, -bm25(page_words, 3, 2, 1) FROM page_words WHERE page_words MATCH ?", (any_word,))
    )
    own = {passage: score + _NEARNESS_WEIGHT * near[passage] for passage, _, _, score in candidates}
    best, best_page = max(own.values()), max(pages.values())
    return {
        passage: (own[passage] / best + _PAGE_WEIGHT * pages[page] / best_page) * (in_use_factor if in_use else 1)
        for passage, page, in_use, _ in candidates
    }
