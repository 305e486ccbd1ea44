"""The sentences of anyone's CV or letter, as they are held against the record."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from aida.primitives.career.record.entities import Profile
from aida.primitives.language.sentences import split_sentences

_CONTACT = re.compile(
    r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+|(?:https?://|www\.|\b[\w-]+\.(?:com|org|net|io|de)/)[^\s,)|·]*[\w/]"
    r"|(?<![\w.,])(?:\+|\(?0|\(\d{3}\)|\d{3}(?=-\d{3}-))(?:[ ()-]{0,2}\d){7,14}"
)
_LINK_LABEL = re.compile(r"\b(?P<label>\w{4,}):?(?= \(?(?:https?://)?(?P<host>[\w.-]+\.[a-z]+)/)")
# No ordinal comes before these words, so the full stop ends a sentence.
_AFTER_A_NUMBER = re.compile(r"(?<=\d\.) (?=(?:I|My|We|The|This|As|At|In|Ich|Meine?|Als|Bei|Dort|Die|Der|Das)\b)")


@dataclass(frozen=True)
class Passage:
    line: int
    text: str
    is_heading: bool = False


@dataclass(frozen=True)
class Standing:
    verdict: Literal["supported", "unsupported", "no-claim", "unchecked"]
    reason: str = ""


def passages(line: int, text: str, *, is_heading: bool) -> list[Passage]:
    """Without addresses and phone numbers, which code checks and no judge is sent."""
    # A site's name is the label of the link that it stands before.
    text = _LINK_LABEL.sub(
        lambda found: "" if found["label"].casefold() in found["host"].casefold() else found[0], text
    )
    parts = _AFTER_A_NUMBER.split(_CONTACT.sub("", text).replace("()", ""))
    sentences = (one.strip(" ·|,") for part in parts for one in split_sentences(part, surely=True))
    return [Passage(line, one, is_heading) for one in sentences if re.search(r"\w", one)]


def foreign_contacts(text: str, person: Profile, others: Iterable[str]) -> list[str]:
    """The addresses and phone numbers that neither the profile nor `others` have."""
    own: Sequence[str | None] = [person.email, person.phone, person.url, *(link.url for link in person.links)]
    known = {_bare(one) for source in (*filter(None, own), *others) for one in (source, *_CONTACT.findall(source))}
    return [found for found in _CONTACT.findall(text) if _bare(found) not in known]


def _bare(contact: str) -> str:
    """A number is known by its end, which no dialling prefix changes."""
    if not re.search(r"[^\W\d]", contact):
        return re.sub(r"\D", "", contact)[-8:]
    return re.sub(r"^(?:https?://)?(?:www\.)?", "", contact.casefold()).rstrip("/")
