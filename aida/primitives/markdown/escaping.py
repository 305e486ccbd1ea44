"""Text that Markdown shows as typed, with no more backslashes than it takes."""

import re

_WOULD_BE_MARKUP = re.compile(
    r"\\(?=[!-/:-@\[-`{-~]|$)|`|\*(?! )|(?<! )\*|(?<![^\W_])_|_(?![^\W_])"
    r"|<(?=[A-Za-z/!?]|$)|\[(?=[\[^])|\](?=[(:])|&(?=#?\w+;)|~(?=~)|%(?=%)"
)
_WOULD_START_A_BLOCK = re.compile(
    r"^(?:(?=#{1,6}(?: |$)|[-+*](?: |$)|>|[-=]{2,}\s*$)|\d{1,9}(?=[.)](?: |$)))", re.MULTILINE
)


def as_text(text: str) -> str:
    return _WOULD_BE_MARKUP.sub(r"\\\g<0>", text)


def without_block_start(text: str) -> str:
    """For text that opens a line, where `# ` or `1. ` would open a heading or a list."""
    return _WOULD_START_A_BLOCK.sub(r"\g<0>\\", text.lstrip()) if _WOULD_START_A_BLOCK.match(text.lstrip()) else text


def as_line(text: str) -> str:
    return without_block_start(as_text(text))
