"""What two overlapping notes share, and what each has alone."""

import re
from collections import Counter
from collections.abc import Set
from typing import Any

from aida.primitives.core.text import shorten
from aida.primitives.kb.base import Base
from aida.primitives.kb.overlap.pairs import RUN, TEMPLATE_FROM
from aida.primitives.markdown.markup import split_frontmatter

# In a script without spaces, each character is a word.
_WORD = re.compile(r"[\u0e00-\u0eff\u3040-\u9fff]|[^\W_\u0e00-\u0eff\u3040-\u9fff]+")
_STUCK = re.compile(r"^[^\w\s]*")
_ADDRESS = re.compile(r"""(?<![^\s()<>\[\]"'`])[^\s()<>\[\]"'`/]*/[^\s()<>\[\]"'`]+""")
_LONGEST_ADDRESS = 300
_MOST_SHARED = 700
_MOST_OWN = 250
_SAMPLE = 200
Runs = Set[tuple[str, ...]]


class _Text:
    def __init__(self, base: Base, file: str) -> None:
        data = base.read(file)
        start = split_frontmatter(data)[1]
        self.file, self.first_line = file, data.count(b"\n", 0, start) + 1
        self.body = data[start:].decode("utf-8-sig", "replace")
        self.spans = [word.span() for word in _WORD.finditer(self.body)]
        self.words = [self.body[start:end].lower() for start, end in self.spans]
        self.runs = {tuple(self.words[at : at + RUN]): at for at in reversed(range(len(self.words) - RUN + 1))}

    def passage(self, words: range, most: int) -> str:
        if not words:
            return ""
        start, end = self.spans[words[0]][0], self.spans[words[-1]][1]
        # A web address or a path is shown whole.
        for address in _ADDRESS.finditer(self.body, max(0, start - _LONGEST_ADDRESS), end + _LONGEST_ADDRESS):
            start = address.start() if address.start() < start < address.end() else start
            end = address.end() if address.start() < end < address.end() else end
        # With the markup and punctuation at its ends, and marked where it starts within a line.
        start -= len(_STUCK.findall(self.body[max(0, start - 9) : start][::-1])[0])
        text = "…" * bool(self.body[self.body.rfind("\n", 0, start) + 1 : start].strip("\r#>-* \t"))
        text += self.body[start:end] + _STUCK.findall(self.body[end : end + 9])[0]
        return text if len(text) <= most else shorten(text, most)

    def stretches(self, runs: Runs) -> list[range]:
        """The stretches of words that these runs cover, in order."""
        found: list[range] = []
        for at in range(len(self.words) - RUN + 1):
            if tuple(self.words[at : at + RUN]) in runs:
                start = found.pop().start if found and found[-1].stop >= at else at
                found.append(range(start, at + RUN))
        return found

    def side(self, shared: list[range], word: int) -> dict[str, Any]:
        starts, stops = [0, *(one.stop for one in shared)], [*(one.start for one in shared), len(self.words)]
        own = [*map(range, starts, stops)]
        return {
            "file": self.file,
            "line": self.first_line + (self.body.count("\n", 0, self.spans[word][0]) if self.spans else 0),
            "own_words": sum(map(len, own)),
            "own": self.passage(max(own, key=len), _MOST_OWN),
        }


def _boilerplate(base: Base) -> Runs:
    """The rule does not count what stands in a template or in many notes. A sample of the notes shows the latter."""
    sample = base.content[:: len(base.content) // _SAMPLE + 1]
    seen = Counter(run for path in sample for run in _Text(base, path).runs)
    common = {run for run, notes in seen.items() if notes >= TEMPLATE_FROM}
    return common.union(*(_Text(base, path).runs for path in filter(base.is_template, base.notes)))


def comparison(base: Base, file: str, other_file: str) -> dict[str, Any]:
    """The longest shared passage, and for each note the line where it starts and the longest passage of its own."""
    one, other = _Text(base, file), _Text(base, other_file)
    both, boilerplate = one.runs.keys() & other.runs.keys(), base.view(_boilerplate)
    longest = max(one.stretches(both - boilerplate) or one.stretches(both), key=len, default=range(0))
    there = other.runs.get(tuple(one.words[longest.start : longest.start + RUN]), 0)
    sides = [
        text.side(text.stretches(both | boilerplate), word) for text, word in ((one, longest.start), (other, there))
    ]
    return {"shared": one.passage(longest, _MOST_SHARED), "sides": sides}
