"""What a change to the notes says anew, and the passages that it may have left behind."""

import json
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from aida.primitives.kb.base import Base
from aida.primitives.kb.conflicts import Statement
from aida.primitives.kb.line_history import Earlier
from aida.primitives.kb.passages.cutting import searched_notes, sentences_in
from aida.primitives.kb.passages.packing import Edge
from aida.primitives.kb.passages.passage import Passage, Sentence, terms, tokens
from aida.primitives.kb.passages.planning import CERTAIN, Planner, ranked_edges

_LEAST_KEPT = 0.4
"""Of its words, for a sentence to be a rewording of a removed one."""
_MOST_COMPARED = 20
_LONGEST_VALUE = 6
_NEIGHBOURS = 10
_HOLDERS = 15
_TAG_BYTES = 20


class Revision(NamedTuple):
    sentence: Sentence
    was: str
    """The sentence that it replaced, if any."""


class Revisions:
    """The sentences that are new since a commit. Wrapping a line anew, or moving it within its note, changes none."""

    def __init__(self, base: Base, ref: str) -> None:
        earlier, notes = Earlier(base.root, ref), set(searched_notes(base))
        self._by_file = {
            path: _revised(sentences_in(earlier.read(old) if old else b""), sentences_in(base.read(path)))
            for path, old in earlier.changed().items()
            if path in notes
        }

    def holds(self, statement: Statement) -> bool:
        last = statement.line + statement.quote.count("\n")
        return any(
            one.line <= last
            and statement.line <= one.line + one.source.count("\n")
            and (one.source in statement.quote or statement.quote in one.source)
            for one, _ in self._by_file.get(statement.file, {}).values()
        )

    def shown(self, batch: list[Passage]) -> list[dict[str, Any]]:
        return [
            {"file": passage.file, "line": sentence.line, "text": sentence.text, "was": was}
            for passage in batch
            for sentence, was in self._of(passage)
        ]

    def batches(self, planner: Planner) -> list[list[int]]:
        passages = enumerate(planner.corpus.passages)
        due = {number: revised for number, one in passages if (revised := self._of(one))}
        edges = [edge for number, revised in due.items() for one in revised for edge in _edges(planner, number, one)]
        sizes = list(planner.corpus.sizes)
        for number in due:
            listed = json.dumps(self.shown([planner.corpus.passages[number]]))
            escapes = 5 * (listed.count("<") + listed.count(">")) + _TAG_BYTES * len(due[number])
            sizes[number] = sizes[number]._replace(own=sizes[number].own + len(listed) + escapes)
        batches = planner.batches(list(due), edges, sizes)
        return [batch for batch in batches if not due.keys().isdisjoint(batch)]

    def _of(self, passage: Passage) -> list[Revision]:
        revised = self._by_file.get(passage.file, {})
        return [revised[sentence] for sentence in passage.sentences if sentence in revised]


def _revised(old: list[Sentence], new: list[Sentence]) -> dict[Sentence, Revision]:
    before, after = [one.text for one in old], [one.text for one in new]
    known, revised = set(before), {}
    for kind, start, end, first, last in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        for offset, sentence in enumerate(new[first:last] if kind != "equal" else ()):
            # A replaced sentence counts even if its new wording stood elsewhere, as the same value in another section.
            was = _likeliest(sentence.text, before[start:end][max(0, offset - _MOST_COMPARED // 2) :][:_MOST_COMPARED])
            if was != sentence.text and (was or sentence.text not in known):
                revised[sentence] = Revision(sentence, was)
    return revised


def _likeliest(text: str, removed: list[str]) -> str:
    words = tokens(text)
    kept, was = max(((SequenceMatcher(None, tokens(one), words).ratio(), one) for one in removed), default=(0, ""))
    return was if kept >= _LEAST_KEPT else ""


def _edges(planner: Planner, number: int, revision: Revision) -> Iterator[Edge]:
    """To the passages like the sentence, and above all to those that still hold a value that it gave up."""
    near, likeness = planner.index.nearest(terms(f"{revision.sentence.text} {revision.was}"), _NEIGHBOURS)
    yield from ranked_edges(number, near.tolist(), likeness.tolist())
    old, setting = tokens(revision.was), terms(revision.was) + planner.corpus.terms[number]
    for kind, start, end, _, _ in SequenceMatcher(None, old, tokens(revision.sentence.text)).get_opcodes():
        if kind == "replace" and end - start <= _LONGEST_VALUE:
            holders = planner.index.holding(terms(" ".join(old[start:end])))
            near, likeness = planner.index.nearest(setting, _HOLDERS, among=holders)
            yield from ranked_edges(number, near.tolist(), (CERTAIN**0.5 * likeness).tolist())
