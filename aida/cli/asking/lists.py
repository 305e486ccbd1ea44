"""Many questions of one kind as a list, so that one line answers several."""

import re
import shutil
from collections import Counter
from collections.abc import Mapping
from itertools import groupby, islice

from rich.cells import cell_len

from aida.cli.asking.cards import facts_of, opening_of
from aida.cli.asking.layout import say_keys, say_rule, say_wrapped, width
from aida.cli.asking.notes import Notes
from aida.cli.asking.prompts import Move, read_line
from aida.cli.asking.single import with_details
from aida.cli.terminal import say
from aida.primitives.core.questions import SKIP, Answer, Question
from aida.primitives.core.text import shorten

PAGE = 10
Numbered = Mapping[int, Question]


class Listing:
    """A page stays until all of it is answered, so that no number changes its meaning."""

    def __init__(self, group: list[Question], notes: Notes) -> None:
        subjects = {subject: place for place, subject in enumerate(dict.fromkeys(map(_subject, group)))}
        self._numbered = dict(enumerate(sorted(group, key=lambda one: subjects[_subject(one)]), 1))
        self._choices = list(dict.fromkeys([*(choice for one in group for choice in one["choices"] or []), SKIP]))
        self._usual = "confirm" if "confirm" in self._choices else SKIP
        self._notes, self._page = notes, list[int]()

    def ask(self, open_ids: set[str], title: str, *, can_go_back: bool) -> dict[str, Answer] | Move:
        left = {number: one for number, one in self._numbered.items() if one["id"] in open_ids}
        if not any(number in left for number in self._page):
            self._page = _first_page(left)
            self._show({number: left[number] for number in self._page}, left, title, can_go_back)
        page = {number: left[number] for number in self._page if number in left}
        while True:
            reply = read_line("> ", {"tab": Move.SWITCH} | ({"up": Move.BACK} if can_go_back else {}))
            if isinstance(reply, Move):
                self._page = []
                return reply
            if answers := self._answers(reply or f"{self._usual} all", page, left):
                return answers

    def _answers(self, reply: str, page: Numbered, left: Numbered) -> dict[str, Answer] | None:
        word, _, which = reply.lower().partition(" ")
        matches = [choice for choice in self._choices if choice.lower().startswith(word)]
        # Deleting is too grave for one letter.
        if len(matches) != 1 or (matches[0] == "delete" and word != "delete"):
            in_full = "; `delete` in full" * ("delete" in self._choices)
            say(f"Type one of the choices, or its first letters{in_full}.", fg="yellow")
            return None
        choice = matches[0]
        picked = [n for n in _picked(which.strip(), page, left) if choice in [*(left[n]["choices"] or []), SKIP]]
        if not picked:
            say(f"Give only numbers, `all` or `rest`. Open here: {', '.join(map(str, page))}.", fg="yellow")
            return None
        # Details are asked once for all the questions that take the same ones.
        by_details: dict[str, Answer] = {}
        answers = {}
        for question in (left[number] for number in picked):
            key = repr(question.get("details", {}).get(choice))
            if not (answer := by_details.get(key) or with_details(question, choice)):
                return None
            by_details[key] = answers[question["id"]] = answer
        say(f"{choice}: {shorten(', '.join(map(str, picked)), 70)}", fg="green")
        return answers

    def _show(self, page: Numbered, left: Numbered, title: str, can_go_back: bool) -> None:
        subjects = Counter(map(_subject, left.values()))
        say_rule(title)
        for subject, members in groupby(page.items(), key=lambda item: _subject(item[1])):
            if subject:
                say_wrapped(f"{subject} ({subjects[subject]} open)", bold=True)
            for number, question in members:
                first, *rest = _label(question)
                say_wrapped(first, f"{number:4}  ", most=2)
                facts = facts_of(question, question["file"] or "", self._notes, named=0)
                opening = rest or (opening_of(question, self._notes) or [])[:9]
                if line := " · ".join(filter(None, [facts, *opening])):
                    say_wrapped(line, " " * 6, most=1, dim=True)
        whole = "a subject, " * any(subjects)
        say_wrapped(f"{', '.join(self._choices)}: then numbers, {whole}`all` (this page) or `rest`.", bold=True)
        example = f"{self._choices[1]} {min(page)} {min(page) + 2}-{min(page) + 4}"
        keys = [("Enter", f"{self._usual} all"), *[("↑", "back")] * can_go_back, ("Tab", "singly"), ("q", "stop")]
        say_keys([(example, "(example)"), *keys], dim=True)


def _first_page(left: Numbered) -> list[int]:
    """As many as fit the screen."""
    page, rows = list[int](), shutil.get_terminal_size().lines - 6
    for number, question in islice(left.items(), PAGE):
        is_new_subject = _subject(question) != (_subject(left[page[-1]]) if page else "")
        rows -= 2 + is_new_subject + (cell_len(_label(question)[0]) > width() - 6)
        if rows < 0 and page:
            break
        page.append(number)
    return page


def _label(question: Question) -> list[str]:
    """The text of a stale note's question is its age, which the list gives anyway, as it does the folder."""
    is_stale = question.get("about", {}).get("rule") == "stale"
    label = (question["file"] or "") if is_stale else question.get("label", question["text"])
    return label.removeprefix(f"{_subject(question)}/").split("\n")


def _subject(question: Question) -> str:
    return str(question.get("about", {}).get("subject", ""))


def _picked(text: str, page: Numbered, left: Numbered) -> list[int]:
    if text in ("all", "rest"):
        return list(page if text == "all" else left)
    if not re.fullmatch(r"[\d\s,-]*", text):
        return [number for number, question in left.items() if _subject(question).casefold() == text.casefold()]
    spans = [(int(low), int(high or low)) for low, high in re.findall(r"(\d+)(?:\s*-\s*(\d+))?", text)]
    return [number for number in page if any(low <= number <= high for low, high in spans)]
