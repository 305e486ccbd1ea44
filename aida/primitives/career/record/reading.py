"""Dates, lists and denials as people type them."""

import re
from datetime import date
from typing import NamedTuple

from aida.primitives.career.record.entities import ONGOING
from aida.primitives.core.dates import ENGLISH_MONTHS, GERMAN_MONTHS, DateError, month_pattern, parse_date
from aida.primitives.language.numbers import COUNTING_WORDS, UNDER_TWENTY

MONTH = rf"(?i:{month_pattern([*ENGLISH_MONTHS, *GERMAN_MONTHS, 'Jänner', 'Maerz', 'Mrz'])})(?![^\W\d])\.?"
_YEAR = r"(?:19|20)\d\d"
_DATE = (
    rf"(?:\d{{1,2}}(?:st|nd|rd|th|\.)? (?:of )?)?\b{MONTH}(?:,? ?|[-/])(?:\d{{1,2}}(?:st|nd|rd|th)?,? )?(?:of )?{_YEAR}"
    rf"|{_YEAR},? {MONTH}(?! ?\d)|{_YEAR}(?:\.|(?:\. | / )(?=\d\d))(?:0?[1-9]|1[0-2])(?![\d/]|\.\d)"
    rf"|(?:0?[1-9]|1[0-2])(?: ?/ ?|-|\. ){_YEAR}"
    rf"|{_YEAR}[-/]\d\d?(?!\d)(?:[-/]\d\d?(?!\d))?|(?:\d{{1,2}}[./]){{1,2}}{_YEAR}|{_YEAR}"
)
_DASH = r"[-‐-―−⁃⎯─~>»←-⇿➔-➾⟶]"
_UNTIL = (
    rf"\s{{0,3}}(?:{_DASH}+(?: {_DASH})?(?: ?till| ?bis)?|…|\.\.\.?|to:?|until|till|through|bis:?)\s{{0,3}}(?:the )?"
)
# A start that leaves its year to the end: `March to June 2019`, `03 - 06/2019`.
_YEARLESS = (
    rf"(?:(?P<month>(?:\d\d?\.? )?{MONTH}(?: \d\d?)?)(?:{_UNTIL}| ?[/&] ?)(?=(?:\d\d?\.? )?{MONTH}(?: \d\d?)?,? {_YEAR})"
    rf"|(?P<figures>(?:\d\d?\.){{1,2}}|0[1-9]|1[0-2]){_UNTIL}(?=(?:\d\d?\.)?\d\d?[./]{_YEAR}))"
)
_SEASON = (
    r"(?:(?:spring|summers?|autumn|fall|winter|early|mid|late|frühjahr|sommer|herbst|anfang|mitte|ende"
    r"|q[1-4]|[ws]s|wise|sose)[ -](?:of )?)?"
)
_STILL = rf"{ONGOING.pattern}|date|…|\.\.\.|jetzt|andauernd|dato|derzeit|gegenwart|actual|(?:pres|curr|lfd)\b\.?|∞"
DURATION = re.compile(r"\(?\b(?:\d+ (?:years?|yrs?|months?|mos?|jahre?|monate?)\b,? ?)+\)?", re.IGNORECASE)
_PERIOD = re.compile(
    rf"(?<![\w.$€£*#])(?P<since>(?:since|seit|from|von|ab):? |(?P<between>between ))?"
    rf"{_SEASON}{_YEARLESS}?(?P<start>{_DATE})"
    rf"(?:(?:(?(between) and |{_UNTIL})|(?<=(?:er|ng|ll) \d{{4}})(?:, | and | & )(?={_SEASON}{_YEAR})"  # Summer 2012 and 2013
    rf"|(?<=\d{{4}}) ?/ ?(?={_YEAR}(?![-/.]\d)))"
    rf"(?:expected |vsl\. |voraussichtlich )?{_SEASON}(?P<end>{_DATE}|{_STILL}|\d\d(?![./]\d| \w)|{MONTH}(?! ?\w))"
    rf"|(?P<open> onwards?| ?(?:{_DASH}+|\+)(?= *(?:$|[\t|)]))))?(?![\w%])",
    re.IGNORECASE,
)
_SMALL_NUMBERS = ("a", *UNDER_TWENTY[2:11])
_RELATIVE = re.compile(
    rf"\b(?:(this|last) (year|month)|(\d\d?|one|{'|'.join(_SMALL_NUMBERS)}) (year|month)s? ago)\b", re.IGNORECASE
)
EMAIL = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
PHONE = re.compile(r"(?<![\w/])(?:\(\+|\+?\(?)\d[\d ()./-]{5,}\d")
URL = re.compile(
    r"(?<![\w@.])(?:https?://|www\.|(?:[\w-]+\.)+(?:com|org|net|io|dev|me|de|eu|uk|example)\b(?![@.]\w))[^\s,|<>()]*(?<!\.)"
)
_SOFTENERS = r"(?:\b(?:sorry|really|honestly|actually|hmm+|um+|well|exactly|anymore|any more|leider|thanks)\b|[\s,.!])*"
_NO_ANSWER = re.compile(
    rf"{_SOFTENERS}(?:no|nope|none|not|not yet|never|nothing(?: much| special)?|n/?a|pass|-+|\?+|dunno|idk|(?:i have )?no idea"
    r"|(?:i['’]m )?not sure|i forg[eo]t|(?:i )?(?:don['’]?t|do not|can['’]?t|cannot) (?:really )?(?:know|remember|recall|say"
    r"|have (?:one|any|a number|numbers))|(?:i['’]d )?(?:rather|prefer) not(?: to)?(?: say)?|nein|keine(?: ahnung)?"
    rf"|weiß (?:ich )?nicht){_SOFTENERS}",
    re.IGNORECASE,
)
_DENIAL = re.compile(
    r"(?:no(?:pe)?|nein|not really|not yet|sorry|unfortunately)\s*[,.!;–—-]|no experience|nowhere"
    r"|(?:i(?: have|['’]ve)? )?never (?:learn[et]d?|used|done|did|worked|had|have|tried|touched)"
    r"|(?:i )?(?:haven['’]?t|have not|have no|don['’]?t|do not|didn['’]?t|did not)\b",
    re.IGNORECASE,
)
_OUTCOME = re.compile(
    rf"(?<![\w.])(?!{_YEAR}\b)\d|\b(?:{'|'.join(COUNTING_WORDS)}|dozens?|hundreds?|thousands?|millions?|half|third"
    r"|twice|halved|doubled|tripled|won|awarded|eliminated|zero|halbiert\w*|verdoppelt\w*)\b",
    re.IGNORECASE,
)

