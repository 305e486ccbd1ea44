"""Putting aida's skills where an assistant finds them."""

import os
from importlib.resources import files

from aida.api.workspace import RootPath, open_root, output_path
from aida.primitives.changes.outcome import Outcome
from aida.primitives.changes.outputs import Outputs
from aida.primitives.changes.person import NOBODY, Audience
from aida.primitives.changes.run import Run
from aida.primitives.core.errors import AidaError
from aida.primitives.core.options import DEFAULTS, Options
from aida.primitives.core.text import digest

_SEAL = "\n<!-- Written by aida, which updates this file until you edit it: "


def install(
    root: RootPath, to: str | os.PathLike[str] | None = None, options: Options = DEFAULTS, audience: Audience = NOBODY
) -> Outcome:
    """Write or update the skills in `to`, by default .claude/skills in the root. One that was edited is `kept`."""
    with Run(open_root(root, audience), "skills install", dry_run=options.dry_run, progress=audience.progress) as run:
        outputs = Outputs(run, output_path(to, run.root) if to else run.root / ".claude/skills")
        if outputs.folder.is_file():
            raise AidaError(f"{outputs.folder} is a file. Give --to a folder, such as .agents/skills.")
        wanted, receipts, kept = {}, {}, []
        for file, text in _shipped().items():
            present = outputs.read(file)
            if present and not _is_untouched(present):
                kept.append(outputs.name(file))
            else:
                wanted[file], receipts[file] = _sealed(text).encode(), digest(present or b"")
        for change in outputs.writing(wanted, "Install the skills", receipts):
            run.apply_safe(change)
        outputs.write_outside()
        run.commit()
        return Outcome.of(run, {"skills": [*map(outputs.name, wanted)], "kept": kept}, failed=bool(kept))


def _shipped() -> dict[str, str]:
    found = {f"{folder.name}/SKILL.md": folder / "SKILL.md" for folder in files("aida.skills").iterdir()}
    return {name: file.read_text(encoding="utf-8") for name, file in sorted(found.items()) if file.is_file()}


def _sealed(text: str) -> str:
    return f"{text}{_SEAL}{digest(text, 16)} -->\n"


def _is_untouched(data: bytes) -> bool:
    """Git or an editor may have changed the line ends, or added a BOM."""
    text = data.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
    return text.rstrip() == _sealed(text.rpartition(_SEAL)[0]).rstrip()
