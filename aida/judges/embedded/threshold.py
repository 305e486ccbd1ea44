"""The score from which a page is on the subject, given how the site's pages score."""

import numpy as np

from aida.judges.embedded.relevance import Scores

_USUAL = 0.25
_LEAST = 0.17
_SHARE_OF_BEST = 0.5
_PLAIN_MATCH = 0.35
_SHARE_OF_RISE = 0.65


def threshold_for(own: Scores, smoothed: Scores) -> float:
    """Higher where the description speaks the site's own language, and lower where it uses other words."""
    best = float(np.sort(smoothed)[-3:].mean())
    usual = max(_USUAL, _SHARE_OF_BEST * best)
    # Every site has best pages. Only one that plainly matches shows that the subject is here at all.
    if own.max() < _PLAIN_MATCH:
        return usual
    ground = float(np.percentile(smoothed, 25))
    return float(np.clip(ground + _SHARE_OF_RISE * (best - ground), _LEAST, usual))
