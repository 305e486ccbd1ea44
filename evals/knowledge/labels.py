"""The agents of agents.toml, and samples of a manual's pages that are on and off their topics."""

import random
import tomllib
from dataclasses import dataclass
from pathlib import Path

_MOST_ON_TOPIC = 30
_LABELS = tomllib.loads(Path(__file__).with_name("agents.toml").read_text("utf-8"))


@dataclass(frozen=True)
class Agent:
    name: str
    manual: str
    chapters: list[str]
    description: str
    tuning: bool = False


AGENTS = [Agent(**entry) for entry in _LABELS["agents"]]


def sample(agent: Agent, chapters: dict[str, set[str]], off_per_on: int) -> tuple[list[str], list[str]]:
    """Paths on topic and off topic; the same ones on every run."""
    labelled = [path for path, above in chapters.items() if above.isdisjoint(_LABELS["unlabelled"][agent.manual])]
    on = [path for path in labelled if not chapters[path].isdisjoint(agent.chapters)]
    off = [path for path in labelled if chapters[path].isdisjoint(agent.chapters)]
    dice = random.Random(agent.name)
    on = dice.sample(on, min(len(on), _MOST_ON_TOPIC, len(off) // off_per_on))
    return on, dice.sample(off, len(on) * off_per_on)
