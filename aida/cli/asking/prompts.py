"""Reading one key, or one line."""

import os
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from aida.primitives.core.text import printable


class Move(Enum):
    """What a key may do other than answer."""

    BACK = auto()
    OPEN = auto()
    DIFF = auto()
    SWITCH = auto()
    """Between one question at a time and the list."""
    ONWARD = auto()
    SKIP_KIND = auto()


class Stop(Exception):
    """The person will answer the rest later."""


def read_key(meanings: Mapping[str, str | Move]) -> str | Move:
    """The meaning of the first key pressed that has one. `q` stops."""
    bindings = _bindings(dict.fromkeys(("<any>", "enter", "c-j", "<bracketed-paste>"), "") | dict(meanings))
    bindings.add("q")(lambda event: event.app.exit(exception=Stop))
    return _read("> ", bindings, is_fresh=True)


def read_line(
    prompt: str, moves: Mapping[str, Move], draft: str = "", *, words: Sequence[str] = (), is_fresh: bool = True
) -> str | Move:
    """The reply starts as the draft. A `q` alone stops."""
    reply = _read(prompt, _bindings(moves), draft, words, is_fresh=is_fresh)
    if isinstance(reply, str) and reply.strip().lower() in ("q", "quit"):
        raise Stop
    return reply.strip() if isinstance(reply, str) else reply


def _bindings(meanings: Mapping[str, str | Move]) -> KeyBindings:
    bindings = KeyBindings()
    for key, meaning in meanings.items():

        def press(event: KeyPressEvent, meaning: str | Move = meaning) -> None:
            if meaning:
                event.current_buffer.text = printable(meaning) if isinstance(meaning, str) else ""
                event.app.exit(result=meaning)

        bindings.add(key)(press)
    return bindings


def _read(
    prompt: str, bindings: KeyBindings, draft: str = "", words: Iterable[str] = (), *, is_fresh: bool
) -> str | Move:
    # Asking where the cursor is costs a round trip for each question, and only a toolbar needs it.
    os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
    session: PromptSession[str | Move] = PromptSession(
        printable(prompt),
        key_bindings=bindings,
        completer=WordCompleter(list(words), ignore_case=True, sentence=True) if words else None,
    )
    keyboard = session.app.input
    with keyboard.raw_mode():
        if is_fresh:  # What was typed before a question stood on the screen is no answer to it.
            clear_typeahead(keyboard)
            while keyboard.read_keys():
                pass
        return session.prompt(default=printable(draft))
