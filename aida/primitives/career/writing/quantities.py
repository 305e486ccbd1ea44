"""The numbers of a line, so that `€90k` equals `€90,000` and `six hours` equals `6 hours`."""

import re
from decimal import Decimal
from typing import NamedTuple

from aida.primitives.language.english import SMALL_WORDS
from aida.primitives.language.vocabulary import AMOUNT_WORDS

_NUMBER = re.compile(
    r"(?P<currency>[$€£]?)(?<![^\W_])(?P<digits>\d+(?:[.,]\d+)*)\s?"
    r"(?P<unit>%|per ?cent|prozent|[kmbx]\b|×|thousand|million|billion|times\b)?(?P<plus>\+?)",
    re.IGNORECASE,
)
_FACTORS = {"k": 10**3, "thousand": 10**3, "m": 10**6, "million": 10**6, "b": 10**9, "billion": 10**9}
_UNITS = {"percent": "%", "per cent": "%", "prozent": "%", "times": "x", "×": "x"}
_ENDS = {"from": "from", "von": "from", "to": "to", "auf": "to", "by": "by", "um": "by"}


class Quantity(NamedTuple):
    amount: str
    counted: str
    """The word after it, unless that is a small one."""
    end: str
    """Of a change: from, to or by."""
    written: str


def quantities(text: str) -> list[Quantity]:
    text = re.sub(r"[^\W\d_]+", lambda word: AMOUNT_WORDS.get(word[0].lower(), word[0]), text)
    found = []
    for number in _NUMBER.finditer(text):
        following = re.match(r"[ -]?([^\W\d_]+)", text[number.end() :])
        counted = following[1].lower() if following and following[1].lower() not in {*SMALL_WORDS, *_ENDS} else ""
        before = text[: number.start()].lower().split()[-1:]
        found.append(Quantity(_amount(number), counted, _ENDS.get("".join(before), ""), number[0].strip()))
    return found


def _amount(number: re.Match[str]) -> str:
    digits, unit = re.sub(r",(?=\d{3}\b)", "", number["digits"]), (number["unit"] or "").lower()
    if unit in _FACTORS and re.fullmatch(r"\d+(?:\.\d+)?", digits):
        digits, unit = f"{(Decimal(digits) * _FACTORS[unit]).normalize():f}", ""
    return f"{number['currency']}{digits}{_UNITS.get(unit, unit)}{number['plus']}"
