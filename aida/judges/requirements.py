"""The judgment of what an advert without a list asks for. Code checks that each requirement stands in the advert."""

from dataclasses import dataclass

from aida.judges.choice import Judge
from aida.judges.citing import not_in_advert, refuse
from aida.judges.task import Schema, Task
from aida.judges.undecided import Undecided


class Demands(Schema):
    reasoning: str
    requirements: list[str]


@dataclass(frozen=True)
class RequirementsTask(Task[Demands]):
    kind = "requirements"
    template = "requirements"
    schema = Demands

    advert: str

    def check(self, verdict: Demands) -> None:
        refuse(not_in_advert(verdict.requirements, self.advert))

    def reply_tokens(self) -> int:
        return 1500


def read_requirements(judge: Judge, advert: str) -> list[str] | Undecided | None:
    """None without a language model."""
    if (model := judge.language_model) is None:
        return None
    (reply,) = model.ask([RequirementsTask(advert)])
    return reply if isinstance(reply, Undecided) else reply.requirements
