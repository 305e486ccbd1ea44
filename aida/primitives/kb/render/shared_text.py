"""What two overlapping notes share, and what each has alone."""

import re
from typing import Any

from aida.primitives.core.text import shorten
from aida.primitives.kb.base import Base
from aida.primitives.kb.overlap.pairs import RUN
from aida.primitives.markdown.markup import split_frontmatter

# In a script without spaces, each character is a word.
_WORD = re.compile(r"[\u0e00-\u0eff\u3040-\u9fff]|[^\W_\u0e00-\u0eff\u3040-\u9fff]+")
_MOST_SHARED = 700
_MOST_OWN = 250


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
        text = self.body[self.spans[words[0]][0] : self.spans[words[-1]][1]] if words else ""
        return text if len(text) <= most else shorten(text, most)

    def stretches(self, other: "_Text") -> list[range]:
        """The stretches of words that the other has too, in order."""
        found: list[range] = []
        for at in range(len(self.words) - RUN + 1):
            if tuple(self.words[at : at + RUN]) in other.runs:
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


def comparison(base: Base, file: str, other_file: str) -> dict[str, Any]:
    """The longest shared passage, and for each note the line where it starts and the longest passage of its own."""
    one, other = _Text(base, file), _Text(base, other_file)
    shared = one.stretches(other)
    longest = max(shared, key=len, default=range(0))
    there = other.runs.get(tuple(one.words[longest.start : longest.start + RUN]), 0)
    sides = [one.side(shared, longest.start), other.side(other.stretches(one), there)]
    return {"shared": one.passage(longest, _MOST_SHARED), "sides": sides}
