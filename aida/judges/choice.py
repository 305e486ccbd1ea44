"""Which judge a run uses. Back ends are imported only once they are asked something."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from aida.judges.curation import CurationJudge
from aida.primitives.core.errors import AidaError, did_you_mean
from aida.primitives.core.options import Options
from aida.primitives.core.progress import Progress
from aida.primitives.core.settings import load_settings
from aida.primitives.core.urls import clean_url

if TYPE_CHECKING:
    from aida.judges.contradiction import ContradictionJudge
    from aida.judges.interview import InterviewJudge
    from aida.judges.remote.model import LanguageModel
    from aida.judges.writing import WritingJudge

JUDGES = ("claude", "embedded", "openai")
DEFAULT_CLAUDE_MODEL = "claude-sonnet-5-6"


class Judge:
    def __init__(self, root: Path, options: Options, progress: Progress) -> None:
        settings = load_settings(root)
        usual = settings.get("judge", "name") or ("claude" if os.environ.get("ANTHROPIC_API_KEY") else "embedded")
        self.name: str = (options.judge or usual).lower()
        # The settings' model and server belong to the settings' judge, not to another that a flag picks.
        configured = self.name == settings.get("judge", "name", self.name).lower()
        self.model: str | None = options.model or (settings.get("judge", "model") if configured else None)
        names_server = settings.file_with("judge", "base_url")
        owns_server = names_server and names_server.data["judge"].get("name", "openai").lower() == self.name
        self._base_url: str | None = options.base_url or (settings.get("judge", "base_url") if owns_server else None)
        self._concurrency: int = settings.get("judge", "concurrency", 4 if self.name == "claude" else 2)
        self._progress = progress
        self._language_model: LanguageModel | None = None
        if self.name not in JUDGES:
            raise AidaError(f"There is no judge `{self.name}`. {did_you_mean(self.name, JUDGES)}")
        if self.name == "embedded" and (options.model or options.base_url):
            raise AidaError(
                "--model and --base-url are not for the embedded judge. Add --judge openai or --judge claude."
            )
        self.model = {"claude": self.model or DEFAULT_CLAUDE_MODEL, "openai": self.model}.get(self.name)
        self._check_ready()

    @property
    def is_remote(self) -> bool:
        return self.name != "embedded"

    def curator(self) -> CurationJudge:
        if self.is_remote:
            from aida.judges.remote.curator import RemoteCurator

            return RemoteCurator(self.language_model())
        from aida.judges.embedded.curator import EmbeddedCurator

        return EmbeddedCurator(self._progress)

    def contradictions(self, max_calls: int) -> "ContradictionJudge":
        if self.is_remote:
            from aida.judges.remote.contradictions import RemoteContradictionJudge

            identity = f"{self.name} {self.model} {self._base_url or os.environ.get('ANTHROPIC_BASE_URL')}"
            return RemoteContradictionJudge(self.language_model(), identity, max_calls)
        from aida.judges.embedded.conflicts.judge import EmbeddedContradictionJudge

        return EmbeddedContradictionJudge()

    def interviewer(self) -> "InterviewJudge":
        from aida.judges.interview import RuleInterviewer

        if not self.is_remote:
            return RuleInterviewer()
        from aida.judges.remote.interviewer import RemoteInterviewer

        return RemoteInterviewer(self.language_model())

    def writer(self) -> "WritingJudge":
        from aida.judges.writing import OwnWords

        if not self.is_remote:
            return OwnWords()
        from aida.judges.remote.writer import RemoteWriter

        return RemoteWriter(self.language_model())

    def language_model(self) -> "LanguageModel":
        if self._language_model is None and self.name == "claude":
            from aida.judges.remote.claude import Claude

            self._language_model = Claude(self.model or "", self._base_url, self._concurrency)
        elif self._language_model is None:
            from aida.judges.remote.openai import OpenAiCompatible

            self._language_model = OpenAiCompatible(self.model or "", self._base_url or "", self._concurrency)
        return self._language_model

    def report(self, judged: int) -> dict[str, Any]:
        spent = dict(self._language_model.usage) if self._language_model else {"calls": 0}
        return {"judge": self.name, "model": self.model, "usage": {"judged": judged, **spent}}

    def close(self) -> None:
        if self._language_model:
            self._language_model.close()

    def _check_ready(self) -> None:
        if self.name == "claude" and not (
            os.environ.get("ANTHROPIC_API_KEY") or os.environ.get("ANTHROPIC_AUTH_TOKEN")
        ):
            raise AidaError("The Claude judge needs a key. Set ANTHROPIC_API_KEY, or use --judge embedded.")
        if self.name == "openai" and not (self._base_url and self.model):
            raise AidaError(
                "The openai judge needs a server and a model: --base-url http://localhost:11434/v1 --model NAME"
            )
        if self._base_url and clean_url(self._base_url) is None:
            raise AidaError(f"`{self._base_url}` is not an http or https address. Write --base-url in full.")
