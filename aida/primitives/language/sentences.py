"""Where a sentence ends."""

import re

_ABBREVIATION = re.compile(
    r"(?:\b(?:e\.g|i\.e|vs|cf|approx|ca|Mr|Mrs|Ms|Dr|Prof|St|Jr|Sr|No|Fig|Jan|Feb|Aug|Sept?|Oct|Nov|Dec"
    r"|bzw|ggf|inkl|mind|evtl)|& Co|(?<![\w°])[A-Z])$"
)
_STOP = re.compile(r"(?<=[.!?])\s+")
_LETTER_OR_ORDINAL = re.compile(r"\b(?:\w|\d\d)\.$")


def ends_abbreviation(text: str, stop: int) -> bool:
    """Whether the full stop at that index belongs to an abbreviation or an initial."""
    return bool(_ABBREVIATION.search(text, max(0, stop - 8), stop))


def split_sentences(text: str, *, surely: bool = False) -> list[str]:
    """With `surely`, cut only before a capital, and not after a letter or an ordinal, as in `z. B.` and `3. März`."""
    sentences, start = [], 0
    for gap in _STOP.finditer(text):
        end = gap.start()
        if text[end - 1] == "." and ends_abbreviation(text, end - 1):
            continue
        if surely and (
            not text[gap.end() : gap.end() + 1].isupper() or _LETTER_OR_ORDINAL.search(text, max(0, end - 4), end)
        ):
            continue
        sentences.append(text[start:end])
        start = gap.end()
    return [*sentences, text[start:]]
