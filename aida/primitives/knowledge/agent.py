"""Where agents and skills are, and which of their files are notes."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from aida.primitives.core.errors import AidaError, did_you_mean
from aida.primitives.core.file_names import NOT_NOTES as NOT_NOTES
from aida.primitives.core.file_names import is_file_name
from aida.primitives.core.file_names import note_name as note_name

_MANIFEST = ".claude-plugin/plugin.json"
_DEEPEST = 4
_NAME = re.compile(r"""\A---\s*\n(?:(?!---).*\n)*?name[ \t]*:[ \t]*["']?([^\s"']+)""", re.IGNORECASE)


@dataclass(frozen=True)
class Agent:
    name: str
    folder: str
    definition: str
    """The agent's own Markdown file, or a skill's SKILL.md."""
    plugin: str | None = None
    """The folder of the plugin that it belongs to; empty when the root is that plugin."""

    @property
    def is_skill(self) -> bool:
        return self.definition.endswith("/SKILL.md")

    @property
    def is_loaded(self) -> bool:
        """Whether Claude Code looks where it is."""
        return self.plugin is not None or self.definition.startswith(".claude/")

    def knowledge(self, name: str) -> str:
        return f"{self.folder}/knowledge/{name}"

    def note_names(self, root: Path) -> list[str]:
        paths = (root / self.knowledge("")).glob("*.[mM][dD]")
        return sorted(p.name for p in paths if p.name.lower() not in NOT_NOTES and p.name[0] != "." and p.is_file())


def all_agents(root: Path) -> list[Agent]:
    """Of two with one name, the later is named by its folder."""
    own = "" if (root / _MANIFEST).is_file() else None
    found = [*_agents_in(root, "agents", own), *_agents_in(root, ".claude/agents", None)]
    found += [*_skills_in(root, "skills", own), *_skills_in(root, ".claude/skills", None)]
    for manifest in sorted(path for above in ("", "*/", "*/*/") for path in root.glob(above + _MANIFEST)):
        plugin = manifest.relative_to(root).as_posix().removesuffix(_MANIFEST)
        if "node_modules/" not in plugin:
            for key, finder in (("agents", _agents_in), ("skills", _skills_in)):
                found += [one for home in _homes(manifest, key) for one in finder(root, plugin + home, plugin)]
    by_name: dict[str, Agent] = {}
    for agent in {agent.folder: agent for agent in found}.values():
        name = agent.folder if agent.name in by_name else agent.name
        by_name[name] = replace(agent, name=name)
    return list(by_name.values())


def find_agent(root: Path, name: str) -> Agent:
    if agent := known_agent(root, name):
        return agent
    names = [agent.name for agent in all_agents(root)]
    known = f"Known agents: {', '.join(names)}." if names else "There are none yet."
    guess = hint + " " if names and (hint := did_you_mean(name, names)).startswith("Did") else ""
    raise AidaError(
        f"There is no agent `{name}` in {root}. {guess}{known} "
        f'To make it: aida knowledge init {name} --description "…" --url URL'
    )


def known_agent(root: Path, name: str) -> Agent | None:
    """By its file's name, its path, or the `name` in its frontmatter."""
    agents, folded = all_agents(root), name.casefold()
    matches = (
        [one for one in agents if one.name == name]
        or [one for one in agents if one.name.casefold() == folded]
        or [one for one in agents if name.removeprefix("./").rstrip("/") in (one.folder, one.definition)]
        or [one for one in agents if _declared_name(root / one.definition).casefold() == folded]
    )
    return matches[0] if matches else None


def new_agent(root: Path, name: str, *, skill: bool = False) -> Agent:
    """In a plugin's own folders, or in `.claude/` for a project that uses Claude Code; else where AIDA Core has it."""
    if not is_file_name(name) or " " in name:
        raise AidaError(f"`{name}` cannot name an agent. Use letters, digits and hyphens, such as backup-expert.")
    plugin = "" if (root / _MANIFEST).is_file() else None
    if skill:
        folder = f"{'.claude/' * (plugin is None)}skills/{name}"
        return Agent(name, folder, f"{folder}/SKILL.md", plugin)
    uses_claude = (root / ".claude").is_dir() or (root / "CLAUDE.md").is_file()
    keeps_to_core = any(root.glob("agents/*/knowledge")) and not (root / ".claude/agents").is_dir()
    if plugin is None and uses_claude and not keeps_to_core:
        return Agent(name, f".claude/agents/{name}", f".claude/agents/{name}.md")
    return Agent(name, f"agents/{name}", f"agents/{name}/{name}.md", plugin)


def _agents_in(root: Path, home: str, plugin: str | None, depth: int = 0) -> Iterator[Agent]:
    """An agent is NAME/NAME.md, or NAME.md beside the folder that aida gives it."""
    if home.endswith(".md") and (root / home).is_file():
        yield Agent(Path(home).stem, home[:-3], home, plugin)
    names = sorted({entry.name.removesuffix(".md") for entry in (root / home).glob("[!.]*")})
    for name in (name for name in names if not depth or name not in ("knowledge", "node_modules")):
        own, flat = f"{home}/{name}/{name}.md", f"{home}/{name}.md"
        definition = flat if (root / flat).is_file() and not (root / own).is_file() else own
        # Below the top, only frontmatter tells an agent from a page that one refers to.
        is_defined = bool(_declared_name(root / definition)) if depth else (root / definition).is_file()
        if (is_defined and name.lower() != "readme") or (not depth and (root / home / name / "knowledge").is_dir()):
            yield Agent(name, f"{home}/{name}", definition, plugin)
        if depth < _DEEPEST and (root / home / name).is_dir():
            inner = _agents_in(root, f"{home}/{name}", plugin, depth + 1)
            yield from (agent for agent in inner if agent.definition != own)


def _skills_in(root: Path, home: str, plugin: str | None) -> Iterator[Agent]:
    for file in sorted([*(root / home).glob("SKILL.md"), *(root / home).glob("[!.]*/SKILL.md")]):
        folder = file.parent.relative_to(root).as_posix()
        yield Agent(file.parent.name, folder, f"{folder}/SKILL.md", plugin)


def _homes(manifest: Path, key: str) -> list[str]:
    """A plugin's usual folder, and those that its manifest adds."""
    try:
        named = json.loads(manifest.read_bytes()).get(key)
    except (OSError, ValueError, AttributeError):  # Claude Code reports a broken manifest
        named = None
    paths = [Path(one) for one in (named if isinstance(named, list) else [named]) if isinstance(one, str)]
    return [
        key,
        *(path.as_posix() for path in paths if path.parts and not path.is_absolute() and ".." not in path.parts),
    ]


def _declared_name(path: Path) -> str:
    if not path.is_file():
        return ""
    with path.open(encoding="utf-8-sig", errors="replace") as stream:
        return found[1] if (found := _NAME.match(stream.read(16_000))) else ""
