"""How long work tells a front end what it is doing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

Advance = Callable[[int], None]


class Progress:
    """Says nothing; a front end overrides what it wants to show."""

    def notice(self, text: str) -> None:
        """Something that the person should know, beside the result."""

    def stop_if_cancelled(self) -> None:
        """Called before a run writes. A front end whose caller has given up raises here."""

    @contextmanager
    def task(self, label: str, total: int | None = None) -> Iterator[Advance]:
        yield lambda steps: None
