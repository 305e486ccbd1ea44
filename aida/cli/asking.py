"""Putting a run's questions to the person at the terminal."""

import re
import shutil
import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from typing import TYPE_CHECKING

import click

from aida.cli.show.changes import show_diffs
from aida.cli.terminal import paint, say
from aida.primitives.core.errors import AidaError
from aida.primitives.core.questions import SKIP, Answer, Question, checked_answer, checked_detail
from aida.primitives.core.text import printable, shorten

if TYPE_CHECKING:
    from aida.primitives.changes.proposal import Proposal

_BATCH_FROM = 11
_PAGE = 10
# After one of these, further questions about the note are moot.
_RETIRING = ("archive", "delete", "merge")
_QUIT = ("q", "quit")
Answers = Iterator[dict[str, Answer]]


class _Stop(Exception):
    """The person will answer the rest later."""


class TerminalPerson:
    def answer(self, questions: Sequence[Question], changes: Mapping[str, "Proposal"]) -> Answers:
        with suppress(ImportError):
            import readline  # noqa: F401 (it gives `input` line editing)
        files, retired = {question["id"]: question["file"] for question in questions}, set[str | None]()
        try:
            for name, members in groupby(questions, key=lambda question: question.get("group")):
                group = list(members)
                if moot := [question for question in group if question["file"] in retired]:
                    yield {question["id"]: {"choice": SKIP} for question in moot}
                for answers in _ask_group(name, [question for question in group if question not in moot], changes):
                    retired |= {
                        files[number] for number, answer in answers.items() if answer.get("choice") in _RETIRING
                    }
                    yield answers
        except (_Stop, KeyboardInterrupt, EOFError):
            say()


def _ask_group(name: str | None, group: list[Question], changes: Mapping[str, "Proposal"]) -> Answers:
    if name and len(group) >= _BATCH_FROM and _wants_batch(name, group):
        yield from _batch(group)
        return
    for position, question in enumerate(group, 1):
        yield {question["id"]: _ask(question, changes, f"{position}/{len(group)} " * (len(group) > 1))}


def _read(prompt: str) -> str:
    reply = input(prompt).strip()
    if reply.lower() in _QUIT:
        raise _Stop
    return reply


def _edit(prompt: str, draft: str) -> str:
    """The reply starts as the draft, where Python has line editing."""
    try:
        import readline
    except ImportError:
        return _read(prompt)
    readline.set_startup_hook(lambda: readline.insert_text(printable(draft)))
    try:
        return _read(prompt)
    finally:
        readline.set_startup_hook()


def _ask(question: Question, changes: Mapping[str, "Proposal"], position: str) -> Answer:
    shown = [changes[number] for number in question.get("changes") or question.get("private", {}).get("shows", [])]
    about = question.get("about", {})
    position = f"{about['number']}/{about['of']} " if "number" in about else position
    say()
    is_cut = show_diffs(shown)
    first, *rest = question["text"].split("\n")
    warning = paint("Destructive. ", fg="red", bold=True) if question.get("kind") == "destructive" else ""
    say(paint(position, dim=True) + warning + paint(first, bold=True))
    for line in rest:
        say(paint(line))
    choices = question["choices"]
    if choices is None:
        ending = ", `stop` ends and saves" * ("number" in about)
        if "draft" in about:
            say("Edit the sentence. Leaving it as it is skips; q alone pauses.", dim=True)
            return checked_answer(question, _edit("> ", about["draft"]))
        say(f"Enter skips, q pauses{ending}.", dim=True)
        return checked_answer(question, _read("> "))
    while True:
        reply = _read(f"{_menu(choices)}{', diff' * is_cut}, q to stop > ")
        if shown and reply.lower() in ("d", "diff"):
            click.echo_via_pager(paint("\n".join(change.diff() for change in shown)))
        elif choice := _choice(reply, choices):
            return _with_details(question, choice)


def _menu(choices: list[str]) -> str:
    if any(not choice.isalpha() for choice in choices):
        return "".join(f"  {number}) {paint(choice)}\n" for number, choice in enumerate(choices, 1)) + "Number"
    return ", ".join(choices)


