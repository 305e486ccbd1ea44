"""A question with what is needed to answer it, on one screen."""

import re
import shutil
from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any

from aida.cli.asking.layout import say_wrapped
from aida.cli.asking.notes import Notes, places_of
from aida.cli.show.changes import show_diffs
from aida.cli.terminal import say
from aida.primitives.core.questions import Question
from aida.primitives.core.text import count, one_line
from aida.primitives.kb.claims.sentences import plain

if TYPE_CHECKING:
    from aida.primitives.changes.proposal import Proposal

_QUOTED = "  │ "
_PHRASE = 5
_LONG_PATH = 30
# Chinese and Japanese put no spaces between words.
_WORD = re.compile(r"[\u3000-\u9fff]|[^\s\u3000-\u9fff]+")


def show_card(question: Question, changes: Sequence["Proposal"], notes: Notes) -> bool:
    """Returns whether some of a diff was left out."""
    is_cut, about = show_diffs(changes), question.get("about", {})
    if about.get("places") or about.get("rule") == "duplicate":
        (_show_sides if about.get("places") else _show_duplicates)(question, notes)
        return is_cut
    first, *rest = question["text"].split("\n")
    if question.get("kind") == "destructive":
        say("Destructive.", fg="red", bold=True)
    say_wrapped(first, bold=True)
    if decided_at := about.get("decided_at"):
        rest[0] = rest[0].replace(decided_at, decided_at[:10])
    for line in rest:
        say_wrapped(line)
    if "target" in about and "line" in about:
        _show_link(question, notes)
    elif not changes and (opening := opening_of(question, notes)) is not None:
        if facts := facts_of(question, question["file"] or "", notes):
            say_wrapped(facts, "  ", most=3, dim=True)
        say_wrapped("\n".join(opening[:40]) or "(no text)", _QUOTED, most=_rows(15, 12))
    if "verdict" in about:
        other = "rejects it" if about["verdict"] == "in-use" else "puts it in use"
        say_wrapped(f"`lock` confirms for good; `override` {other}; `edit` keeps the verdict.")
    return is_cut


def opening_of(question: Question, notes: Notes) -> list[str] | None:
    """None for a question that is about no note or page."""
    about = question.get("about", {})
    if "finding" in about:
        return notes.blocks(question["file"] or "")
    return notes.page(about["url"]) if "verdict" in about else None


def facts_of(question: Question, file: str, notes: Notes, *, named: int = 3, age: str = "") -> str:
    """A note's age and who links to it."""
    if notes.read(file) is None:
        return f"{file} is no longer there"
    if not (facts := question.get("private", {}).get("notes", {}).get(file)):
        return ""
    sources, more = [*map(_brief, facts["linked_from"][:named])], facts["links"] - named
    links = ", ".join(sources) + f" and {more:,} more" * (more > 0) if sources else count(facts["links"], "note")
    is_said = named > 0 and question["about"].get("rule") == "stale"
    age = "edited just now" if notes.was_edited(file) else "" if is_said else age or facts["age"]
    return " · ".join(filter(None, [age, f"linked from {links}" if facts["links"] else "no note links to it"]))


def _brief(path: str) -> str:
    return path if len(path) <= _LONG_PATH or "/" not in path else f"…/{path.rpartition('/')[2]}"


def _rows(taken: int, most: int) -> int:
    return max(2, min(most, shutil.get_terminal_size().lines - taken))


def _show_sides(question: Question, notes: Notes) -> None:
    about = question["about"]
    places: list[dict[str, Any]] = sorted(about["places"], key=lambda place: place["side"])
    say_wrapped(about.get("reason") or "These may contradict each other.", bold=True)
    for place in places:
        file, line = place["file"], place["line"]
        above = notes.lines(file)[: line - 1]
        heading = next((text.lstrip("# ") for text in reversed(above) if text.lstrip("#")[:1] == " " != text[0]), "")
        say_wrapped(f"{place['side']}  {file}:{line}" + f", under “{heading}”" * bool(heading), most=2, fg="cyan")
        say_wrapped(plain(place["quote"]), _QUOTED)
        age = f"this line changed on {day}" if (day := place.get("last_changed")) else ""
        if facts := facts_of(question, file, notes, named=0, age=age):
            say_wrapped(facts, "    ", most=2, dim=True)
    say_wrapped("Which side is right? You then edit what the others say.", bold=True)


def _show_duplicates(question: Question, notes: Notes) -> None:
    files = [file for file, _ in places_of(question)]
    texts = [" ".join(notes.blocks(file)) for file in files]
    parts = [_split_by_overlap(*texts), _split_by_overlap(*reversed(texts))]
    # The text names the two notes five times, which with long paths would fill the screen.
    paths = "|".join(map(re.escape, sorted(files, key=len, reverse=True)))
    overlap, _, effects = re.sub(paths, lambda path: "AB"[files.index(path[0])], question["text"]).partition("\n")
    say_wrapped(overlap, bold=True)
    for letter, file, (only, _) in zip("AB", files, parts, strict=True):
        say_wrapped(f"{letter}  {file}", fg="cyan")
        if facts := facts_of(question, file, notes, named=0):
            say_wrapped(facts, "  ", most=1, dim=True)
        own = f"Only in {letter}: {' ⋯ '.join(only)}" if only else f"No word stands only in {letter}."
        say_wrapped(own, _QUOTED, most=_rows(21, 6))
    if shared := parts[0][1]:
        say("In both", fg="cyan")
        say_wrapped(" ⋯ ".join(shared), _QUOTED, most=2)
    say_wrapped(effects)


def _split_by_overlap(text: str, other: str) -> tuple[list[str], list[str]]:
    """The stretches that only this text has, and those that the other has too."""

    def phrases(words: list[str]) -> list[tuple[str, ...]]:
        return [tuple(words[at : at + _PHRASE]) for at in range(len(words) - _PHRASE + 1)]

    words, theirs = list(_WORD.finditer(text)), set(phrases(_WORD.findall(other)))
    starts = (at for at, phrase in enumerate(phrases([word[0] for word in words])) if phrase in theirs)
    shared = {at + step for at in starts for step in range(_PHRASE)}
    stretches: tuple[list[str], list[str]] = [], []
    for is_shared, members in groupby(range(len(words)), key=shared.__contains__):
        first, *rest = members
        stretches[is_shared].append(text[words[first].start() : words[max([first, *rest])].end()])
    return stretches


def _show_link(question: Question, notes: Notes) -> None:
    """The line that holds it, and how each note that it may mean begins."""
    about = question["about"]
    for line in notes.lines(question["file"] or "")[about["line"] - 1 : about["line"]]:
        start = max(0, line.find(str(about["target"])) - 50)
        say_wrapped("… " * bool(start) + one_line(line[start:]), _QUOTED, most=3)
    for choice in (question["choices"] or [])[:5]:
        if choice.endswith(".md") and (blocks := notes.blocks(choice)):
            say_wrapped(f"{_brief(choice)}: {' ¶ '.join(blocks[:9])}", "  ", most=2, dim=True)
