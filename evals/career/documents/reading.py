"""Reading finished documents back, and checking them against the record's files without aida's writing code."""

import re
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

import docx
import pypdf
from docx.table import Table
from ruamel.yaml import YAML

from aida.primitives.career.writing.phrases import phrase

_WORD = re.compile(r"[^\W_]+[+#]*")
# Fields whose text a document recasts: a date, a share, a day of the week.
_RECAST = ("start", "end", "date", "shares", "schedule")


def words(text: str) -> list[str]:
    return _WORD.findall(text)


def text_of(path: Path) -> str:
    if path.suffix == ".pdf":
        return "\n".join(page.extract_text() for page in pypdf.PdfReader(path).pages)
    if path.suffix == ".md":
        return re.sub(r"\\(?=\W|_)", "", path.read_text(encoding="utf-8"))
    return "\n".join(
        " ".join(cell.text for row in part.rows for cell in row.cells) if isinstance(part, Table) else part.text
        for part in docx.Document(str(path)).iter_inner_content()
    )


def words_in_order(expected: str, found: str) -> int:
    blocks = SequenceMatcher(None, words(expected), words(found), autojunk=False).get_matching_blocks()
    return sum(block.size for block in blocks)


def stored(root: Path, source: dict[str, str]) -> Any:
    value = YAML(typ="safe").load(root / source["entity"])
    for step in re.findall(r"[^.\[\]]+", source["field"]):
        value = value[int(step) if isinstance(value, list) else step]
    return value


def is_borne_out(root: Path, source: dict[str, str], text: str) -> bool:
    """The traced text is in the document, and the field holds its numbers and most of its words."""
    value = str(stored(root, source))
    if source["text"].casefold() not in text.casefold():
        return False
    if source["field"] in _RECAST:
        return source["field"] == "schedule" or all(number in value for number in re.findall(r"\d+", source["text"]))
    said, held = words(source["text"].casefold()), {word[:4] for word in words(value.casefold())}
    # The third person changes pronouns and endings.
    kept = [word for word in said if word[:4] in held]
    return 2 * len(kept) >= len(said) and all(word in kept for word in said if word.isdigit())


def untraced_lines(markdown: str, trace: list[dict[str, str]]) -> tuple[list[str], int]:
    """Of a CV's lines below its section headings, or an intro's sentences: those with no source, and how many in all."""
    lines = [one for one in markdown.splitlines() if words(one) and not one.startswith("## ")]
    lines = [one for one in lines if one not in (phrase("intro", "en"), phrase("intro", "de"))]
    sentences = [one for text in lines for one in re.split(r"(?<=[a-z%]{3}\.) (?=[A-Z])", text)]
    sources = [one["text"].casefold().rstrip(".") for one in trace]

    def has_source(sentence: str) -> bool:
        said = sentence.casefold().strip("-. ")
        return any(source in said or said in source for source in sources)

    return [one for one in sentences if not has_source(one)], len(sentences)


def names_and_numbers(text: str) -> set[str]:
    """Numbers, and words with a capital that open no sentence, line or cell."""
    inside = re.findall(r"(?<=[\w,] )[^\W\d_][^\W_]*[+#]*", text)
    return {word.casefold() for word in inside if word != word.lower()} | set(re.findall(r"\d+", text))
