"""Which template a document takes: the user's for its kind, the user's for all, or aida's own."""

from pathlib import Path

from aida.primitives.core.root import inside

BUILT_IN = Path(__file__).parent / "templates"
USERS_FOLDER = "templates"


def template_for(root: Path, kind: str, ending: str) -> Path:
    own = (root / inside(root, f"{USERS_FOLDER}/{name}.{ending}") for name in (kind, "document"))
    return next((path for path in own if path.is_file()), BUILT_IN / f"document.{ending}")
