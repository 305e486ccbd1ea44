"""Fitting a CV to its pages: set it tighter before leaving anything out, and leave out as little as will do."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from aida.primitives.career.writing.cv import CvComposer, CvStyle
from aida.primitives.career.writing.document import Document
from aida.primitives.career.writing.facts import Facts, Fit, Key
from aida.primitives.career.writing.selection import IncludeExclude, least_wanted_first

_DENSITIES = (1.0, 0.85, 0.7)
PageCounter = Callable[[Document], int]


class Fitted(NamedTuple):
    document: Document
    left_out: list[Key]
    pages: int


def without_stray_page(document: Document, count_pages: PageCounter) -> tuple[Document, int]:
    """The roomiest setting that needs no more pages than the tightest."""
    fewest = count_pages(replace(document, density=_DENSITIES[-1]))
    settings = (replace(document, density=density) for density in _DENSITIES)
    return next(one for one in settings if count_pages(one) <= fewest), fewest


def fitted_cv(
    facts: Facts, fit: Fit, selection: IncludeExclude, pages: int | None, count_pages: PageCounter, style: CvStyle
) -> Fitted:
    order = least_wanted_first(facts, fit, selection)

    def fits(dropped: int) -> bool:
        document = CvComposer(facts, fit, order[:dropped], style).compose()
        return pages is None or count_pages(replace(document, density=_DENSITIES[1 if dropped else -1])) <= pages

    left_out = [] if fits(0) else order[: bisect_left(range(len(order)), True, lo=1, key=fits)]
    document, count = without_stray_page(CvComposer(facts, fit, left_out, style).compose(), count_pages)
    return Fitted(document, left_out, count)
