"""The embedded verdict on pairs of claims: rules first, then a small model, and a large one for the few that remain."""

import math
from collections.abc import Sequence

from aida.judges.contradiction import PairVerdict
from aida.judges.curation import Undecided
from aida.judges.embedded.conflicts.changed_values import changed_value, differ_in_nothing_else, respelled
from aida.judges.embedded.conflicts.subjects import share_subject
from aida.judges.embedded.conflicts.wording import Wording
from aida.judges.embedded.models import NLI_LARGE, NLI_SMALL
from aida.judges.embedded.nli import Nli
from aida.primitives.claims.claim import Pair
from aida.primitives.claims.dating import is_superseded
from aida.primitives.progress import Progress


class EmbeddedContradictionJudge:
    def judge_pairs(self, pairs: Sequence[Pair], progress: Progress) -> list[PairVerdict | Undecided | None]:
        results: list[PairVerdict | Undecided | None] = [PairVerdict("compatible")] * len(pairs)
        waiting = {}
        small, large = Nli(NLI_SMALL, progress), Nli(NLI_LARGE, progress)
        for index, pair in enumerate(pairs):
            one, other = map(Wording, pair)
            change = changed_value(one, other)
            if not share_subject(one, other):
                results[index] = PairVerdict("different-context")
            elif is_superseded(*pair):
                results[index] = PairVerdict("superseded")
            elif change and differ_in_nothing_else(one, other, change):
                results[index] = PairVerdict("contradiction", 0.999)
            else:
                waiting[index] = (one.statement, respelled(one, other))
        for model, least, turn in ((small, 0, 1), (large, 5.8, 1), (large, 5.8, -1)):
            scores = model.infer(
                [(texts[::turn][0], texts[::turn][1]) for texts in waiting.values()], "Comparing claims"
            )
            kept = {index: score for index, score in zip(waiting, scores, strict=True) if score.contradiction > least}
            waiting = {index: waiting[index] for index in kept}
        for index, score in kept.items():
            results[index] = PairVerdict("contradiction", 1 / (1 + math.exp(-score.contradiction)))
        return results
