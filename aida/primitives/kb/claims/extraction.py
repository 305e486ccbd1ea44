"""The claims of a note: its sentences, labelled lines, table cells and frontmatter fields."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from aida.primitives.kb.base import Base
from aida.primitives.kb.claims.blocks import Block, table_rows, text_blocks
from aida.primitives.kb.claims.claim import Claim
from aida.primitives.kb.claims.dating import date_in_name, stated_date
from aida.primitives.kb.claims.sentences import plain, sentence_spans
from aida.primitives.kb.resolver import stem_of
from aida.primitives.markdown.fields import PLACEHOLDER
from aida.primitives.markdown.links import Span
from aida.primitives.markdown.markup import scan, within
from aida.primitives.markdown.tables import cells_of

# These describe the note, not its subject.
_METADATA = frozenset(
    """
    alias aliases archived author categories category class confidence created cssclass cssclasses date description
    domain draft file health hemisphere id image keywords kind lang last layout link links modified name node_type
    order parent permalink priority publish published related relationship reviewed see slug source sources status
    summary synced tag tags title topics type uid updated url valid_until verified weight attendees present
    """.split()
)
_ASIDES = frozenset("note tip warning caution important example hint info nb update decision result answer".split())
_KEY_COLUMNS = frozenset(["", *"attribute fact field item key property what detail".split()])
_VALUE_COLUMNS = frozenset(["", *"value values detail details answer".split()])
_LABEL = re.compile(r"([^\W\d][\w /-]{0,40}?)::? +(\S.*)")
_FIELD_LINE = re.compile(rb"(?<![^\r\n])([A-Za-z][\w -]*):[ \t]+[^\s|>][^\r\n]*")
_NO_ASSERTION = re.compile(r"\[[ xX/-]\] |.*(?:\?\W*$|\{\{|<%)")
_CALLOUT_LINE = re.compile(r"\\?\[![\w-]+\][^\r\n]*")
_LONGEST_QUOTE = 1500
_LONGEST_CONTEXT = 700
_MOST_VALUE_WORDS = 6


def claims_of(base: Base, path: str) -> list[Claim]:
    claims = list(_NoteReader(base, path).claims())
    return [claim._replace(date_order=base.profile.date_order, among=len(claims)) for claim in claims]


class _NoteReader:
    def __init__(self, base: Base, path: str) -> None:
        self._base, self._path, self._order = base, path, base.profile.date_order
        self._data = base.read(path)
        self._markup = scan(self._data)
        self._line_ends = [found.end() for found in re.finditer(rb"\r\n?|\n", self._data)]
        self._title = base.title(path)
        self._recorded = date_in_name(stem_of(path)[:10], self._order) or date_in_name(
            f"{stem_of(path)}, {self._title}", self._order
        )
        self._written = next(filter(None, (base.date(path, name) for name in ("updated", "date", "created"))), None)

    def claims(self) -> Iterator[Claim]:
        yield from self._fields()
        for block in text_blocks(self._data, self._markup):
            above = (*block.headings, block.lead)
            block = block._replace(headings=tuple(one for one in above if one and one != self._title))
            rows = table_rows(self._data, block)
            yield from self._sentences(block._replace(end=rows[0][0]) if rows else block)
            if rows:
                yield from self._cells(block, rows[0], rows[1:])

    def _fields(self) -> Iterator[Claim]:
        for found in _FIELD_LINE.finditer(self._data, *self._markup.frontmatter or (0, 0)):
            name = found[1].decode().strip()
            value = plain(self._base.field(self._path, name.lower())[:_LONGEST_QUOTE])
            if value and PLACEHOLDER not in value and len(found[0]) < _LONGEST_QUOTE and not _is_metadata(name):
                yield self._fact(self._claim(found.start(), found[0].decode().rstrip(), "", ()), name, value)

    def _sentences(self, block: Block) -> Iterator[Claim]:
        source = self._data[block.start : block.end].decode()
        if re.match(r"\[[ xX/-]\] ", source):  # a task is a plan, not a fact
            return
        skipped = callout.end() if (callout := _CALLOUT_LINE.match(source)) else 0
        offset, source = block.start + len(source[:skipped].encode()), source[skipped:]
        passed, whole = 0, plain(source) if len(source) < _LONGEST_CONTEXT else ""
        for start, end in sentence_spans(source):
            offset, passed = offset + len(source[passed:start].encode()), start
            text = plain(source[start:end]) if end - start < _LONGEST_QUOTE else ""
            if " " not in text or _NO_ASSERTION.match(text) or self._is_hidden(offset):
                continue
            margin = max(0, _LONGEST_CONTEXT - (end - start)) // 2
            claim = self._claim(offset, source[start:end], text, block.headings)
            claim = claim._replace(context=whole or plain(source[max(0, start - margin) : end + margin]))
            label = _LABEL.fullmatch(text)
            if label and label[1].lower() in _ASIDES:
                yield claim._replace(text=label[2][0].upper() + label[2][1:])
            elif label and len(label[1].split()) <= 4 and len(label[2].split()) <= _MOST_VALUE_WORDS:
                if not _is_metadata(label[1]):
                    yield self._fact(claim, label[1], label[2])
            else:
                yield claim

    def _cells(self, block: Block, header: Span, rows: list[Span]) -> Iterator[Claim]:
        columns = self._row(header)
        for start, end in rows if len(columns) > 1 else ():
            head, *cells = self._row((start, end)) or [""]
            if not head or self._is_hidden(start):
                continue
            claim = self._claim(start, self._data[start:end].decode().rstrip(), head, block.headings)
            claim = claim._replace(context=" | ".join(columns))
            for column, cell in zip(columns[1:], cells, strict=False):
                if not any(letter.isalnum() for letter in cell) or not (column or len(columns) == 2):
                    continue
                if len(columns) == 2 and (columns[0].lower() in _KEY_COLUMNS or column.lower() in _VALUE_COLUMNS):
                    if not _is_metadata(head):
                        yield self._fact(claim, head, cell)
                elif len(cell.split()) > _MOST_VALUE_WORDS:
                    yield claim._replace(text=f"{head}: {cell}", row=head)
                elif not _is_metadata(column):
                    kind = columns[0].lower()
                    is_kind = kind.isalpha() and kind not in {*_METADATA, *_KEY_COLUMNS} and kind not in head.lower()
                    yield self._fact(claim._replace(row=f"{head} {kind}" if is_kind else head), column, cell)

    def _row(self, span: Span) -> list[str]:
        line = b"|" + self._data[span[0] : span[1]].removeprefix(b"|")
        return [plain(cell.text) for cell in cells_of(line, 0, len(line))] if len(line) < _LONGEST_QUOTE else []

    def _is_hidden(self, offset: int) -> bool:
        return within(self._markup.comments, offset) or within(self._markup.html, offset - 1)

    def _claim(self, offset: int, quote: str, text: str, headings: tuple[str, ...]) -> Claim:
        in_headings = (date_in_name(heading, self._order) for heading in reversed(headings) if len(heading) < 60)
        recorded = stated_date(text, self._order) or next(filter(None, in_headings), self._recorded)
        line = bisect_right(self._line_ends, offset) + 1
        date = recorded or self._written
        return Claim(self._path, line, quote, text, self._title, headings, date=date, is_record=bool(recorded))

    def _fact(self, claim: Claim, name: str, value: str) -> Claim:
        attribute = name if "`" in name else re.sub(r"[_-]", " ", name).lower().rstrip(":")
        subject = claim.row or " ".join([self._title, *(f"({one})" for one in claim.headings[-1:] if len(one) < 40)])
        text = f"The {attribute} of {subject} is {value.rstrip('.')}."
        return claim._replace(text=text, attribute=attribute, value=value.rstrip("."))


def _is_metadata(name: str) -> bool:
    words = re.split(r"[\s_:-]+", name.lower())
    is_stamp = not {"created", "updated", "modified", "reviewed", "synced", "sidebar", "nav"}.isdisjoint(words)
    return is_stamp or name.lower().rstrip(":") in _METADATA
