"""What the graphs that work on a knowledge base share: inputs, state, and the base itself."""

from typing import Any, NotRequired, TypedDict, cast

from aida.agents.runtime.state import Context, RunState
from aida.primitives.changes.draft import Draft
from aida.primitives.kb.base import Base
from aida.primitives.kb.opening import Opener
from aida.primitives.kb.repairs.repair import Repairs

Left = list[dict[str, Any]]
"""The findings that were not repaired, each with `why`."""


class KbInputs(TypedDict):
    profile: str | None
    stale_days: NotRequired[int | None]


class PathInputs(KbInputs):
    paths: list[str]


class KbState(RunState, total=False):
    logged: list[str]
    """The ids of the changes that are in the base's log."""


class BaseCache:
    """Opening a base is slow, so it is done again only after the run has changed a file."""

    def __init__(self, context: Context[KbInputs]) -> None:
        self._context = context
        self._opened: tuple[Draft, Opener] | None = None
        self._position: int | None = None
        self.latest: Base | None = None
        """It may be out of date, which its profile is not."""

    def opener(self) -> Opener:
        run, inputs = self._context.run, self._context.inputs
        if self._opened is None or self._opened[0] is not run.files:
            day, named = self._context.options.day, cast(PathInputs, inputs).get("paths", [])
            opener = Opener(run.root, day, inputs["profile"], stale_days=inputs.get("stale_days"), named=named)
            self._opened, self._position = (run.files, opener), None
        return self._opened[1]

    def current(self) -> Base:
        run, opener = self._context.run, self.opener()
        if self.latest is None or self._position != run.trail.position:
            self.latest, self._position = opener.open(run.files), run.trail.position
        return self.latest


def open_base(context: Context[KbInputs]) -> Base:
    """The base with the run's approved changes in it."""
    return context.cached(BaseCache).current()


def latest_base(context: Context[KbInputs]) -> Base:
    """For when only the profile is needed."""
    return context.cached(BaseCache).latest or open_base(context)


def base_opener(context: Context[KbInputs]) -> Opener:
    return context.cached(BaseCache).opener()


def left_by(repairs: Repairs) -> Left:
    return [finding.to_json() | {"why": why} for finding, why in repairs.left]
