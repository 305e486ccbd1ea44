"""Finding the words that a model quoted. Line breaks, markup, case and punctuation may differ; no word may."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from aida.primitives.kb.claims.sentences import plain
from aida.primitives.kb.conflicts import Statement
from aida.primitives.kb.passages.passage import Passage, tokens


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
