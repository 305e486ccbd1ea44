"""The embedded verdict on pairs of claims: rules first, then a small model, and a large one for the few that remain.

Scores are log odds of contradiction. The bars hold only for the pinned models, quantized as `deberta.py` does it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import exp

from aida.judges.embedded.conflicts.changed_values import (
    changed_value,
    differ_in_nothing_else,
    respelled,
    with_value_of,
)
from aida.judges.embedded.conflicts.shortlist import chance_level
from aida.judges.embedded.conflicts.subjects import share_subject, words_subject_differently
from aida.judges.embedded.conflicts.wording import Wording
from aida.judges.embedded.models import NLI_LARGE, NLI_SMALL
from aida.judges.embedded.nli import Nli
from aida.judges.undecided import Undecided
from aida.primitives.core.progress import Progress
from aida.primitives.kb.claims.claim import Pair
from aida.primitives.kb.claims.dating import is_superseded
from aida.primitives.kb.claims.pair_verdict import PairVerdict

_BAR = (2.5, 5.7)
"""For the large model's score: at chance level 0, and at 1."""
_OTHER_WORDS_PENALTY = 0.5
_CHANGED_VALUE_BAR = 3.5
_SAME_MATTER_BAR = 3.0
_SCREEN_BARS = (0.5, 3.0)
"""For the small model's first direction, and for its score over both."""
_AGREEMENT = 2.0
_LEAST_READ_CLOSELY = 100
_MOST_ASYMMETRY = 1.5
_SETTLED_BY_RULE = PairVerdict("contradiction", 0.9999)


@dataclass
class _Case:
    index: int
    one: Wording
    """The longer statement. Models learn with the fuller text as the premise."""
    other: Wording
    scores: list[float] = field(default_factory=list)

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


class EmbeddedContradictionJudge:
    def judge_pairs(self, pairs: Sequence[Pair], progress: Progress) -> list[PairVerdict | Undecided | None]:
        results: list[PairVerdict | Undecided | None] = []
        open_cases = []
        for index, pair in enumerate(pairs):
            one, other = sorted(map(Wording, pair), key=lambda claim: (-len(claim.statement), claim.statement))
            verdict = _by_rule(one, other)
            results.append(verdict or PairVerdict("compatible"))
            if not verdict:
                open_cases.append(_Case(index, one, other))
        for case in _confirmed(_screened(open_cases, Nli(NLI_SMALL, progress)), Nli(NLI_LARGE, progress)):
            certainty = 1 / (1 + exp(-case.score))
            results[case.index] = PairVerdict("contradiction", certainty)
        return results


def _by_rule(one: Wording, other: Wording) -> PairVerdict | None:
    if not share_subject(one, other):
        return PairVerdict("different-context")
    if is_superseded(one.claim, other.claim):
        return PairVerdict("superseded")
    if one.statement == respelled(one, other):
        return PairVerdict("compatible")
    change = changed_value(one, other)
    return _SETTLED_BY_RULE if change and differ_in_nothing_else(one, other, change) else None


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
    cases = [case for case in cases if case.score > min(case.bar - _MOST_ASYMMETRY, _CHANGED_VALUE_BAR)]
    _add_reverse(cases, large, "Judging them the other way round")
    near_misses = [case for case in cases if _CHANGED_VALUE_BAR < case.score <= case.bar]
    return [case for case in cases if case.score > case.bar] + _agreeing_but_for_a_value(near_misses, large)


def _agreeing_but_for_a_value(cases: list[_Case], large: Nli) -> list[_Case]:
    """If one entails the other once the values are made equal, both give the same attribute of the same thing."""
    changed = [(case, change) for case in cases if (change := changed_value(case.one, case.other))]
    texts = [(case.one.statement, with_value_of(case.one, case.other, change)) for case, change in changed]
    inferences = large.infer(texts, "Checking changed values")
    return [case for (case, _), one in zip(changed, inferences, strict=True) if one.entailment > _SAME_MATTER_BAR]


def _add_reverse(cases: list[_Case], model: Nli, label: str) -> None:
    for case, inference in zip(cases, model.infer([case.texts[::-1] for case in cases], label), strict=True):
        case.scores.append(inference.contradiction)
