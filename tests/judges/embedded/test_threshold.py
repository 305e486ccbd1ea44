import numpy as np

from aida.judges.embedded.threshold import threshold_for

SMOOTHED = np.array([0.29, 0.23, 0.21, 0.20, 0.19] + [0.03] * 45)


def kept_when_best_page_scores(best):
    return int((threshold_for(np.array([best, *SMOOTHED[1:]]), SMOOTHED) <= SMOOTHED).sum())


def test_low_scores_that_stand_apart_are_kept_once_a_page_plainly_matches():
    assert kept_when_best_page_scores(0.41) == 5
    assert kept_when_best_page_scores(0.29) == 1


def test_the_best_pages_of_an_off_topic_site_are_not_kept():
    scores = SMOOTHED - 0.06
    assert threshold_for(scores, scores) > scores.max()
