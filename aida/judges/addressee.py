"""The judgment of whom an advert asks applicants to write to. Code checks that each value stands in the advert."""

from dataclasses import dataclass
from typing import Literal

from aida.judges.choice import Judge
from aida.judges.citing import not_in_advert, refuse
from aida.judges.task import Schema, Task
from aida.judges.undecided import Undecided
from aida.primitives.career.writing.letterhead import Addressee
from aida.primitives.core.text import one_line


class Reading(Schema):
    reasoning: str
    position: str
    organization: str
    contact: str
    addressed_as: Literal["woman", "man", "unstated"]
    address: list[str]
    reference: str


@dataclass(frozen=True)
class AddresseeTask(Task[Reading]):
    kind = "addressee"
    template = "addressee"
    schema = Reading

    advert: str

    def check(self, verdict: Reading) -> None:
        values = (verdict.position, verdict.organization, verdict.contact, verdict.reference, *verdict.address)
        refuse(not_in_advert(values, self.advert))


def read_addressee(judge: Judge, advert: str) -> Addressee | Undecided | None:
    """None without a language model."""
    if (model := judge.language_model) is None:
        return None
    (reply,) = model.ask([AddresseeTask(advert)])
    if isinstance(reply, Undecided):
        return reply
    organization, contact, reference = map(one_line, (reply.organization, reply.contact, reply.reference))
    pronoun = {"woman": "she", "man": "he"}.get(reply.addressed_as, "")
    return Addressee(
        organization, contact, pronoun, tuple(map(one_line, reply.address)), reference, one_line(reply.position)
    )
