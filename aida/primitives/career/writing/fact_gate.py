"""The fact gate's first half: a line may hold no number or name that its sources lack.

The second half, whether the line follows from its sources, is a judgment: `judges/entailment.py`."""

import re
from collections.abc import Iterable, Sequence

from aida.primitives.career.writing.quantities import Quantity, quantities
from aida.primitives.core.dates import ENGLISH_MONTHS
from aida.primitives.language.english import SMALL_WORDS
from aida.primitives.language.keywords import stem
from aida.primitives.language.languages import capitals_mark_names, language_of

TOKEN = re.compile(r"(?<!\w)\.?[^\W\d_][^\W_]*(?:[+#]+|\.[^\W\d_]+)?")
# The rest of the record may well have what a line's sources lack.
_SOURCES = "the lines that it rests on"
_MONTHS = {name.casefold(): name[:3].casefold() for name in ENGLISH_MONTHS}


def objection(text: str, sources: Sequence[str]) -> str | None:
    """Why the text may not stand for its sources; None if its numbers and names are theirs."""
    source = "\n".join(sources)
    if not TOKEN.search(text):
        return "it is empty"
    return new_number(text, source) or new_name(text, source)


def new_number(text: str, source: str) -> str | None:
    known = quantities(source)
    for number in quantities(text):
        same = [one for one in known if one.amount == number.amount]
        if not same or (number.is_exceeded and not any(one.may_be_exceeded for one in same)):
            return f"the number {number.written} is not in {_SOURCES}"
        if all(one.is_rough for one in same) and not number.is_rough:
            return f"the record gives {number.written} only roughly"
        if all(one.is_limit for one in same) and not number.is_limit:
            return f"the record gives {number.written} as the most"
        if _counts_another_thing(number, same, known):
            return f"{_SOURCES} do not say {number.written} of “{number.counted}”"
        is_year = re.fullmatch(r"(?:19|20)\d\d", number.written)
        if number.end and not is_year and all(one.end not in ("", number.end) for one in same):
            return f"the record says {same[0].end} {number.written}, not {number.end}"
    return None


def new_name(text: str, source: str, *, is_prose: bool = True, called: str = _SOURCES) -> str | None:
    """Outside prose, Title Case gives capitals to words that are no names. `called` is the reason's word for the source."""
    known = {word.casefold() for word in TOKEN.findall(re.sub(r"(?<=\w)\.(?=\w)", " ", source) + " " + source)}
    known |= {word.replace(".", "") for word in known}
    known |= _initials(source) | _spelled_out(text, known)
    # A translation has capitals of its own: `English` for `Englisch`.
    is_translated = len({language_of(text), language_of(source)} - {None}) > 1
    trusts_capitals = is_prose and capitals_mark_names(text) and capitals_mark_names(source) and not is_translated
    for name in names(text, trusts_capitals=trusts_capitals):
        word = name.casefold()
        if known.isdisjoint([word, word.replace(".", ""), word.removesuffix("s"), f"{word}s", _MONTHS.get(word)]):
            return f"the name “{name}” is not in {called}"
    return None


def names(text: str, *, trusts_capitals: bool) -> list[str]:
    """Words with a capital inside them, and with `trusts_capitals` those with one that opens no sentence."""
    found = []
    for token in TOKEN.finditer(text):
        word, before = token[0], text[: token.start()].rstrip(' “"„')
        opens_sentence = not before or before.endswith((".", ":", "!", "?"))
        is_capitalised = word[0].isupper() and not opens_sentence and word.lower() not in SMALL_WORDS
        if re.search(r".[A-Z+#]", word) or (trusts_capitals and is_capitalised):
            found.append(word)
    return found


def _initials(source: str) -> set[str]:
    """`tu` for `Technische Universität`, and so for any stretch of a name."""
    runs = re.findall(r"[A-ZÄÖÜ][a-zäöüß]+(?: [A-ZÄÖÜ][a-zäöüß]+){1,5}", source)
    letters = ["".join(word[0] for word in run.casefold().split()) for run in runs]
    return {one[start:end] for one in letters for end in range(2, len(one) + 1) for start in range(end - 1)}


def _spelled_out(text: str, known: set[str]) -> set[str]:
    """The words of `Master of Science`, if `MS` or `MSc` is known."""
    degrees = re.findall(r"\b(bachelor|master) of (\w+)", text.casefold())
    return {word for one in degrees if any(one[0][0] + one[1][:end] in known for end in (1, 2, 3)) for word in one}


def _stems(words: Iterable[str]) -> set[str]:
    return {stem(word.casefold()) for word in words}


def _counts_another_thing(number: Quantity, same: list[Quantity], known: list[Quantity]) -> bool:
    counted_elsewhere = _stems(one.counted for one in known if one.counted and one not in same)
    has_moved = all(one.counted and _stems([one.counted]) != _stems([number.counted]) for one in same)
    return has_moved and _stems([number.counted]) <= counted_elsewhere