FLUENCY = (
    r"(?i:native(?: speaker)?|mother tongue|fluent(?:ly)?|basic|conversational|intermediate"
    r"|advanced|verhandlungssicher|grundkenntnisse|business fluent|muttersprache|fließend)|[ABC][12]"
)


class Dates(NamedTuple):
    start: str
    end: str | None
    is_range: bool
    span: tuple[int, int]


def find_dates(text: str) -> Dates | None:
    """The first date or period. Raises DateError for one that is impossible or ambiguous."""
    found = _PERIOD.search(text.replace("\xa0", " "))
    if found is None:
        return None
    short = re.fullmatch(r"(\d\d)(\d\d)[-/](\d\d)", found["start"])
    if short and int(short[3]) > max(12, int(short[2])):  # 2019-21
        return Dates(short[1] + short[2], short[1] + short[3], True, found.span())
    start, written_end = parse_date(found["start"]), found["end"] or ""
    if (yearless := found["month"] or found["figures"]) and not written_end:
        first = parse_date(f"{yearless} {start.year}")
        first = first._replace(year=start.year - (first.first_day > start.last_day))  # November to March 2019
        return Dates(str(first), str(start), True, found.span())
    if re.fullmatch(MONTH, written_end):  # 2019 March to June
        if not found["start"][:4].isdigit():  # its year may have wrapped into the next line
            return Dates(str(start), None, False, (found.start(), found.end("start")))
        written_end += f" {start.year + (parse_date(f'{written_end} {start.year}').last_day < start.first_day)}"
    elif written_end.isdigit() and start.month and start.month < int(written_end) <= 12:  # 2019.03 to 06
        written_end += f"/{start.year}"
    elif len(written_end) == 2:  # 2019 to 22
        written_end = str(start.year + (int(written_end) - start.year) % 100)
    end = str(parse_date(written_end)) if written_end and not re.fullmatch(f"(?i){_STILL}", written_end) else None
    return Dates(str(start), end, bool(written_end or found["since"] or found["open"]), found.span())


