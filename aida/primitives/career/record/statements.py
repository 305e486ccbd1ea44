"""The part of a typed answer that is fit for a CV. It keeps what has a known form, and does not parse stories."""

import re

from aida.primitives.career.record.reading import has_outcome, split_points
from aida.primitives.core.dates import GERMAN_MONTHS, month_pattern
from aida.primitives.language.sentences import split_sentences
from aida.primitives.language.talk import CORRECTION, is_chat, is_deed, is_name

_NUMBER = r"[$€£]?\d+(?:[.,]\d+)*(?: ?%|k\b)?"
_CORRECTED_NUMBER = re.compile(
    rf"[,.\s–—-]*(?:(?:{CORRECTION.pattern})[,\s]*)+(?:it was |es waren )?(?P<right>{_NUMBER})"
    rf"(?:, (?:not|nicht) {_NUMBER})?(?=\.|$)",
    re.IGNORECASE,
)
_AFTER_A_NUMBER = re.compile(rf"(?<=\d\.) (?=[A-Z])(?!{month_pattern(GERMAN_MONTHS)})")
_CLAUSE_END = re.compile(r"(,\s+|\s[–—-]\s|\s\(|\.\.\.|!\s*)")


def statements(text: str, *, is_summary: bool = False) -> list[str]:
    """Each point of the answer without its chat. Nothing, if it corrects itself in a way that is not plain."""
    text = _with_corrected_number(text)
    if CORRECTION.search(text):
        return []
    kept = []
    for point in split_points(text):
        sentences = [one for part in _AFTER_A_NUMBER.split(point) for one in split_sentences(part, surely=True)]
        clean = [words for sentence in sentences if (words := _before_chat(sentence))]
        is_plain = clean == sentences
        if is_summary:
            kept += clean if is_plain and len(point.split()) > 2 and all(map(_is_description, clean)) else []
        else:
            kept += [words for words in clean if is_deed(words) or (is_plain and len(clean) == 1 and _is_result(words))]
    return kept


def _is_description(sentence: str) -> bool:
    opening = sentence.partition(", ")[0]
    return (
        is_deed(sentence)
        or bool(re.match(r"(?i)(?:I|we|ich|als)\b", sentence))
        or is_name(" ".join(opening.split()[:4]) + " x")
    )


def _is_result(words: str) -> bool:
    is_recalled = re.search(r"(?i)\b(?:ago|her)\W*$", words)
    is_habit = re.match(r"(?:I|We) (?!am|was|have|had|need|want|feel|like|love)\w+ .* .*|[A-Z]\w+ (?:the|an?) ", words)
    return not is_recalled and bool(
        has_outcome(words)
        or is_habit
        or (all(map(is_name, words.split(", "))) and words[0].isupper() and len(words.split()) > 2)
    )


def _before_chat(sentence: str) -> str:
    pieces = _CLAUSE_END.split(sentence)
    cut = next((at for at in range(0, len(pieces), 2) if is_chat(pieces[at])), None)
    return sentence if cut is None else "".join(pieces[: max(cut - 1, 0)])


def _with_corrected_number(text: str) -> str:
    """`up 30%, no wait, 23%` is `up 23%`, provided that the sentence has just that one number."""
    found = _CORRECTED_NUMBER.search(text)
    if not found:
        return text
    *earlier, sentence = split_sentences(text[: found.start()])
    if len(re.findall(_NUMBER, sentence)) != 1:
        return text
    return " ".join([*earlier, re.sub(_NUMBER, found["right"], sentence)]) + text[found.end() :]
