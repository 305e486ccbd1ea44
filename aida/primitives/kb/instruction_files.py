"""Which files hold instructions for an assistant, and how they speak of other files."""

import re

from aida.primitives.language.negation import CONTRAST, NEGATION
from aida.primitives.language.supposition import SUPPOSITION

ASSISTANT_FOLDERS = (".claude", ".cursor", ".github", ".kiro", ".agents", ".clinerules", ".roo", ".windsurf")
RULE_FILES = (".cursorrules", ".windsurfrules", ".clinerules")
_IN_A_FOLDER = re.compile(f"(?:^|/)(?:{'|'.join(map(re.escape, (*ASSISTANT_FOLDERS, *RULE_FILES)))})(?:/|$)")
# Copies of the repository, code, and forms whose links count from the issue that they become.
_NO_INSTRUCTIONS = re.compile(
    r"(?:^|/)(?:\.claude/worktrees|\.github/(?:\w+_template(?:\.md)?|scripts|actions))$", re.IGNORECASE
)
_NAMES = ("CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", "AGENTS.override.md", "GEMINI.md", "copilot-instructions.md")
_STANDING = re.compile(r"(?:^|/)\.(?:\w+/(?:rules[\w-]*|steering|instructions)/|\w+rules(?:/|$))")
_PROCEDURE = re.compile(r"/(?:skills|commands|agents|prompts|workflows|chatmodes)/")
_SENTENCE_START = re.compile(r"[.!?]\s+(?=[A-Z])|\n\s*(?:\n|[-*+|#]|\d+[.)])")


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


def is_procedure(path: str) -> bool:
    """An assistant follows it when asked. Whatever else lies in its folders is a record, such as a plan or a report."""
    return bool(_PROCEDURE.search(path))


def is_instruction(path: str) -> bool:
    return in_assistant_folder(path) or is_standing_instruction(path)


def is_supposed(data: bytes, start: int) -> bool:
    """Whether the sentence gives the path at `start` as an example, as something to make, or as something absent."""
    before = re.sub(r"`[^`\n]*`", "X", data[max(0, start - 400) : start].decode(errors="ignore"))
    lead = _SENTENCE_START.split(before)[-1]
    return any(pattern.search(lead) for pattern in (SUPPOSITION, NEGATION, CONTRAST))
