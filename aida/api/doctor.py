"""What aida finds on this machine and in this root, and what is missing."""

import platform
from typing import Any

from aida import __version__
from aida.api.reports import Diagnosis
from aida.api.workspace import RootPath, open_root
from aida.judges.choice import Judge
from aida.judges.embedded.models import model_status
from aida.primitives.changes.draft import Draft
from aida.primitives.changes.person import NOBODY, Audience
from aida.primitives.changes.undo import all_runs
from aida.primitives.core.cache import cache_folder
from aida.primitives.core.errors import AidaError
from aida.primitives.core.options import DEFAULTS, Options
from aida.primitives.core.settings import user_settings_path
from aida.primitives.kb.opening import Opener
from aida.primitives.knowledge.agent import all_agents
from aida.primitives.knowledge.briefing import read_purpose
from aida.primitives.knowledge.decisions import DecisionLog
from aida.primitives.knowledge.sources_file import SourcesFile


def doctor(root: RootPath, options: Options = DEFAULTS, audience: Audience = NOBODY) -> Diagnosis:
    """Reads only; it downloads nothing and calls no judge."""
    found, problems = open_root(root, audience), list[str]()

    def tried(step: Any, *arguments: Any) -> Any:
        try:
            return step(*arguments)
        except AidaError as error:
            problems.append(str(error))
            return None

    judge = tried(Judge, found, options, audience.progress)
    agents = [agent for agent in all_agents(found) if (found / agent.knowledge("")).is_dir()]
    for agent in agents:
        for reader in (read_purpose, SourcesFile, DecisionLog):
            tried(reader, Draft(found), agent)
    return {
        "version": __version__,
        "python": platform.python_version(),
        "root": str(found),
        "profile": tried(lambda: Opener(found, options.day, cached=False).open(links_only=True).profile.name),
        "judge": judge and judge.name,
        "model": judge and judge.model,
        "models": [{"name": name, "folder": folder and str(folder)} for name, folder in tried(model_status) or []],
        "agents": [agent.name for agent in agents],
        "paused": [record.id for record in tried(all_runs, found) or [] if record.status == "paused"],
        "cache": str(cache_folder()),
        "user_settings": str(user_settings_path()),
        "problems": list(dict.fromkeys(problems)),
    }
