"""An agent's folder, and which of its files are notes."""

from dataclasses import dataclass
from pathlib import Path

from aida.primitives.core.errors import AidaError, did_you_mean
from aida.primitives.core.file_names import NOT_NOTES as NOT_NOTES
from aida.primitives.core.file_names import is_file_name
from aida.primitives.core.file_names import note_name as note_name

HOMES = ("agents", ".claude/agents")


@dataclass(frozen=True)
class Agent:
    name: str
    folder: str
    definition: str
    """The agent's own Markdown file."""

    def knowledge(self, name: str) -> str:
        return f"{self.folder}/knowledge/{name}"

    def note_names(self, root: Path) -> list[str]:
        paths = (root / self.knowledge("")).glob("*.[mM][dD]")
        return sorted(p.name for p in paths if p.name.lower() not in NOT_NOTES and p.name[0] != "." and p.is_file())


def all_agents(root: Path) -> list[Agent]:
    found: dict[str, Agent] = {}
    for home in HOMES:
        for entry in sorted((root / home).glob("[!.]*")):
            name = entry.name.removesuffix(".md")
            own, flat = f"{home}/{name}/{name}.md", f"{home}/{name}.md"
            # Claude Code also keeps an agent as one file, with no folder of its own.
            is_flat = (root / flat).is_file() and not (root / own).is_file() and name.lower() != "readme"
            if is_flat or (root / own).is_file() or (entry / "knowledge").is_dir():
                found.setdefault(name, Agent(name, f"{home}/{name}", flat if is_flat else own))
    return list(found.values())


def find_agent(root: Path, name: str) -> Agent:
    agents = all_agents(root)
    matches = [a for a in agents if a.name == name] or [a for a in agents if a.name.casefold() == name.casefold()]
    if matches:
        return matches[0]
    names = [agent.name for agent in agents]
    known = f"Known agents: {', '.join(names)}." if names else "There are none yet."
    guess = hint + " " if names and (hint := did_you_mean(name, names)).startswith("Did") else ""
    raise AidaError(
        f"There is no agent `{name}` in {root}. {guess}{known} "
        f'To make it: aida knowledge init {name} --description "…" --url URL'
    )


def new_agent(name: str) -> Agent:
    if not is_file_name(name) or " " in name:
        raise AidaError(f"`{name}` cannot name an agent. Use letters, digits and hyphens, such as backup-expert.")
    return Agent(name, f"{HOMES[0]}/{name}", f"{HOMES[0]}/{name}/{name}.md")
