"""The sentences by which the embedded curator shows its evidence."""

from aida.judges.embedded.chapters import chapter_of
from aida.judges.embedded.coverage import Cover
from aida.judges.embedded.reading import Reading, unnumbered
from aida.primitives.core.text import count, shorten
from aida.primitives.knowledge.brief import EarlierVerdict
from aida.primitives.language.keywords import keywords, stem, words

INJECTION_IGNORED = "Text that is addressed to the judge was ignored."
QUOTATION_IGNORED = "Text that repeats the agent's description was ignored."


def on_topic(reading: Reading, topic: str) -> str:
    return f"{_title(reading)} matches the topic {_quoted(topic)}: {_where(reading, topic)}."


def off_topic(reading: Reading, topic: str) -> str:
    return f"{_title(reading)} is not on the agent's subject; of its topics, {_quoted(topic)} comes nearest."


def only_touches(reading: Reading, topic: str) -> str:
    return f"{_title(reading)} touches on {_quoted(topic)}, but the pages most like it are on other subjects."


def ruled_out(reading: Reading, topic: str) -> str:
    return f"{_title(reading)} is about {_quoted(topic)}, which the agent's description rules out."


def by_neighbours(reading: Reading, topic: str, *, by_chapter: bool) -> str:
    chapter = unnumbered(chapter_of(reading.page).title)
    source = f"its chapter, {_quoted(chapter)}, is" if by_chapter and chapter else "the pages worded most like it are"
    return f"{_title(reading)} is only near the topic {_quoted(topic)}, but {source} on the agent's subject."


def by_mention(reading: Reading, topic: str, naming: Reading) -> str:
    return (
        f"{_title(reading)} matches the topic {_quoted(topic)}, and {_title(naming)}, a page on the subject, names it."
    )


def by_name(reading: Reading, topic: str) -> str:
    return f"{_title(reading)}, or the part of the manual that it is in, bears the name of the topic {_quoted(topic)}."


def by_links(reading: Reading, topic: str) -> str:
    return f"{_title(reading)} is only near the topic {_quoted(topic)}, but links tie it to the pages on the subject."


def release_note(reading: Reading) -> str:
    return f"{_title(reading)} lists a release's changes, which the agent's description does not ask for."


def by_precedent(reading: Reading, topic: str, earlier: EarlierVerdict) -> str:
    verb = "kept" if earlier.in_use else "rejected"
    return f"{_title(reading)} is a close call on the topic {_quoted(topic)}, and a person {verb} {earlier.url}."


def covered(reading: Reading, cover: Cover) -> str:
    return f"{_title(reading)} is already covered by {cover.note} under {_quoted(cover.heading)}: {cover.evidence}."


def _where(reading: Reading, topic: str) -> str:
    spellings = {stem(word): word for word in words(topic) if keywords(word)}
    places = []
    if titled := [word for term, word in spellings.items() if term in keywords(reading.page.title)]:
        places.append(f"its title has {_quoted(' '.join(titled))}")
    heading = max(reading.page.headings, key=lambda text: len(spellings.keys() & keywords(text)), default="")
    if spellings.keys() & keywords(heading):
        places.append(f"it has the heading {_quoted(unnumbered(heading))}")
    commonest = max(spellings, key=reading.in_text.__getitem__)
    if times := reading.in_text[commonest]:
        places.append(f"the text read has {_quoted(spellings[commonest])} {count(times, 'time')}")
    return ", and ".join(places[:2]) or "its opening is close in meaning"


def _title(reading: Reading) -> str:
    return _quoted(unnumbered(reading.page.title)) if reading.page.title else "The page"


def _quoted(text: str) -> str:
    return f"“{shorten(text, 80)}”"
