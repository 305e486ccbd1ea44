"""How a job declares what it derives, so that the word check lets aida rewrite it."""

import re

from aida.primitives.markdown.links import Span
from aida.primitives.markdown.markup import Markup


class Derivation:
    """It sees a file's name and present bytes, and never a change, so the proposer of a change has no say in it."""

    def derives_file(self, file: str, data: bytes) -> bool:
        """Whether aida writes this whole file."""
        return False

    def derived_values(self, file: str, data: bytes, markup: Markup) -> list[re.Match[bytes]]:
        """The values in a person's note that aida keeps current: the last group of each match."""
        return []

    def destinations(self, file: str, data: bytes) -> list[Span]:
        """Where links that plain Markdown does not show have their paths. Asked only if a change seems to lose words."""
        return []

    def path_pattern(self, file: str) -> re.Pattern[bytes] | None:
        """Its first group is a path that points at a file without being a link."""
        return None
