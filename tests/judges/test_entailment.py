from aida.judges.choice import Judge
from aida.judges.entailment import Claim, gate
from aida.primitives.changes.person import NOBODY
from aida.primitives.core.options import Options

CASES = [
    ("Wrote a plan for the data platform", "Built the data platform", False),
    ("Was trained by 12 surgeons", "Trained 12 surgeons", False),
    ("Moved the shop from Azure to AWS", "Moved the shop from AWS to Azure", False),
    ("Helped migrate 14 services", "Migrated 14 services", False),
    ("Konzept für ein Außenlager erarbeitet", "Ein Außenlager aufgebaut", False),
    ("Piloted a reading programme with one class", "She trialled a reading programme in a single class", True),
    ("Ausschuss von 6 % auf 4 % gesenkt", "Ausschuss von sechs auf vier Prozent reduziert", True),
]


def test_the_embedded_gate_checks_meaning(tmp_path):
    judge = Judge(tmp_path, Options(judge="embedded"), NOBODY.progress)
    reasons = gate(judge, [Claim(text, [source]) for source, text, _ in CASES])
    assert [reason is None for reason in reasons] == [follows for *_, follows in CASES]
