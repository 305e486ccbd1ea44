"""Which importer a file needs."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from aida.primitives.career.record.json_resume import read_json_resume
from aida.primitives.career.record.merging import Resume
from aida.primitives.core.errors import FileError
from aida.primitives.core.json_file import JsonFile
from aida.primitives.core.text import MIB, decode, read_limited
from aida.primitives.core.yaml_file import YamlFile
from aida.sources.resumes.documents import MAX_DOCUMENT_BYTES, Line, read_lines
from aida.sources.resumes.layout import read_layout
from aida.sources.resumes.linkedin import read_linkedin
from aida.sources.resumes.rendercv import read_rendercv

_FORMS = "JSON Resume, RenderCV YAML, LinkedIn's export, or a PDF, DOCX or Markdown CV"


def read_resume(path: Path, read_document: Callable[[list[Line], str], Resume] = read_layout) -> Resume:
    ending, file = path.suffix.lower(), str(path)
    if path.is_dir() or ending == ".zip":
        return read_linkedin(path)
    if ending in (".pdf", ".docx", ".md", ".markdown", ".txt"):
        return read_document(read_lines(read_limited(path, MAX_DOCUMENT_BYTES), file), file)
    if ending not in (".json", ".yaml", ".yml"):
        remedy = "Give the folder that holds LinkedIn's CSV files." if ending == ".csv" else f"Give {_FORMS}."
        raise FileError(file, None, "aida cannot tell this file's form by its ending", remedy)
    data = read_limited(path, 2 * MIB)
    document = JsonFile(data, file) if ending == ".json" else YamlFile(decode(data, file), file)
    top: Any = (
        {key.lower() if key.istitle() or key.isupper() else key: value for key, value in document.data.items()}
        if isinstance(document.data, dict)
        else {}
    )
    if isinstance(top.get("cv"), dict) and "cv" in document.data:
        return read_rendercv(document if isinstance(document, YamlFile) else YamlFile(document.text, file))
    if "basics" not in top:
        raise FileError(file, 1, "it has neither JSON Resume's `basics` nor RenderCV's `cv`", f"Give {_FORMS}.")
    return read_json_resume(top, file, document.line)
