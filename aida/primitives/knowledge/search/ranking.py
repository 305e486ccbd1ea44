"""The passages that answer a query best, within a budget."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from typing import TypedDict

from aida.primitives.core.text import estimate_tokens
from aida.primitives.knowledge.search.index import SearchIndex, as_words
from aida.primitives.language.keywords import STOP_WORDS

_MOST_WORDS = 64
_CANDIDATES = 600
_NEARNESS_WEIGHT = 0.3
_PAGE_WEIGHT = 0.4
_IN_USE_FACTOR = 1.6
_MEANING_WEIGHT = 4.0
_UNRELATED, _RELATED = 0.2, 0.3
_WITHOUT_WORDS = 0.5
_MOST_SKIPPED = 8


class Place(TypedDict):
    url: str | None
    """None for a person's own words."""
    title: str
    heading: str
    file: str | None
    line: int | None
    """Both None for a page that no note holds."""
    in_use: bool


class Found(Place):
    text: str


class TooLong(Place):
    tokens: int


def query_words(query: str) -> list[str]:
    words = re.findall(r"[^\W_]+", as_words(query).lower())
    return ([word for word in words if word not in STOP_WORDS] or words)[:_MOST_WORDS]


def label_of(place: Place) -> tuple[str, str]:
    """The two lines above a passage: what it is, and where it is."""
    name = " > ".join(dict.fromkeys(filter(None, (place["title"], place["heading"]))))
    where = f"{place['file']}:{place['line']}" if place["file"] else "not synced" if place["in_use"] else "not kept"
    return name, f"{place['url']} ({where})" if place["url"] else where


def best_passages(index: SearchIndex, scores: Mapping[int, float], budget: int) -> tuple[list[Found], list[TooLong]]:
    """The second list has those of the three best that the budget had no room for."""
    found, too_long, seen, skipped = list[Found](), list[TooLong](), set[str](), 0
    for rank, passage in enumerate(sorted(scores, key=lambda passage: -scores[passage])):
        url, title, heading, file, line, in_use, text = index.database.execute(
            "SELECT url, title, heading, file, line, in_use, text FROM passages JOIN pages ON pages.id = page"
            " WHERE passages.id = ?",
            (passage,),
        ).fetchone()
        if text in seen:
            continue
        seen.add(text)
        place = Place(
            url=url, title=title, heading=heading or title, file=file, line=line if file else None, in_use=bool(in_use)
        )
        tokens = estimate_tokens("\n".join([*label_of(place), text, "\n\n\n\n"]))
        if tokens <= budget:
            budget -= tokens
            found.append({**place, "text": text})
        elif rank < 3:
            too_long.append({**place, "tokens": tokens})
        elif (skipped := skipped + 1) > _MOST_SKIPPED:
            break
    return found, too_long


def with_meaning(scores: Mapping[int, float], cosines: Mapping[int, float]) -> dict[int, float]:
    """Nearness in meaning lifts a passage, and brings in one that has none of the query's words."""
    lifts = {
        passage: _MEANING_WEIGHT * (cosine - _UNRELATED) for passage, cosine in cosines.items() if cosine > _UNRELATED
    }
    return {**scores} | {
        passage: scores.get(passage, _WITHOUT_WORDS) + lift
        for passage, lift in lifts.items()
        if passage in scores or cosines[passage] > _RELATED
    }


def word_scores(index: SearchIndex, words: list[str]) -> dict[int, float]:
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
        passage: (own[passage] / best + _PAGE_WEIGHT * pages[page] / best_page) * (_IN_USE_FACTOR if in_use else 1)
        for passage, page, in_use, _ in candidates
    }