def with_plain_dates(text: str, today: date) -> str:
    """`last year`, `three months ago` and `March '19` as dates that `find_dates` reads."""

    def counted_back(found: re.Match[str]) -> str:
        word, unit = (found[1] or found[3]).lower(), (found[2] or found[4]).lower()
        named = {"this": 0, "last": 1, "one": 1} | {name: number for number, name in enumerate(_SMALL_NUMBERS, 1)}
        steps = named[word] if word in named else int(word)
        year, month = divmod(today.year * 12 + today.month - 1 - steps, 12)
        return str(today.year - steps) if unit == "year" else f"{year}-{month + 1:02}"

    def with_century(found: re.Match[str]) -> str:
        return str(today.year - (today.year - int(found[1])) % 100)

    return re.sub(r"(?<!\w)['’](\d\d)\b", with_century, _RELATIVE.sub(counted_back, text))


def dates_in(text: str) -> Dates | None:
    try:
        return find_dates(text)
    except DateError:
        return None


def is_only_dates(text: str) -> bool:
    dates = dates_in(text)
    return dates is not None and not re.search(r"\w", DURATION.sub("", text[: dates.span[0]] + text[dates.span[1] :]))


def is_no_answer(text: str) -> bool:
    return bool(_NO_ANSWER.fullmatch(text.strip()))


def is_denial(text: str) -> bool:
    """`No, I have never used it` must not become evidence of having used it."""
    return bool(_DENIAL.match(text.strip()))


def has_outcome(text: str) -> bool:
    """A result that can be measured or named."""
    return bool(_OUTCOME.search(text))


def split_list(text: str) -> list[str]:
    """At commas, semicolons, lines and a last `and`, but not inside brackets."""
    # A dot in front belongs to the name, as in .NET.
    parts = [part.lstrip(" *-").rstrip(" .*-") for part in re.split(r"[,;\n•·|\t](?![^()]*\))", text)]
    if parts and not re.match(r"(?:and|und) ", parts[-1]):
        parts[-1:] = re.split(r" (?:and|und) (?![^()]*\))", parts[-1], maxsplit=1)
    return [cleaned for part in parts if (cleaned := re.sub(r"^(?:and|und) ", "", part).strip())]


def split_points(text: str) -> list[str]:
    """At lines, bullets and semicolons."""
    return [
        point
        for part in re.split(r"\n|;\s|\s?•\s?", text)
        if (point := re.sub(r"^\s*(?:[-*–]|\d+[.)])\s+", "", part).strip())
    ]


def read_languages(text: str) -> list[dict[str, str]]:
    languages = []
    for part in split_list(re.sub(r"(?i)^i speak ", "", text)):
        if found := re.fullmatch(rf"({FLUENCY}|some|a little) (?:in )?(.+)", part):
            languages.append({"language": found[2], "fluency": found[1]})
        elif found := re.fullmatch(rf"(.+?)\s*(?:\((.+)\)|(?::|\s[–—-])\s*(.+)|\s({FLUENCY}))", part):
            languages.append({"language": found[1], "fluency": found[2] or found[3] or found[4]})
        elif languages and "fluency" not in languages[-1] and re.fullmatch(FLUENCY, part):  # in a column of its own
            languages[-1]["fluency"] = part
        else:
            languages.append({"language": part})
    return languages
