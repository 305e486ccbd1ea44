"""Making sentences of traced pieces, and joining them, without losing the trace."""

from collections.abc import Iterable, Sequence

from aida.primitives.career.writing.document import Fact, Line, Piece, joined, line
from aida.primitives.career.writing.phrases import phrase
from aida.primitives.language.casing import capitalised
from aida.primitives.language.languages import cv_language

_LONGEST_SENTENCE = 32
_LONGEST_PLAIN_CLAUSE = 12


def retraced(text: str, facts: Iterable[Fact]) -> Line:
    """Each fact with as much of its text as the new line still holds."""

    def remainder(fact: Fact) -> str:
        words = fact.text.rstrip(".").split(" ")
        endings = (" ".join(words[skipped:]) for skipped in range(3))
        spellings = (one for ending in endings for one in (ending, capitalised(ending)))
        return fact.text if fact.text in text else next((one for one in spellings if one and one in text), text)

    return Line(text, tuple(fact._replace(text=remainder(fact)) for fact in facts))


def sentence(*pieces: Piece) -> Line:
    whole = line(*pieces)
    stop = "" if whole.text.endswith((".", "!", "?")) else "."
    return retraced(capitalised(whole.text) + stop, whole.facts)


def predicate(clause: Line, subject: str) -> Line:
    """What follows the subject; empty if the clause opens otherwise."""
    if not clause.text.casefold().startswith(f"{subject.casefold()} "):
        return Line()
    return retraced(clause.text[len(subject) + 1 :], (fact for fact in clause.facts if fact.text != subject))


def fit_one_sentence(*parts: Line) -> bool:
    return word_count(parts) <= _LONGEST_SENTENCE and not any(mark in one.text for one in parts for mark in ";:")


def word_count(lines: Iterable[Line]) -> int:
    return sum(len(one.text.split()) for one in lines)


def _can_share_verb(lang: str, *clauses: Line) -> bool:
    return all(cv_language(lang).can_share_its_verb(one.text) for one in clauses)


def enumerated(clauses: Sequence[Line], subject: str, lang: str) -> list[Line]:
    """Those with the same verb as one list, where the language says a shared verb once."""
    groups: list[tuple[str, list[Line]]] = []
    for clause in clauses:
        verb = predicate(clause, subject).text.partition(" ")[0]
        rest = predicate(clause, f"{subject} {verb}")
        group = next((items for own, items in groups if own == verb and fit_one_sentence(*items, rest)), None)
        if rest and group and _can_share_verb(lang, group[0], clause) and ", " not in clause.text:
            group.append(rest)
        else:
            groups.append((verb, [clause]))
    return [joined(items, last=phrase("as well as", lang)) for _, items in groups]


def paired(clauses: Sequence[Line], subject: str, lang: str) -> list[Line]:
    """Neighbours with the same subject, two to a sentence, so that it does not open every one."""
    done: list[Line] = []
    waiting = list(clauses)
    while waiting:
        first = waiting.pop(0)
        second = predicate(waiting[0], subject) if waiting and predicate(first, subject) else Line()
        has_own_and = phrase("and", lang) in second.text
        if second and not has_own_and and fit_one_sentence(first, second):
            is_involved = phrase("and", lang) in first.text or word_count([first]) > _LONGEST_PLAIN_CLAUSE
            needs_comma = ", " in first.text or (cv_language(lang).has_comma_between_long_clauses and is_involved)
            verb = predicate(first, subject).text.split()[0]
            if _can_share_verb(lang, first, second):
                second = predicate(second, verb) or second
            first = line(first, "," if needs_comma else "", phrase("and", lang), second)
            waiting.pop(0)
        done.append(first)
    return done
