"""Offering the new place of a path that an assistant's instructions name."""

from collections.abc import Sequence

from aida.primitives.changes.change import Change, Edit, Splice
from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.link_paths import relative
from aida.primitives.kb.repairs.repair import Repairs

RULES = ("dead-path",)


def mend_paths(base: Base, findings: Sequence[Finding]) -> Repairs:
    """The path is a person's words, so each change waits for its own yes."""
    repairs = Repairs()
    for finding in findings:
        if not finding.other:
            repairs.left.append((finding, "git knows no new place for it"))
            continue
        data, old, new = base.read(finding.file), finding.key, finding.other["file"]
        is_import = data[finding.start - 1] == 0x40 and not finding.file.endswith(".mdc")
        if is_import or old.startswith("../"):
            new = relative(finding.file, new)
        new = "./" * (old.startswith("./") and new[0] != ".") + new + "/" * old.endswith("/")
        splice = Splice(finding.start, finding.start + len(old.encode()), new.encode(errors="surrogateescape"))
        repairs.changes.append(
            Change(f"Name {new} in place of {old}", (Edit(finding.file, data, (splice,)),), overrules=True)
        )
    return repairs
