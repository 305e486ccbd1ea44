"""Cutting notes into passages. No sentence is left out for its wording or its language."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Any, NamedTuple
from zlib import crc32

from aida.primitives.core.text import digest, shorten
from aida.primitives.kb.base import Base
from aida.primitives.kb.claims.blocks import Block, table_rows, text_blocks
from aida.primitives.kb.claims.sentences import plain, sentence_spans
from aida.primitives.kb.passages.packing import Size
from aida.primitives.kb.passages.passage import Passage, Sentence, terms
from aida.primitives.markdown.links import Span
from aida.primitives.markdown.markup import Markup, scan

_BYTES = (280, 560)
"""The least and the most before a passage ends: about 45 and 90 English words."""
_LONGEST_SENTENCE = 1000
_LONGEST_CONTEXT = 160
_LONGEST_CODE = 400
"""In bytes. A short block shows a command or a setting, which the text may contradict; a long one is a listing."""
_CODE_LINE = re.compile(r"[\r\n][ \t>]*(?!```|~~~)([^\s>][^\r\n]*)")
_PIECE = re.compile(rf"\S.{{0,{_LONGEST_SENTENCE}}}(?=\s|\Z)|\S{{1,{_LONGEST_SENTENCE}}}", re.DOTALL)
_UNSEEN = re.compile(rb"<!--.*?(?:-->|\Z)|<(script|style|svg|pre)\b.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_HTML_BREAK = re.compile(rb"</?(?:tr|p|li|div|dt|summary|h\d)\b[^<>]*>|\n[ \t\r]*\n", re.IGNORECASE)
_CELL_END = re.compile(r"</t[dh]>", re.IGNORECASE)
_FIELD = re.compile(rb"(?<![^\r\n])[^\s#-][^\r\n]*(?:(?:\r\n?|\n)[ \t-][^\r\n]*)*")
_ONLY_ADDRESSES = re.compile(r"[\w-]+:(?:[\s-]+[\"']?(?:https?:)?/\S*)*")
_FRONTMATTER = ("(frontmatter)",)
_OVERHEAD = 8
"""Bytes that a prompt spends on a line's number and its quotes."""


class Corpus(NamedTuple):
    """The passages of a base in the order of its notes, with what an index and a packer need of each."""

    passages: list[Passage]
    terms: list[bytes]
    sizes: list[Size]


class _Paragraph(NamedTuple):
    headings: tuple[str, ...]
    lead: str
    sentences: list[Sentence]


def searched_notes(base: Base) -> list[str]:
    """An index or a README counts, since in a handbook it is a page like any other."""
    return sorted(
        path
        for path, note in base.notes.items()
        if note.lines
        and base.in_scope(path)
        and not (base.is_template(path) or base.is_log(path) or base.is_archived(path))
    )


def corpus_of(base: Base) -> Corpus:
    corpus, seen = Corpus([], [], []), set[str]()
    for path, pieces in base.store.derive("passages", searched_notes(base), _cut, lambda error: []).items():
        fields = {"title": base.title(path), "date": base.field(path, "date"), "status": base.field(path, "status")}
        note = {name: shorten(value, _LONGEST_CONTEXT) for name, value in fields.items() if value}
        header, title_terms = json.dumps([path, note], ensure_ascii=False), terms(note.get("title", ""))
        for content, headings, lead, sentences, own_terms, size in pieces:
            if (key := digest(header + content, 16)) not in seen:
                seen.add(key)
                corpus.passages.append(Passage(key, path, note, headings, lead, [*map(Sentence._make, sentences)]))
                corpus.terms.append(own_terms + title_terms)
                corpus.sizes.append(Size(size, path, len(header.encode(errors="replace")) + 4 * _OVERHEAD))
    return corpus


def sentences_in(data: bytes) -> list[Sentence]:
    return [sentence for paragraph in _paragraphs(data) for sentence in paragraph.sentences]


def _cut(data: bytes) -> list[tuple[Any, ...]]:
    """Plain values, for the cache."""
    pieces = []
    for headings, lead, sentences in _passages(data):
        shown = [*headings, lead, *(sentence.text for sentence in sentences)]
        text = "\n".join(shown)
        size = len(text.encode()) + _OVERHEAD * (3 + sum(sentence.gap is None for sentence in sentences))
        size += text.count('"') + text.count("\\") + 5 * (text.count("<") + text.count(">"))
        own_terms = terms(" ".join(shown[max(0, len(headings) - 1) :]))
        pieces.append((digest(text, 16), headings, lead, [*map(tuple, sentences)], own_terms, size))
    return pieces


