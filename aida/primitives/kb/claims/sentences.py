"""Cutting Markdown text into sentences, and reading them without their markup."""

import html
import re
from collections.abc import Iterator

from aida.primitives.language.sentences import ends_abbreviation

_CODE = r"``[^\n]{1,300}?``|`[^`]{1,300}`"
_DESTINATION = r"\((?:[^()\n]|\([^()\n]{0,200}\)){0,600}\)"
_UNBREAKABLE = re.compile(rf"{_CODE}|\[\[[^\[\]]{{1,300}}\]\]|\[[^\[\]]{{0,300}}\]{_DESTINATION}")
_END = re.compile(
    r"""[.!?]["'”’)*_]{0,4}(?:\[\^\w+\])?(?=\s[\s>]*[^\sa-z>])|(?=\r?\n[ \t>]*[*_]{0,2}[A-Z][\w -]{0,30}[*_]{0,2}::?[*_]{0,2} )"""
    r"|[\u3002\uff01\uff1f][\u201d\u300d\uff09*_]{0,4}"
)
# Not emphasis, whose loss would join two values into one: 7.5*20, 2**8, click==8.1, a == b.
_OPERATOR = r"(?<=[A-Za-z\d)%])(?:\*|==)(?=[A-Za-z\d($])|(?<=\d)\*\*(?=\d)|(?<=\s)==(?=\s)"
_LEADING = re.compile(r"[\s>]*")
# The first of each three is a quick pre-check: without it the pattern cannot match.
_MARKUP = [
    (re.compile(sign), re.compile(pattern), replacement)
    for sign, pattern, replacement in (
        (r"[\r\n]", r"[\r\n][\s>]*", " "),
        (
            r"[!^~%]",
            rf"!\[\[[^\[\]]*\]\]|!\[[^\[\]]*\]{_DESTINATION}|\[\^\w+\]|\s\^[\w-]+$|~~.*?~~|%%.*?%%|<!--.*?-->",
            "",
        ),
        (r"\[\[", r"\[\[[^\[\]|]*\|([^\[\]]*)\]\]", r"\1"),
        (r"\[\[", r"\[\[(?:[^\[\]#]*/)?([^\[\]#]*?)(?:\.md)?(?:#[^\[\]]*)?\]\]", r"\1"),
        (r"\[", rf"\[([^\[\]]*)\](?:{_DESTINATION}|\[[^\[\]]*\])", r"\1"),
        ("<", r"</?[a-zA-Z][a-zA-Z0-9]*(?:\s[^<>]*)?/?>", " "),
        (
            r"[*_=]",
            rf"({_OPERATOR})|(?<!\\)\*+(?=\S)|(?<=[^\s\\])\*+|(?<![\w\\])_+(?=\S)|(?<=[^\s\\])_+(?!\w)|==",
            r"\1",
        ),
        (r"\\", r"\\([^\w\s]|_)", r"\1"),
    )
]


def sentence_spans(source: str) -> Iterator[tuple[int, int]]:
    """A line that opens with a label, such as `Owner:`, starts a sentence too."""
    masked = _UNBREAKABLE.sub(lambda found: "X" * len(found[0]), source)
    ends = [
        found.end()
        for found in _END.finditer(masked)
        if not (found[0] == "." and ends_abbreviation(masked, found.start()))
    ]
    for start, end in zip([0, *ends], [*ends, len(source)], strict=True):
        leading = _LEADING.match(source, start, end)
        start = leading.end() if leading else start
        if length := len(source[start:end].rstrip()):
            yield start, start + length


def unwrapped(source: str) -> str:
    """On one line, markup and all, without the marks of a block quote that it ran through."""
    return re.sub(r"[ \t]*[\r\n][\s>]*", " ", source)


def plain(source: str) -> str:
    """Code keeps its backticks, which mark it as a name."""
    codes: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        codes.append(f"`{found[0].strip('`').strip()}`")
        return f"\0{len(codes) - 1}\0"

    text = re.sub(_CODE, set_aside, source.replace("\0", ""))
    for sign, pattern, replacement in _MARKUP:
        text = pattern.sub(replacement, text) if sign.search(text) else text
    return " ".join(re.sub(r"\0(\d+)\0", lambda found: codes[int(found[1])], html.unescape(text)).split())
