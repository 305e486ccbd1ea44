"""In a manual, pages are titled in the words that all its prose uses, so a title's words need not mean the page."""

import re
from functools import cache

from aida.primitives.kb.base import Base
from aida.primitives.kb.doubts import is_generated
from aida.primitives.kb.repairs.mentions import Mention
from aida.primitives.language.english import is_word

_BARE_ADDRESS = re.compile(rb"[\s<]https?://")


def as_in_a_manual(base: Base, mentions: dict[str, list[Mention]]) -> dict[str, list[Mention]]:
    """Doubts ordinary phrases, the titles of cited web pages, and whatever a generator would write over."""
    texts = {path: base.read(path) for path in mentions}

    @cache
    def is_ordinary(word: str) -> bool:
        """The product's own name stands on most pages."""
        return is_word(word) or 2 * sum(word.encode() in data for data in texts.values()) > len(texts)

    def is_doubtful(data: bytes, mention: Mention) -> bool:
        words = re.findall(r"[^\W_]+", mention.words)
        is_phrase = len(words) > 1 and mention.words[1:].islower() and all(is_ordinary(one.lower()) for one in words)
        rest_of_line = data[mention.end :].partition(b"\n")[0]
        return is_phrase or bool(_BARE_ADDRESS.search(rest_of_line)) or is_generated(data)

    return {
        path: [one._replace(is_doubtful=True) if is_doubtful(texts[path], one) else one for one in own]
        for path, own in mentions.items()
    }
