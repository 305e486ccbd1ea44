"""Independent judgments in one round, so that an assistant is not called once for each."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from aida.judges.language_model import VerdictsNeeded


@contextmanager
def one_round() -> Iterator[Callable[[], AbstractContextManager[None]]]:
    """Gives `step`. A block under `with step():` that needs verdicts is left, and the run pauses after the last for all."""
    needs: list[VerdictsNeeded] = []

    @contextmanager
    def step() -> Iterator[None]:
        try:
            yield
        except VerdictsNeeded as needed:
            needs.append(needed)

    yield step
    if needs:
        raise VerdictsNeeded(needs[0].judge, list({one.key: one for need in needs for one in need.tasks}.values()))
