"""The flags of a run. They are stored with it, so that `resume` goes on as it began."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Options:
    yes: bool = False
    """Approve safe changes. Destructive ones always wait for their own answer."""
    dry_run: bool = False
    today: str | None = None
    """YYYY-MM-DD, in place of the real date."""
    judge: str | None = None
    """A value of `--judge`."""
    model: str | None = None
    base_url: str | None = None
    allow_hosts: tuple[str, ...] = ()
    delay: float | None = None
    allow_paths: tuple[str, ...] = ()
    """Folders outside the root that local and git roots may read."""
    context_tokens: int | None = None
    """The context of the judge's language model, which tasks are cut to."""
    token_budget: int | None = None
    """The tokens, in and out, that the judge may use."""

    @property
    def day(self) -> date:
        return date.fromisoformat(self.today) if self.today else date.today()


DEFAULTS = Options()
