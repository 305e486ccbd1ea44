"""What any judge returns for an item that it could not judge."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Undecided:
    """The judge failed on this item. It is no verdict, and the item stays open."""

    reason: str


@dataclass(frozen=True)
class OverBudget(Undecided):
    """The item was not asked about, because the calls or tokens allowed were spent."""

    reason: str = "not asked, as the budget is spent; run the command again, or raise the budget"


class BadReply(Undecided):
    """The model answered, but with no verdict that passes its check. A smaller task may do better."""
