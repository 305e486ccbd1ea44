"""An agent's description, taken apart into the topics that it asks for and those that it rules out."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from aida.primitives.core.text import one_line, shorten
from aida.primitives.language.keywords import STOP_WORDS, keywords, stem, words
from aida.primitives.language.sentences import split_sentences

_MOST_TOPICS = 40
_EXAMPLES = re.compile(r"<(example|commentary)>.*?(?:</\1>|$)|\bexamples?:\s*(?=<|-|context\b|$)", re.I | re.S)
_RULED_OUT = re.compile(
    r"(?:^|[,;:(—–-]\s*|\bbut\s+)(?!(?-i:NOT NULL))(?:not|never|no|nothing)\b(?! only| just|-)"
    r"|\b(?:not|never|\w+n['’]t) (?:be )?(?:for|use[d]?|cover|handle|deal|meant|intended|responsible)\b"
    r"|\b(?:except|exclud(?:es|ing)|rather than|out of scope)\b",
    re.I,
)
_LIST_BREAK = re.compile(r"[,;:()—–\n]|\s-\s|\b(?:including|such as|especially|e\.g\.|i\.e\.)", re.I)
_CONJUNCTION = re.compile(r"\s(?:and|or|&)\s", re.I)
# How descriptions introduce a subject. These words are dropped only at a topic's edge: "user" may be the subject.
_FRAMING = re.compile(
    r"\b(?:this|an?|the) (?:sub-?)?agent\b|\b(?:the|a) user(?= \w+s\b)|\busers? (?:asks?|needs?|wants?)\b"
    r"|\b(?:helps?|assists?|guides?) (?:developers|users|people|engineers|teams)\b|\bbest practices\b",
    re.I,
)
_ROLE_WORDS = frozenset(
    keywords(
        "expert expertise specialist specializes specialises senior assistant advisor advises advice proactively "
        "helps assists asks answers questions needs wants knows knowledge understands explains covers handles "
        "deals focuses related regarding problems things topics invoke guidance"
    )
)


@dataclass(frozen=True)
class Purpose:
    topics: tuple[str, ...]
    ruled_out: tuple[str, ...] = ()
    is_whole_product: bool = False
    """It names the product and nothing narrower."""

    @property
    def whole(self) -> str:
        return ", ".join(self.topics)


def read_purpose(description: str, product: Collection[str] = ()) -> Purpose:
    """`product` holds lower-case words that are on every page. They are left out, unless they are all there is."""
    wanted: list[str] = []
    unwanted: list[str] = []
    paragraphs = re.split(r"\n\s*\n", _EXAMPLES.sub(" ", description.replace("\\n", "\n")))
    for sentence in (one.rstrip(".!?") for paragraph in paragraphs for one in split_sentences(paragraph)):
        while found := _RULED_OUT.search(sentence):
            wanted += _topics(sentence[: found.start()], product)
            clause, sentence = [*re.split(r"[;)]", sentence[found.end() :], maxsplit=1), ""][:2]
            unwanted += _topics(clause, product)
        wanted += _topics(sentence, product)
    if not wanted and not set(words(description)).isdisjoint(product):
        return replace(read_purpose(description), is_whole_product=True)
    return Purpose(tuple(dict.fromkeys(wanted))[:_MOST_TOPICS], tuple(dict.fromkeys(unwanted))[:_MOST_TOPICS])


def _topics(clause: str, product: Collection[str]) -> list[str]:
    for name in product:
        clause = re.sub(rf"(?<![\w/-]){re.escape(name)}(?:['’]s)?(?![\w/-])", " ", clause, flags=re.I)
    items = _LIST_BREAK.split(_FRAMING.sub(" ", clause))
    topics: list[str] = []
    for item in items:
        held = ""
        for side in filter(None, map(_trimmed, _CONJUNCTION.split(item))):
            phrase = f"{held} and {side}" if held else side
            # In "reading and writing files", "reading" is no topic by itself.
            leans_on_next = len(keywords(side)) == 1 and (len(items) == 1 or side.endswith("ing"))
            held = phrase if leans_on_next else ""
            topics += [] if leans_on_next else [phrase]
        topics.append(held)
    return [shorten(topic, 160) for topic in topics if keywords(topic)]


def _trimmed(phrase: str) -> str:
    parts = one_line(phrase).split()
    telling = [
        place
        for place, part in enumerate(parts)
        if any(word not in STOP_WORDS and stem(word) not in _ROLE_WORDS for word in words(part))
    ]
    if not telling:
        return ""
    # In "error handling" the last word belongs to the subject.
    is_compound = telling[-1] == len(parts) - 2 and parts[-1].endswith("ing") and keywords(parts[-1])
    end = len(parts) if is_compound else telling[-1] + 1
    return " ".join(parts[telling[0] : end]).strip("\"'`*")
