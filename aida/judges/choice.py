"""Which judge a run uses."""

from importlib import import_module
from pathlib import Path
from typing import Any, cast

from aida.judges.language_model import Backend, LanguageModel, Setup
from aida.judges.names import OFFLINE, judge_names, remote_names
from aida.primitives.core.errors import AidaError, did_you_mean
from aida.primitives.core.options import Options
from aida.primitives.core.progress import Progress
from aida.primitives.core.settings import Settings, load_settings
from aida.primitives.core.urls import clean_url


class Judge:
    """What a judgment is given. With no `language_model`, it uses its embedded implementation."""

    def __init__(self, root: Path, options: Options, progress: Progress) -> None:
        settings = load_settings(root)
        self.name: str = (options.judge or settings.get("judge", "name") or _default_name()).lower()
        self.progress = progress
        self.language_model: LanguageModel | None = None
        if self.name in remote_names():
            self.language_model = _backend(self.name).connect(_setup(self.name, root, options, settings, progress))
        elif self.name != OFFLINE:
            raise AidaError(f"There is no judge `{self.name}`. {did_you_mean(self.name, judge_names())}")
        elif options.model or options.base_url:
            raise AidaError(f"--model and --base-url are not for the {OFFLINE} judge. Name another with --judge.")

    @property
    def model(self) -> str | None:
        return self.language_model.name if self.language_model else None

    def report(self, judged: int) -> dict[str, Any]:
        spent = dict(self.language_model.usage) if self.language_model else {"calls": 0}
        return {"judge": self.name, "model": self.model, "usage": {"judged": judged, **spent}}

    def close(self) -> None:
        if self.language_model:
            self.language_model.close()


def _backend(name: str) -> Backend:
    return cast(Backend, import_module(f"aida.judges.remote.{name}"))


def _default_name() -> str:
    return next((name for name in remote_names() if _backend(name).is_default()), OFFLINE)


def _setup(name: str, root: Path, options: Options, settings: Settings, progress: Progress) -> Setup:
    # The settings' model and server belong to the settings' judge, not to another that a flag picks.
    is_configured = name == settings.get("judge", "name", name).lower()
    file = settings.file_with("judge", "base_url")
    owner = file and file.data["judge"].get("name")
    owns_server = owner.lower() == name if owner else _backend(name).NEEDS_SERVER
    base_url = options.base_url or (settings.get("judge", "base_url") if owns_server else None)
    if base_url and clean_url(base_url) is None:
        raise AidaError(f"`{base_url}` is not an http or https address. Write --base-url in full.")
    return Setup(
        root,
        progress,
        dry_run=options.dry_run,
        model=options.model or (settings.get("judge", "model") if is_configured else None),
        base_url=base_url,
        concurrency=settings.get("judge", "concurrency"),
        context_tokens=options.context_tokens or (settings.get("judge", "context_tokens") if is_configured else None),
        token_budget=settings.get("judge", "token_budget") if options.token_budget is None else options.token_budget,
    )
