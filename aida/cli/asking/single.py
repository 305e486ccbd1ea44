"""Asking one question."""

from collections.abc import Mapping, Sequence
from string import ascii_lowercase, digits
from typing import TYPE_CHECKING

import click

from aida.cli.asking.cards import show_card
from aida.cli.asking.layout import say_keys, say_rule, say_wrapped
from aida.cli.asking.notes import Notes, places_of
from aida.cli.asking.prompts import Move, read_key, read_line
from aida.cli.terminal import paint, say
from aida.primitives.core.errors import AidaError
from aida.primitives.core.questions import SKIP, Answer, Question, checked_answer, checked_detail

if TYPE_CHECKING:
    from aida.primitives.changes.proposal import Proposal

_MOST_KEYS = 12
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_OWN_KEYS = {SKIP: "s", "back": "b"} | {word: str(number) for number, word in enumerate(_ORDINALS, 1)}
# For each move: its key where one key answers, its key where a line is typed, and what it does.
_MOVES = {
    Move.BACK: ("b", "up", "back"),
    Move.OPEN: ("v", "c-o", "editor"),
    Move.DIFF: ("=", "c-g", "whole diff"),
    Move.SWITCH: ("tab", "c-l", "as a list"),
    Move.SKIP_KIND: ("S", "c-n", "skip this kind"),
    Move.ONWARD: ("enter", "down", "same answer"),
}
_KEY_NAMES = {
    "up": "↑",
    "down": "↓",
    "tab": "Tab",
    "enter": "Enter",
    "c-o": "^O",
    "c-g": "^G",
    "c-l": "^L",
    "c-n": "^N",
}


def ask(
    question: Question, changes: Mapping[str, "Proposal"], notes: Notes, title: str, moves: Sequence[Move]
) -> Answer | Move:
    """The answer, or one of `moves`."""
    shown = [changes[number] for number in question.get("changes") or question.get("private", {}).get("shows", [])]
    while True:
        say_rule(title)
        is_cut = show_card(question, shown, notes)
        places = [(file, line) for file, line in places_of(question) if notes.read(file) is not None]
        own = [*moves, *[Move.OPEN] * bool(places), *[Move.DIFF] * is_cut]
        reply = _read_text(question, own) if question["choices"] is None else _read_choice(question["choices"], own)
        if reply is Move.OPEN:
            _open(places, notes)
        elif reply is Move.DIFF:
            click.echo_via_pager(paint("\n".join(change.diff() for change in shown)))
        elif isinstance(reply, Move):
            return reply
        elif question["choices"] is None:
            return checked_answer(question, reply)
        elif reply == "delete" and not _confirms_deleting(question):
            continue
        elif (answer := with_details(question, reply)) and (answer := _with_follow_ups(question, answer, notes)):
            return answer


def keys_for(choices: Sequence[str]) -> dict[str, str]:
    """By key. A word gets its first free letter; a name or a path gets a digit."""
    keys = {_OWN_KEYS[choice]: choice for choice in choices if choice in _OWN_KEYS}
    # Words come first, so that a choice such as `keep` has the same key in every question.
    for choice in sorted((one for one in choices if one not in _OWN_KEYS), key=lambda one: one not in ("keep", "no")):
        letters = choice if choice.isalpha() and choice.islower() else ""
        wanted = (key for key in letters + digits[1:] + ascii_lowercase if key.isascii() and key not in "bqsv")
        keys[next(key for key in wanted if key not in keys)] = choice
    return dict(sorted(keys.items(), key=lambda item: choices.index(item[1])))


def with_details(question: Question, choice: str) -> Answer | None:
    """None if the person goes back."""
    given = {"choice": choice}
    for detail in question.get("details", {}).get(choice, []):
        while detail["name"] not in given:
            reply = read_line(f"{detail['prompt']}: ", {"up": Move.BACK}, detail.get("default", ""), is_fresh=False)
            if isinstance(reply, Move):
                return None
            try:
                if reply:
                    checked_detail(detail, reply)
                elif detail["required"]:
                    raise AidaError(f"`{choice}` needs this. ↑ goes back.")
                given[detail["name"]] = reply
            except AidaError as error:
                say(str(error), fg="yellow")
    return checked_answer(question, given)


