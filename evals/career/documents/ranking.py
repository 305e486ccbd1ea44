"""The order of a person's achievements for a job, beside plain keyword matching."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from statistics import mean

from aida.judges.embedded.job_match import relevance
from aida.primitives.career.record.record import load_record
from aida.primitives.career.writing.facts import Facts
from aida.primitives.changes.draft import Draft
from aida.primitives.changes.person import NOBODY
from aida.primitives.core.options import DEFAULTS
from aida.primitives.language.keywords import keywords
from aida.sources.resumes.adverts import read_advert
from evals.career.documents.workspace import JOBS, achievement_labels, advert_file
from evals.suite import Table, against


def ndcg(scores: Sequence[float], grades: Sequence[int]) -> float:
    """Tied items share their mean grade, so that the record's order neither helps nor harms."""
    gains: list[float] = []
    for _, tied in groupby(sorted(zip(scores, grades, strict=True), reverse=True), key=lambda pair: pair[0]):
        own = [grade for _, grade in tied]
        gains += [mean(own)] * len(own)
    return _discounted(gains) / _discounted(sorted(grades, reverse=True))


def _discounted(gains: Sequence[float]) -> float:
    return sum(gain / math.log2(rank + 2) for rank, gain in enumerate(gains))


def _keyword_scores(requirements: Sequence[str], texts: Sequence[str]) -> list[float]:
    """Shared stems, each weighted by its rarity."""
    asked, stems = set(keywords(" ".join(requirements))), [set(keywords(text)) for text in texts]
    holders = Counter(stem for own in stems for stem in own)
    return [sum(math.log(1 + len(texts) / holders[stem]) for stem in sorted(own & asked)) for own in stems]


def ranking(root: Path) -> Table:
    record, results = load_record(Draft(root)), []
    for job in JOBS:
        requirements = read_advert(str(root / advert_file(job)), root, DEFAULTS).requirements
        evidence = list(Facts(record, record.person(job["person"]), "en").evidence())
        scores, labels = relevance(requirements, evidence, NOBODY.progress), achievement_labels(job["person"])
        deeds = [fact for fact in evidence if (fact.entity, fact.field) in labels]
        grades = [job["grades"].get(labels[fact.entity, fact.field], 0) for fact in deeds]
        baseline = _keyword_scores(requirements, [fact.text for fact in deeds])
        results.append((ndcg([scores[fact.entity, fact.field] for fact in deeds], grades), ndcg(baseline, grades)))
    ours, theirs = map(mean, zip(*results, strict=True))
    wins = f"{sum(own > other for own, other in results)} of {len(results)}"
    row = (f"{ours:.3f}", f"{theirs:.3f}", wins, against("above keywords", ours > theirs))
    return Table("Relevance, as mean nDCG", ("aida", "Keywords", "Adverts won", "Target"), [row])
