"""The numbers of a line, so that `€90k` equals `90.000 €` and `six hours` equals `6 hours`."""

import re
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from aida.primitives.language.english import SMALL_WORDS
from aida.primitives.language.languages import cv_languages

_NUMBER = re.compile(
    r"(?P<currency>[$€£]?) ?(?<![^\W_])(?P<digits>\d+(?:[.,]\d+)*)\s?"
    r"(?P<unit>percentage points?|prozentpunkt\w*|%|per ?cent|prozent|(?:[kmbx]|bn|times)\b|×"
    r"|thousand|milli(?:on|arde)(?:en|n)?|billion|mio\b\.?|mrd\b\.?)?"
    r"(?P<plus>\+?)(?: ?(?P<after>[$€£](?!\d)|(?:euros?|eur|dollars?|usd|pounds|gbp)\b))?",
    re.IGNORECASE,
)
_POWERS = {"k": 3, "thousand": 3, "m": 6, "million": 6, "millionen": 6, "mio": 6}
_POWERS |= dict.fromkeys(("b", "bn", "billion", "milliarde", "milliarden", "mrd"), 9)
_UNITS = {"percent": "%", "per cent": "%", "prozent": "%", "times": "x", "×": "x"}
_CURRENCIES = {"eur": "€", "dol": "$", "usd": "$", "gbp": "£", "pou": "£"}
_ENDS = {"from": "from", "von": "from", "to": "to", "auf": "to", "by": "by", "um": "by"}
_ROUGHLY = re.compile(
    r"(?:\b(?:about|around|roughly|nearly|almost|approx(?:imately|\.)|some|up to|as many as|at most|close to"
    r"|etwa|rund|fast|knapp|ca\.|circa"
    r"|ungefähr|bis zu|höchstens|maximal) |~)$",
    re.IGNORECASE,
)
_MORE_THAN = re.compile(r"\b(?:more than|mehr als) $", re.IGNORECASE)
_OVER = re.compile(r"\b(?:over|über) $", re.IGNORECASE)
_AT_MOST = re.compile(r"\b(?:up to|as many as|at most|bis zu|höchstens|maximal) $", re.IGNORECASE)
# In `half an hour` and `a year and a half` it is no share.
_HALF_A_UNIT = re.compile(r"(?i)\bhalf(?= an? )|(?<=\band a )half\b")
_GERMAN_COMPOUND = re.compile(r"(\w+?)(?:(hundert)|(tausend)|((?:köpf|täg|wöch|monat|jähr|stünd|stuf)ig\w*))")


class Quantity(NamedTuple):
    amount: str
    counted: str
    """The word after it, unless that is a small one."""
    end: str
    """Of a change: from, to or by."""
    written: str
    is_rough: bool
    is_exceeded: bool
    may_be_exceeded: bool
    """`over 3 years` may be `more than` or `during`."""
    is_limit: bool


def in_digits(text: str) -> str:
    spelled = re.sub(r"[^\W\d_]+(?:-[^\W\d_]+)?", lambda word: _word_in_digits(word[0]), text)
    hundreds = r"(?i)\b(?:(\d{1,2})|one|a) hundred\b(?: (?:and )?(\d{1,2})\b)?"
    return re.sub(hundreds, lambda found: str(100 * int(found[1] or 1) + int(found[2] or 0)), spelled)


def quantities(text: str) -> list[Quantity]:
    text, found = in_digits(_HALF_A_UNIT.sub("", text)), list[Quantity]()
    for number in _NUMBER.finditer(text):
        following = re.match(r"[ -]?([^\W\d_]+)", text[number.end() :])
        counted = following[1].lower() if following and following[1].lower() not in {*SMALL_WORDS, *_ENDS} else ""
        before = text[max(0, number.start() - 20) : number.start()].rstrip() + " "
        is_rough = bool(_ROUGHLY.search(before) or before.endswith("~ "))
        end = "" if is_rough else _ENDS.get("".join(before.lower().split()[-1:]), "")
        is_exceeded = bool(number["plus"] or _MORE_THAN.search(before))
        bounds = (is_exceeded, is_exceeded or bool(_OVER.search(before)), bool(_AT_MOST.search(before)))
        found.append(Quantity(_amount(number), counted, end, number[0].strip(), is_rough, *bounds))
        if len(found) > 1 and (found[-2].end, end) == ("from", "to") and found[-1].amount.endswith("%"):
            found[-2] = found[-2]._replace(amount=found[-2].amount.rstrip("%") + "%")  # from 6 to 4 per cent
    return found


@cache
def _amount_words() -> dict[str, str]:
    return {word: amount for one in cv_languages() for word, amount in one.amount_words.items()}


def _word_in_digits(word: str) -> str:
    known = _amount_words()
    if (compound := _GERMAN_COMPOUND.fullmatch(word.lower())) and known.get(compound[1], "").isdigit():
        return known[compound[1]] + ("00" if compound[2] else "000" if compound[3] else f" {compound[4]}")
    return known.get(word.lower()) or "-".join(known.get(part.lower(), part) for part in word.split("-"))


def _amount(number: re.Match[str]) -> str:
    # Either mark groups thousands where three digits follow, and is the decimal one elsewhere.
    digits = re.sub(r"(?<!^0)[.,](?=\d{3}\b)", "", number["digits"]).replace(",", ".")
    unit, after = (number["unit"] or "").lower().rstrip("."), (number["after"] or "").lower()
    unit = " points" if unit.startswith(("percentage", "prozentpunkt")) else unit
    if re.fullmatch(r"\d{1,20}(?:\.\d{1,20})?", digits):
        digits = f"{Decimal(digits).scaleb(_POWERS.get(unit, 0)).normalize():f}"
    currency = number["currency"] or _CURRENCIES.get(after[:3], after)
    return f"{currency}{digits}{'' if unit in _POWERS else _UNITS.get(unit, unit)}"