def _read_choice(offered: list[str], moves: Sequence[Move]) -> str | Move:
    choices = list(dict.fromkeys([*offered, SKIP]))
    if len(choices) > _MOST_KEYS:
        return _read_typed_choice(choices, moves)
    keys = keys_for(choices)
    free = {_MOVES[move][0]: move for move in moves if _MOVES[move][0] not in keys}
    for key, name in ((key, choice) for key, choice in keys.items() if not choice.isalpha()):
        say_keys([(key, name)])
    say_keys((key, choice) for key, choice in keys.items() if choice.isalpha())
    say_keys([*((_KEY_NAMES.get(key, key), _MOVES[move][2]) for key, move in free.items()), ("q", "stop")], dim=True)
    return read_key({**keys, **free, **({"up": Move.BACK} if Move.BACK in moves else {})})


def _read_typed_choice(choices: list[str], moves: Sequence[Move]) -> str | Move:
    numbered = {str(number): choice for number, choice in enumerate(choices, 1)}
    say_keys(numbered.items())
    while isinstance(reply := _read_line("Type a number or a choice.", moves, words=choices), str):
        if reply in choices or reply in numbered:
            return reply if reply in choices else numbered[reply]
    return reply


def _read_text(question: Question, moves: Sequence[Move]) -> str | Move:
    about = question.get("about", {})
    if "draft" in about:
        return _read_line("Edit the sentence; left as it is, it is skipped.", moves, about["draft"])
    return _read_line(
        "Enter skips" + "; `back` asks the last question again; `stop` ends and saves" * ("number" in about) + ".",
        moves,
    )


def _read_line(hint: str, moves: Sequence[Move], draft: str = "", words: Sequence[str] = ()) -> str | Move:
    keys = {_MOVES[move][1]: move for move in moves}
    say(hint, dim=True)
    say_keys([*((_KEY_NAMES[key], _MOVES[move][2]) for key, move in keys.items()), ("^C", "pause")], dim=True)
    return read_line("> ", keys, draft, words=words)


def _confirms_deleting(question: Question) -> bool:
    say_wrapped(f"Delete {question['file']}?", fg="red", bold=True)
    say_keys([("y", "yes"), ("n", "no")])
    return read_key({"y": "yes", "n": "no", "b": "no", "up": "no"}) == "yes"


def _with_follow_ups(question: Question, answer: Answer, notes: Notes) -> Answer | None:
    """Ask at once what the choice leads to. None if the person goes back, or if nothing can come of it."""
    follow_ups = question.get("private", {}).get("follow_ups", {}).get(answer["choice"])
    if not follow_ups:
        return answer
    for reason in (one["closed"] for one in follow_ups if "closed" in one):
        say_wrapped(f"{reason}.", fg="yellow")
    if all("closed" in one for one in follow_ups):
        return None
    replies: list[Answer] = []
    while len(replies) < len(follow_ups):
        one = follow_ups[len(replies)]
        reply = {"choice": SKIP} if "closed" in one else ask(one, {}, notes, "follow-up", [Move.BACK])
        if isinstance(reply, Move):
            return None
        replies.append(reply)
    return answer | {"follow_ups": replies}


def _open(places: list[tuple[str, int]], notes: Notes) -> None:
    picked: str | Move = "1"
    if len(places) > 1:
        say("Open which?", bold=True)
        say_keys([*((str(n), f"{file}:{line}") for n, (file, line) in enumerate(places, 1)), ("b", "back")])
        picked = read_key({"b": Move.BACK, **{key: key for key in digits[1 : len(places) + 1]}})
    try:
        if isinstance(picked, str):
            notes.edit(*places[int(picked) - 1])
    except AidaError as error:
        say_wrapped(str(error), fg="yellow")
