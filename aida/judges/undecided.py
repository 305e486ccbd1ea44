"""What any judge returns for an item that it could not judge."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Undecided:
    """The judge failed on this item. It is no verdict, and the item stays open."""

    reason: str


class OverBudget(Undecided):
    """The item was not asked about, because the calls allowed were spent."""
