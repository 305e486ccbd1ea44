"""Links by the repository's own web address, as a README has them so that they also work on a package's page."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from aida.primitives.kb.base import Base
from aida.primitives.kb.git_history import repository_top

_REMOTE = re.compile(r"git(?:hub|lab)\.com[:/][\w.-]+/([\w.-]+?)(?:\.git)?/?\s*$", re.MULTILINE)


def linked_by_address(base: Base) -> Iterator[tuple[str, str]]:
    """Each note, and a note that it links to in this way. With no known remote, the path alone decides."""
    top = repository_top(base.root) or base.root
    config = top / ".git/config"
    names = {name.lower() for name in _REMOTE.findall(config.read_text(errors="replace") if config.is_file() else "")}
    prefix = "".join(f"{part}/" for part in base.root.relative_to(top).parts)
    for source, note in base.notes.items():
        for address in note.addresses:
            repository, _, path = unquote(address).split("/", 2) if address.count("/") > 1 else ("", "", "")
            is_own = (not names or repository.lower() in names) and path.startswith(prefix)
            if is_own and (target := path.removeprefix(prefix)) in base.notes and target != source:
                yield source, target
