from aida.judges.choice import Judge
from aida.judges.entailment import Claim, gate
from aida.primitives.changes.person import NOBODY
from aida.primitives.core.options import Options

CASES = [
    ("Wrote a plan for the data platform", "Built the data platform", False),
    ("Was trained by 12 surgeons", "Trained 12 surgeons", False),
    ("Moved the shop from Azure to AWS", "Moved the shop from AWS to Azure", False),
    ("Helped migrate 14 services", "Migrated 14 services", False),
    ("Was part of the team that opened the branch", "Opened the branch", False),
    ("Ran the till and contributed to the new rota", "Made the new rota", False),
    ("Ran the till and contributed to the new rota", "Operated the till", True),
    ("Am Aufbau des Onlineshops beteiligt", "Den Onlineshop aufgebaut", False),
    ("Supported 40 users with laptops and printers", "Looked after laptops and printers for 40 users", True),
    ("Konzept für ein Außenlager erarbeitet", "Ein Außenlager aufgebaut", False),
    ("Piloted a reading programme with one class", "She trialled a reading programme in a single class", True),
    ("Ausschuss von 6 % auf 4 % gesenkt", "Ausschuss von sechs auf vier Prozent reduziert", True),
]


def test_the_embedded_gate_checks_meaning(tmp_path):
    judge = Judge(tmp_path, Options(judge="embedded"), NOBODY.progress)
    reasons = gate(judge, [Claim(text, [source]) for source, text, _ in CASES])
    assert [reason is None for reason in reasons] == [follows for *_, follows in CASES]
