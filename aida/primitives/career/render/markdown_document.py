"""A document as Markdown."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from jinja2 import StrictUndefined, TemplateError
from jinja2.sandbox import SandboxedEnvironment

from aida.primitives.career.render.template_choice import template_for
from aida.primitives.career.writing.document import Document
from aida.primitives.core.errors import FileError
from aida.primitives.core.text import MIB, decode, read_limited
from aida.primitives.markdown.escaping import as_line


def to_markdown(document: Document, root: Path) -> bytes:
    template = template_for(root, document.kind, "md.j2")
    # A workspace may come from a stranger, so its template runs in a sandbox.
    environment = SandboxedEnvironment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    try:
        text = environment.from_string(decode(read_limited(template, MIB), str(template))).render(
            _escaped(replace(document, look=replace(document.look, photo=None)).to_data())
        )
    except (TemplateError, TypeError, ValueError, ArithmeticError, RecursionError) as error:
        raise FileError(
            str(template), getattr(error, "lineno", None), f"the template fails ({error})", "Mend it, or remove it."
        ) from None
    return (re.sub(r"\n{3,}", "\n\n", text).strip() + "\n").encode(errors="replace")


def _escaped(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _escaped(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_escaped(item) for item in value]
    # Only a bullet has further lines, which are its sub-points.
    return "\n  - ".join(map(as_line, value.split("\n"))) if isinstance(value, str) else value
