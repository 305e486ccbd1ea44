"""Fitting the best passages into a budget, as they will be printed."""

from collections.abc import Mapping
from typing import TypedDict

from aida.primitives.core.text import estimate_tokens
from aida.primitives.knowledge.search.index import SearchIndex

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


def label_of(place: Place, above: Place | None = None) -> list[str]:
    """What a passage is, and where it is. Below another passage of its page, only what differs."""
    if above and (above["url"], above["file"], above["title"]) == (place["url"], place["file"], place["title"]):
        heading = _after_shared(place["heading"].split(" > "), above["heading"].split(" > "))
        return [f"## {heading}" + (f" (line {place['line']})" if place["line"] else "")]
    return [f"# {name_of(place)}", where_is(place)]


def _after_shared(own: list[str], above: list[str]) -> str:
    """`…` stands for the headings that the passage above has too. Going up a level, the last is repeated."""
    shared = 0
    while shared < min(len(own) - 1, len(above)) and own[shared] == above[shared]:
        shared += 1
    return "…" if own == above else " > ".join(["…"] * bool(shared) + own[shared:])


def name_of(place: Place) -> str:
    return " > ".join(dict.fromkeys(filter(None, (place["title"], place["heading"]))))


def where_is(place: Place) -> str:
    where = f"{place['file']}:{place['line']}" if place["file"] else "not synced" if place["in_use"] else "not kept"
    where += ", not kept" * (bool(place["file"]) and not place["in_use"])
    return f"{place['url']} ({where})" if place["url"] else where


def best_passages(index: SearchIndex, scores: Mapping[int, float], budget: int) -> tuple[list[Found], list[TooLong]]:
    """Passages stand together by page and by heading, the best first.

    The second list has those of the three best without room.
    """
    by_page, too_long, seen, skipped = dict[int, list[Found]](), list[TooLong](), set[str](), 0
    for rank, passage in enumerate(sorted(scores, key=lambda passage: -scores[passage])):
        page, url, title, heading, file, line, in_use, text = index.database.execute(
            "SELECT page, url, title, heading, file, line, in_use, text FROM passages JOIN pages ON pages.id = page"
            " WHERE passages.id = ?",
            (passage,),
        ).fetchone()
        if text in seen:
            continue
        seen.add(text)
        place = Place(
            url=url, title=title, heading=heading or title, file=file, line=line if file else None, in_use=bool(in_use)
        )
        own = by_page.get(page, [])
        at = max((at for at, one in enumerate(own, 1) if one["heading"] == place["heading"]), default=len(own))
        label = label_of(place, own[at - 1] if own else None)
        tokens = estimate_tokens("\n".join([*label, text, "\n\n"]))
        if tokens <= budget:
            budget -= tokens
            by_page.setdefault(page, []).insert(at, {**place, "text": text})
        elif rank < 3:
            too_long.append({**place, "tokens": tokens})
        elif (skipped := skipped + 1) > _MOST_SKIPPED:
            break
    return [found for own in by_page.values() for found in own], too_long
