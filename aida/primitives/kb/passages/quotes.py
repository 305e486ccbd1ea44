"""Finding the words that a model quoted. Line breaks, markup, case and punctuation may differ; no word may."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from aida.primitives.kb.claims.sentences import plain
from aida.primitives.kb.conflicts import Statement
from aida.primitives.kb.passages.passage import Passage, tokens

_CLAUSE_ENDS = (re.compile(r"[,;:|]\s+|[，；、]"), re.compile(r"\s+"))
"""Where a sentence may be cut in two, the better places first."""


class Anchor(NamedTuple):
    """A quote's place in a passage, which holds wherever in its note the passage moves."""

    passage: str
    first: int
    last: int
    """Of the passage's sentences."""
    start: int
    end: int
    """Of their words."""

    def statement(self, passage: Passage) -> Statement:
        opening, *rest = passage.sentences[self.first : self.last + 1]
        quote = opening.source + "".join(f"{sentence.gap}{sentence.source}" for sentence in rest)
        return Statement(passage.file, opening.line, quote, (self.start, self.end))


class _Word(NamedTuple):
    text: str
    passage: Passage
    paragraph: int
    sentence: int
    place: int


def statements(first: Anchor, second: Anchor, passages: Mapping[str, Passage]) -> tuple[Statement, Statement] | None:
    """The two sides of a conflict. A sentence that contradicts itself is cut between them. None if they overlap."""
    one, other = (side.statement(passages[side.passage]) for side in (first, second))
    if first.passage != second.passage or first.last < second.first or second.last < first.first:
        return one, other
    if not first.first == first.last == second.first == second.last:
        return None
    earlier, later = sorted((one, other))
    source = earlier.quote
    for cut in (found.end() for ends in _CLAUSE_ENDS for found in ends.finditer(source)):
        if earlier.words[1] <= len(tokens(plain(source[:cut]))) <= later.words[0]:
            line = later.line + len(re.findall(r"\r\n?|\n", source[:cut]))
            return earlier._replace(quote=source[:cut].rstrip()), later._replace(line=line, quote=source[cut:])
    return None


def locate(quote: str, line: int, passages: Sequence[Passage]) -> Anchor | None:
    """In the passages of one note. Of several places, the nearest to `line`."""
    words = _words(passages)
    texts = [word.text for word in words]
    for wanted in filter(None, (tokens(quote), tokens(plain(quote)))):
        starts = (at for at, text in enumerate(texts) if text == wanted[0] and texts[at : at + len(wanted)] == wanted)
        if matches := [words[at : at + len(wanted)] for at in starts]:
            return _anchor(min(matches, key=lambda match: _distance(match[0], line)))
    return None


def _words(passages: Sequence[Passage]) -> list[_Word]:
    words, paragraph = [], 0
    for passage in passages:
        for number, sentence in enumerate(passage.sentences):
            paragraph += sentence.gap is None or not number
            words += [_Word(text, passage, paragraph, number, at) for at, text in enumerate(tokens(sentence.text))]
    return words


def _distance(word: _Word, line: int) -> tuple[int, int]:
    """A prompt numbers a paragraph by its first line, so any line from there to the sentence's last is right."""
    sentences = word.passage.sentences[: word.sentence + 1]
    first = next((one for one in reversed(sentences) if one.gap is None), sentences[0]).line
    last = sentences[-1].line + sentences[-1].source.count("\n")
    return max(first - line, line - last, 0), abs(sentences[-1].line - line)


def _anchor(match: list[_Word]) -> Anchor:
    """Of a quote that runs over several paragraphs, the longest part stands for it."""
    part = max((list(run) for _, run in groupby(match, key=lambda word: word.paragraph)), key=len)
    return Anchor(part[0].passage.key, part[0].sentence, part[-1].sentence, part[0].place, part[0].place + len(part))
