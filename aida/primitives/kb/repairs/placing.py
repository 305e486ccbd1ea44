"""Phase three: moving documents to where the layout wants them."""

from collections.abc import Callable, Sequence

from aida.primitives.changes.change import Change
from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.repairs.moving import Mover
from aida.primitives.kb.repairs.repair import Ask, Repairs

RULES = ("misplaced-file", "wrong-area", "bad-name")
_MOST_PREVIEWS = 30


def moving(base: Base, path: str, to: str) -> Change:
    return Mover(base, {path: to}).change(f"Move {path} to {to}")


def mend_places(
    base: Base, findings: Sequence[Finding], place_of: Callable[[str], str], choices: Sequence[str] = ("yes", "no")
) -> Repairs:
    repairs, taken = Repairs(), set(base.notes)
    for path, finding in {finding.file: finding for finding in findings}.items():
        to = place_of(path)
        if to in taken:
            repairs.left.append((finding, "its task or kind is not known" if to == path else f"{to} exists already"))
            continue
        taken.add(to)
        preview = moving(base, path, to) if len(repairs.asks) < _MOST_PREVIEWS else None
        text = f"Move {path} to {to}? Links follow."
        repairs.asks.append(
            Ask(text, list(choices), [path], "move", {"to": to}, group="moves", finding=finding, preview=preview)
        )
    return repairs