def _choice(reply: str, choices: list[str]) -> str | None:
    if reply.isdecimal() and 1 <= int(reply) <= len(choices) and any(not choice.isalpha() for choice in choices):
        return choices[int(reply) - 1]
    matches = [
        choice for choice in dict.fromkeys([*choices, SKIP]) if reply and choice.lower().startswith(reply.lower())
    ]
    # Deleting is too grave for one letter.
    if len(matches) == 1 and (matches[0] != "delete" or reply.lower() == "delete"):
        return matches[0]
    say(
        "Type one of the choices, or its first letters; `delete` in full."
        if "delete" in choices
        else "Type one of the choices, or its first letters.",
        dim=True,
    )
    return None


def _with_details(question: Question, choice: str) -> Answer:
    given = {"choice": choice}
    for detail in question.get("details", {}).get(choice, []):
        while detail["name"] not in given:
            default = detail.get("default", "")
            reply = _read(f"{detail['prompt']}{default and f' [{paint(default)}]'}: ") or default
            try:
                if reply:
                    checked_detail(detail, reply)
                if reply or not detail["required"]:
                    given[detail["name"]] = reply
            except AidaError as error:
                say(str(error), fg="yellow")
    return checked_answer(question, given)


def _wants_batch(name: str, group: list[Question]) -> bool:
    say(f"\n{len(group)} questions: {name}.", bold=True)
    return not _read(f"Go through them as a list, {_PAGE} at a time? [Y/n] ").lower().startswith("n")


def _batch(group: list[Question]) -> Answers:
    choices = list(dict.fromkeys([*(choice for one in group for choice in one["choices"] or []), SKIP]))
    usual, left = "confirm" if "confirm" in choices else SKIP, dict(enumerate(group, 1))
    while left:
        page = dict(list(left.items())[:_PAGE])
        _show_page(page, left)
        say(f"{', '.join(choices)}: type one, then numbers, `all` (this page) or `rest`.", bold=True)
        say(
            f"For example: {choices[1]} {min(page)} {min(page) + 2}-{min(page) + 4}. Enter is `{usual} all`; q stops.",
            dim=True,
        )
        while page:
            word, _, which = (_read("> ") or f"{usual} all").partition(" ")
            choice = _choice(word, choices)
            picked = [
                number
                for number in _picked(which.strip(), page, left)
                if choice in [*(left[number]["choices"] or []), SKIP]
            ]
            if choice and not picked:
                say(f"Give only numbers, `all` or `rest`. Open here: {', '.join(map(str, page))}.", fg="yellow")
            elif choice:
                yield from _answer_alike([left.pop(number) for number in picked], choice)
                say(f"{choice}: {shorten(', '.join(map(str, picked)), 70)}", fg="green")
                page = {number: question for number, question in page.items() if number in left}


def _subject(question: Question) -> str:
    return str(question.get("about", {}).get("subject", ""))


def _show_page(page: Mapping[int, Question], left: Mapping[int, Question]) -> None:
    width, subjects = shutil.get_terminal_size().columns - 7, Counter(map(_subject, left.values()))
    say()
    for subject, members in groupby(page.items(), key=lambda item: _subject(item[1])):
        if subject:
            say(
                f"{paint(subject, bold=True)} ({subjects[subject]} open; a choice followed by this name answers them all)"
            )
        for number, question in members:
            first, *rest = question.get("label", question["text"]).split("\n")
            say(f"{number:4}  {paint(first)}")
            for line in rest:
                say(textwrap.indent(textwrap.fill(shorten(line, width * 2), width), " " * 6), dim=True)


def _answer_alike(questions: list[Question], choice: str) -> Answers:
    """Details are asked once for all the questions that take the same ones."""
    by_details: dict[str, Answer] = {}
    answers = {}
    for question in questions:
        key = repr(question.get("details", {}).get(choice))
        by_details[key] = answers[question["id"]] = by_details.get(key) or _with_details(question, choice)
    yield answers


def _picked(text: str, page: Mapping[int, Question], left: Mapping[int, Question]) -> list[int]:
    if text in ("all", "rest"):
        return list(page if text == "all" else left)
    if not re.fullmatch(r"[\d\s,-]*", text):
        return [number for number, question in left.items() if _subject(question).casefold() == text.casefold()]
    spans = [(int(low), int(high or low)) for low, high in re.findall(r"(\d+)(?:\s*-\s*(\d+))?", text)]
    return [number for number in page if any(low <= number <= high for low, high in spans)]
