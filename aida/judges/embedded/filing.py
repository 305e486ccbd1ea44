"""Which note each kept page goes into: one that exists and fits, else a new one named for its chapter or topic."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import count, permutations

import numpy as np

from aida.judges.embedded.chapters import chapter_of
from aida.judges.embedded.encoder import Encoder
from aida.judges.embedded.reading import Reading, unnumbered
from aida.primitives.core.text import slugify
from aida.primitives.knowledge.brief import NoteOutline
from aida.primitives.language.keywords import STOP_WORDS, keywords

MOST_PAGES = 12
_FITS = 0.55
_FEW_PAGES = 2
_RELATED = 0.45
_LONGEST_NAME = 48
_NOT_NOTES = ("index", "external-references", "decisions")
_HEADINGS_PER_PAGE = 4
_CHARACTERS_PER_PAGE = 10_000


def file_pages(
    readings: Sequence[Reading], kept: Mapping[int, str], notes: Sequence[NoteOutline], encoder: Encoder
) -> dict[int, str]:
    """`kept` gives the topic, and the result the note, by a page's place in `readings`."""
    subjects = _subjects(readings, kept)
    # An outline does not say how many pages its note holds, so that is guessed from its size.
    load = Counter(
        {
            note.name: max(len(note.headings) // _HEADINGS_PER_PAGE, len(note.text) // _CHARACTERS_PER_PAGE)
            for note in notes
        }
    )
    groups: defaultdict[str, list[int]] = defaultdict(list)
    filed: dict[int, str] = {}
    for place, fitting in zip(kept, _fitting(readings, subjects, notes, encoder), strict=True):
        if fitting and load[fitting] < MOST_PAGES:
            filed[place] = fitting
            load[fitting] += 1
        else:
            groups[_stem_of_name(subjects[place])].append(place)
    for stem, places in _gathered(groups, readings).items():
        names = (f"{stem}.md" if number == 1 else f"{stem}-{number}.md" for number in count(1))
        for part in np.array_split(places, -(-len(places) // MOST_PAGES)):
            name = next(name for name in names if load[name] + len(part) <= MOST_PAGES)
            load[name] += len(part)
            filed.update(dict.fromkeys(map(int, part), name))
    return filed


def _gathered(groups: Mapping[str, list[int]], readings: Sequence[Reading]) -> dict[str, list[int]]:
    """A lone page joins the nearest related subject with room. So do a few, if its name includes theirs."""
    gathered: dict[tuple[str, ...], list[int]] = {(subject,): places for subject, places in groups.items()}
    while True:
        centres = {key: np.mean([readings[at].vector for at in places], axis=0) for key, places in gathered.items()}
        pairs = [
            (float(centres[host] @ centres[guest]), host, guest)
            for host, guest in permutations(gathered, 2)
            if len(gathered[guest]) <= min(_FEW_PAGES, len(gathered[host]), MOST_PAGES - len(gathered[host]))
            and (len(gathered[guest]) == 1 or set(keywords(" ".join(guest))) <= set(keywords(host[0])))
        ]
        if not pairs or max(pairs)[0] < _RELATED:
            return {_joint_subject(key, groups): places for key, places in gathered.items()}
        _, host, guest = max(pairs)
        gathered[host + guest] = sorted(gathered.pop(host) + gathered.pop(guest))


def _joint_subject(subjects: Sequence[str], groups: Mapping[str, list[int]]) -> str:
    """That of most of the pages, or else the two largest."""
    first, *others = sorted(subjects, key=lambda subject: (-len(groups[subject]), subject))
    if len(groups[first]) > sum(len(groups[other]) for other in others):
        return first
    both = f"{first}-and-{others[0]}"
    return both if len(both) <= _LONGEST_NAME and set(keywords(first)).isdisjoint(keywords(others[0])) else first


def _subjects(readings: Sequence[Reading], kept: Mapping[int, str]) -> dict[int, str]:
    """A chapter names a note when most of it is kept. "Home", above every page of a site, names none."""
    homes = [chapter_of(reading.page) for reading in readings]
    sizes, kept_sizes = Counter(homes), Counter(homes[place] for place in kept)
    tops = {top for top in sizes if all(f"{home.key}/".startswith(f"{top.key}/") for home in sizes)}
    chapters = {
        unnumbered(home.title)
        for home, size in kept_sizes.items()
        if slugify(home.title) and size > 1 and home not in tops and 2 * size > sizes[home]
    }
    subjects = {}
    for place, topic in kept.items():
        titles = (unnumbered(readings[place].page.title), unnumbered(homes[place].title))
        subjects[place] = next((title for title in titles if title in chapters), topic)
    return subjects


def _fitting(
    readings: Sequence[Reading], subjects: Mapping[int, str], notes: Sequence[NoteOutline], encoder: Encoder
) -> list[str | None]:
    if not notes or not subjects:
        return [None] * len(subjects)
    labels = [". ".join([note.name.removesuffix(".md").replace("-", " "), *note.headings[:1]]) for note in notes]
    about = encoder.encode(labels).T
    by_page = np.stack([readings[place].vector for place in subjects]) @ about
    fit = np.maximum(by_page, encoder.encode(list(subjects.values())) @ about)
    return [notes[row.argmax()].name if row.max() >= _FITS else None for row in fit]


def _stem_of_name(subject: str) -> str:
    parts = slugify(subject, _LONGEST_NAME).split("-")
    while parts and parts[-1] in STOP_WORDS:
        parts.pop()
    stem = "-".join(parts) or "reference"
    return f"{stem}-notes" if stem in _NOT_NOTES else stem