def _passages(data: bytes) -> Iterator[_Paragraph]:
    """Where one ends depends on the text there, so that an edit moves only the ends next to it."""
    passage, size = _Paragraph((), "", []), 0
    for paragraph in _paragraphs(data):
        for sentence in paragraph.sentences:
            is_end = sentence.gap is None and size >= _BYTES[0] and crc32(sentence.text.encode()) % 4
            if not size or is_end or size >= _BYTES[1] or paragraph.headings != passage.headings:
                if size:
                    yield passage
                passage, size = paragraph._replace(sentences=[]), 0
            passage.sentences.append(sentence)
            size += len(sentence.text.encode())
    if size:
        yield passage


def _paragraphs(data: bytes) -> Iterator[_Paragraph]:
    try:
        markup = scan(data)
    except UnicodeDecodeError:  # `bad-frontmatter` reports it
        return
    line_ends = [found.end() for found in re.finditer(rb"\r\n?|\n", data)]

    def sentences(span: Span, *, split: bool) -> list[Sentence]:
        source, line = data[span[0] : span[1]].decode(), bisect_right(line_ends, span[0]) + 1
        return list(_sentences(source, line, split=split))

    for field in _FIELD.finditer(data, *markup.frontmatter or (0, 0)):
        if not _ONLY_ADDRESSES.fullmatch(field[0].decode().strip()):
            yield _Paragraph(_FRONTMATTER, "", sentences(field.span(), split=False))
    for block in text_blocks(data, markup, raw=True):
        headings = tuple(shorten(heading, _LONGEST_CONTEXT) for heading in block.headings)
        if block.is_code:
            if block.end - block.start <= _LONGEST_CODE:
                source = data[block.start : block.end].decode()
                yield _Paragraph(headings, "", list(_code_lines(source, bisect_right(line_ends, block.start) + 1)))
            continue
        rows = table_rows(data, block)
        for span in _visible(data, markup, block._replace(end=rows[0][0]) if rows else block):
            is_row = bool(re.search(rb"</t[dh]>", data[span[0] : span[1]]))
            yield _Paragraph(headings, shorten(block.lead, _LONGEST_CONTEXT), sentences(span, split=not is_row))
        header = ""
        for row in rows:
            yield _Paragraph(headings, header, cells := sentences(row, split=False))
            header = header or shorten(" ".join(one.text for one in cells), 2 * _LONGEST_CONTEXT)


def _visible(data: bytes, markup: Markup, block: Block) -> Iterator[Span]:
    """The block's parts between comments, and between the paragraphs and rows of its HTML."""
    cuts = [span for span in markup.comments if block.start <= span[0] < block.end]
    if data.startswith(b"<", block.start):
        cuts += [found.span() for found in _UNSEEN.finditer(data, block.start, block.end)]
    cuts += [found.span() for found in _HTML_BREAK.finditer(data, block.start, block.end)]
    at = block.start
    for start, end in [*sorted(cuts), (block.end, block.end)]:
        if start > at:
            yield at, start
        at = max(at, end)


def _code_lines(source: str, line: int) -> Iterator[Sentence]:
    """Each stands for a sentence, marked as code."""
    last_end = None
    for found in _CODE_LINE.finditer(source):
        written = found[1].rstrip()
        if any(map(str.isalnum, written)):
            number = line + len(re.findall(r"\r\n?|\n", source[: found.start(1)]))
            gap = None if last_end is None else source[last_end : found.start(1)]
            yield Sentence(number, written, f"`{' '.join(written.split())}`", gap)
            last_end = found.start(1) + len(written)


def _sentences(source: str, line: int, *, split: bool) -> Iterator[Sentence]:
    passed, last_end = 0, None
    for whole in sentence_spans(source) if split else [(0, len(source))]:
        for piece in _PIECE.finditer(source, *whole):
            written = piece[0].rstrip()
            line += len(re.findall(r"\r\n?|\n", source[passed : piece.start()]))
            passed = piece.start()
            text = plain(_CELL_END.sub(" | ", written))
            if any(map(str.isalnum, text)):
                yield Sentence(line, written, text, None if last_end is None else source[last_end:passed])
                last_end = passed + len(written)
