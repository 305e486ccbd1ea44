"""The embedded verdict on pairs of claims: rules first, then a small model, and a large one for the few that remain.

Scores are log odds of contradiction. The bars hold only for the pinned models, quantized as `deberta.py` does it.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import exp

from aida.judges.embedded.conflicts.changed_values import changed_value, differ_in_nothing_else, respelled
from aida.judges.embedded.conflicts.retrieval import retrieve
from aida.judges.embedded.conflicts.shortlist import chance_level, is_comparable, shortlist
from aida.judges.embedded.conflicts.subjects import words_subject_differently
from aida.judges.embedded.conflicts.wording import Wording
from aida.judges.embedded.models import NLI_LARGE, NLI_SMALL
from aida.judges.embedded.nli import Nli
from aida.primitives.core.progress import Progress
from aida.primitives.kb.base import Base
from aida.primitives.kb.claims.dating import is_superseded
from aida.primitives.kb.claims.extraction import claims_of
from aida.primitives.kb.conflicts import Conflict, Statement

_BAR = (2.5, 5.7)
"""For the large model's score: at chance level 0, and at 1."""
_OTHER_WORDS_PENALTY = 0.5
_SCREEN_BARS = (0.5, 3.0)
"""For the small model's first direction, and for its score over both."""
_AGREEMENT = 2.0
_LEAST_READ_CLOSELY = 100
_MOST_ASYMMETRY = 1.5


@dataclass
class _Case:
    one: Wording
    """The longer statement. Models learn with the fuller text as the premise."""
    other: Wording
    scores: list[float] = field(default_factory=list)

    @property
    def statements(self) -> tuple[Statement, Statement]:
        one, other = self.one.claim, self.other.claim
        return Statement(one.file, one.line, one.quote), Statement(other.file, other.line, other.quote)

    @property
    def texts(self) -> tuple[str, str]:
        return self.one.statement, respelled(self.one, self.other)

    @property
    def score(self) -> float:
        """The shorter statement may lack the detail to refute the longer. Only between long notes do both ways count alike."""
        reverse = min(0.5, 0.1 + 0.8 * chance_level(self.one.claim, self.other.claim))
        return self.scores[0] * (1 - reverse) + self.scores[-1] * reverse

    @property
    def bar(self) -> float:
        bar = _BAR[0] + (_BAR[1] - _BAR[0]) * chance_level(self.one.claim, self.other.claim)
        return bar + _OTHER_WORDS_PENALTY * words_subject_differently(self.one, self.other)


def compare_claims(
    base: Base, progress: Progress, is_wanted: Callable[[Statement], bool] | None = None
) -> tuple[list[Conflict], int]:
    """The conflicts, and how many pairs were judged. Given `is_wanted`, only pairs with such a side are."""
    claims = [Wording(claim) for path in sorted(base.content) for claim in claims_of(base, path)]
    claims = list(filter(is_comparable, claims))
    conflicts, open_cases, judged = [], [], 0
    for candidate in shortlist(retrieve(claims, progress), claims):
        one, other = sorted(candidate[:2], key=lambda claim: (-len(claim.statement), claim.statement))
        case = _Case(one, other)
        if is_wanted and not any(map(is_wanted, case.statements)):
            continue
        judged += 1
        if is_superseded(one.claim, other.claim) or one.statement == respelled(one, other):
            continue
        if (change := changed_value(one, other)) and differ_in_nothing_else(one, other, change):
            conflicts.append(Conflict(*case.statements, 1.0, "They say the same but for one value."))
        else:
            open_cases.append(case)
    for case in _confirmed(_screened(open_cases, Nli(NLI_SMALL, progress)), Nli(NLI_LARGE, progress)):
        reason = "They are worded alike, and the embedded model reads one as denying the other."
        conflicts.append(Conflict(*case.statements, 1 / (1 + exp(-case.score)), reason))
    return conflicts, judged


def _screened(cases: list[_Case], small: Nli) -> list[_Case]:
    """Those that the small model suspects. It misses some, so in a small base the next most suspect go on too."""
    first = small.infer([case.texts for case in cases], "Screening pairs of claims")
    for case, inference in zip(cases, first, strict=True):
        case.scores = [inference.contradiction]
    cases = [case for case, inference in zip(cases, first, strict=True) if inference.entailment < _AGREEMENT]
    if len(cases) <= _LEAST_READ_CLOSELY:
        return cases
    _add_reverse([case for case in cases if case.score > _SCREEN_BARS[0]], small, "Screening them the other way round")
    ranked = sorted(cases, key=lambda case: -case.score)
    return ranked[: max(_LEAST_READ_CLOSELY, sum(case.score > _SCREEN_BARS[1] for case in cases))]


def _confirmed(cases: list[_Case], large: Nli) -> list[_Case]:
    for case, inference in zip(
        cases, large.infer([case.texts for case in cases], "Judging pairs of claims"), strict=True
    ):
        case.scores = [inference.contradiction]
    cases = [case for case in cases if case.score > case.bar - _MOST_ASYMMETRY]
    _add_reverse(cases, large, "Judging them the other way round")
    return [case for case in cases if case.score > case.bar]


def _add_reverse(cases: list[_Case], model: Nli, label: str) -> None:
    for case, inference in zip(cases, model.infer([case.texts[::-1] for case in cases], label), strict=True):
        case.scores.append(inference.contradiction)
