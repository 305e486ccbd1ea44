"""The score from which a page is on the subject, given how the site's pages score."""

import math

import numpy as np

from aida.judges.embedded.relevance import Scores

_USUAL = 0.25
_SMALL_SITE = 50
_PER_TENFOLD = 0.05  # among more pages, more match by chance
_LEAST = 0.17
_SHARE_OF_BEST = 0.55
_PLAIN_MATCH = 0.35
_LEAST_RISE, _MOST_RISE = 0.35, 0.65
_ENOUGH_FOR_A_GROUND = 20
_ALWAYS_ABOVE_GROUND = 0.31  # a site may be on the subject as a whole


def threshold_for(own: Scores, smoothed: Scores) -> float:
    """Higher where the description speaks the site's own language, and lower where it uses other words."""
    best, ground = float(np.sort(smoothed)[-3:].mean()), float(np.percentile(smoothed, 25))
    usual = _USUAL + _PER_TENFOLD * max(0, math.log10(len(own) / _SMALL_SITE))
    threshold = max(usual, _SHARE_OF_BEST * best)
    # Every site has best pages. Only one that plainly matches shows that the subject is here at all.
    if own.max() >= _PLAIN_MATCH:
        threshold = float(np.clip(ground + _MOST_RISE * (best - ground), _LEAST, threshold))
    # In the manual of a small product every page has the description's words, so a page must also stand out.
    if len(own) >= _ENOUGH_FOR_A_GROUND:
        threshold = max(threshold, min(ground + _LEAST_RISE * (best - ground), _ALWAYS_ABOVE_GROUND))
    return threshold
