"""Which files hold instructions for an assistant."""

import re

ASSISTANT_FOLDERS = (".claude", ".cursor", ".github", ".kiro", ".agents", ".clinerules", ".roo", ".windsurf")
RULE_FILES = (".cursorrules", ".windsurfrules", ".clinerules")
_IN_A_FOLDER = re.compile(f"(?:^|/)(?:{'|'.join(map(re.escape, (*ASSISTANT_FOLDERS, *RULE_FILES)))})(?:/|$)")
# Copies of the repository, and forms whose links count from the issue that they become.
_NO_INSTRUCTIONS = re.compile(r"(?:^|/)(?:\.claude/worktrees|\.github/\w+_template(?:\.md)?)$", re.IGNORECASE)
_NAMES = ("CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", "AGENTS.override.md", "GEMINI.md", "copilot-instructions.md")
_STANDING = re.compile(r"(?:^|/)\.(?:\w+/(?:rules[\w-]*|steering|instructions)/|\w+rules(?:/|$))")


def in_assistant_folder(path: str) -> bool:
    """Or a hidden file of rules. Such a note is no part of the base's knowledge."""
    return (path[:1] == "." or "/." in path) and bool(_IN_A_FOLDER.search(path))


def is_passed_over(path: str) -> bool:
    return bool(_NO_INSTRUCTIONS.search(path))


def is_rule_file(path: str) -> bool:
    """Markdown under a name that does not say so."""
    return path.endswith((".mdc", *RULE_FILES)) and in_assistant_folder(path)


def is_standing_instruction(path: str) -> bool:
    """It describes the repository as it is. A skill, a command or a plan also names files that are yet to be made."""
    return path.rpartition("/")[2] in _NAMES or (in_assistant_folder(path) and bool(_STANDING.search(path)))


def is_instruction(path: str) -> bool:
    return in_assistant_folder(path) or is_standing_instruction(path)
