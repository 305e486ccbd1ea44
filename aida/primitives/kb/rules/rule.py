"""A rule keeps its check, its reason and its examples together. Its tests and its reference entry come from them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding

Check = Callable[[Base], Iterable[Finding]]
EXAMPLE_DAY = "2027-01-04"


class Rule(NamedTuple):
    name: str
    category: str
    severity: str
    finds: str
    remedy: str
    check: Check
    failing: dict[str, str]
    """A small base, as of EXAMPLE_DAY. A name that ends with a slash is an empty folder."""
    passing: dict[str, str]
    """The files that differ once it is mended; an empty text removes one."""
    profile: str = "plain"
    """Of the examples."""
    by_default: bool = True
    """Whether it is on where no profile speaks of it."""


def rule(
    name: str,
    category: str,
    severity: str,
    *,
    finds: str,
    remedy: str,
    failing: dict[str, str],
    passing: dict[str, str],
    profile: str = "plain",
    by_default: bool = True,
) -> Callable[[Check], Rule]:
    return lambda check: Rule(name, category, severity, finds, remedy, check, failing, passing, profile, by_default)
