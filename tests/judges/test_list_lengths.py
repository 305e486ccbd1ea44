import pytest

from aida.judges.entailment import EntailmentTask
from aida.judges.evidence import EvidenceTask
from aida.judges.verification import VerificationTask

ITEMS = [{"id": number, "text": "Baked bread."} for number in range(3)]


@pytest.mark.parametrize(
    "task", [EntailmentTask(ITEMS), EvidenceTask([], ITEMS), VerificationTask([], "2026-01-01", [], ITEMS)]
)
def test_a_verdict_with_one_answer_per_item_is_held_to_that_length(task):
    (field,) = task.schema.model_fields
    assert task.list_lengths() == {field: 3}
