"""The patterns page: themes that recur in reflections, in the reflections' own words."""

import re
from collections import defaultdict
from itertools import pairwise

from aida.primitives.changes.change import Change, Edit
from aida.primitives.core.text import count, digest, escape_markdown
from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.layouts.datarim.tasks import tasks_of
from aida.primitives.kb.repairs.link_writing import LinkWriter
from aida.primitives.kb.repairs.listing_page import with_sections, without_own_lines
from aida.primitives.kb.repairs.repair import Ask
from aida.primitives.language.english import SMALL_WORDS, is_everyday
from aida.primitives.language.sentences import split_sentences
from aida.primitives.markdown.prose import plain_text

PATTERNS_PAGE = "documentation/patterns.md"
_MOST_THEMES = 12
_MOST_QUOTES = 6


def _terms(sentence: str) -> set[str]:
    words = [
        word.removesuffix("s") if len(word) > 4 and word[-2] not in "sui" else word
        for word in re.findall(r"[^\W\d]+", sentence.lower())
    ]
    pairs = {
        f"{first} {second}"
        for first, second in pairwise(words)
        if not {first, second} & SMALL_WORDS and min(len(first), len(second)) > 2
    }
    return pairs | {word for word in words if len(word) > 4 and word not in SMALL_WORDS and not is_everyday(word)}


def themes(base: Base) -> dict[str, dict[str, str]]:
    """Theme → reflection → sentence. A sentence serves one theme; one that stands everywhere is the template's."""
    reflections = [path for path, document in tasks_of(base).documents.items() if document.kind == "reflection"]
    holders: defaultdict[str, set[str]] = defaultdict(set)
    for path in reflections:
        for line in plain_text(base.read(path)).split("\n"):
            is_prose = line not in base.notes[path].headings and not any(
                base.title(other) in line for other in base.outbound[path]
            )
            for sentence in split_sentences(line) if is_prose else ():
                if len(sentence.split()) >= 4:
                    holders[sentence].add(path)
    quotes: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for sentence, paths in holders.items():
        for term in _terms(sentence) if len(paths) < max(4, len(reflections)) else ():
            quotes[term] = dict.fromkeys(sorted(paths), sentence) | quotes[term]
    found, quoted = dict[str, dict[str, str]](), set[str]()
    for term in sorted(quotes, key=lambda term: (-len(quotes[term]), " " not in term, term)):
        fresh = {path: sentence for path, sentence in sorted(quotes[term].items()) if sentence not in quoted}
        if len(fresh) >= 2 and len(found) < _MOST_THEMES:
            found[term] = fresh
            quoted.update(fresh.values())
    return found


def patterns_page(base: Base) -> Change | None:
    writer, lines = LinkWriter(base), list[str]()
    for theme, quotes in themes(base).items():
        lines += ["", f"### {theme.capitalize()} ({count(len(quotes), 'reflection')})", ""]
        lines += [
            f"- “{escape_markdown(text)}” ({writer.to(PATTERNS_PAGE, path)})"
            for path, text in list(quotes.items())[:_MOST_QUOTES]
        ]
    present = base.read(PATTERNS_PAGE) if PATTERNS_PAGE in base.notes else None
    page = with_sections(without_own_lines(present or b"") or b"# Patterns\n", {"Recurring in reflections": lines[1:]})
    return (
        Change("Quote the themes that recur in reflections", (Edit.to(PATTERNS_PAGE, present, page),))
        if lines and page != present
        else None
    )


def patterns_question(base: Base) -> list[Ask]:
    change = patterns_page(base)
    if change is None:
        return []
    text = f"Quote the themes that recur in reflections on {PATTERNS_PAGE}?"
    about = Finding(
        PATTERNS_PAGE, 1, text, evidence=digest(change.edits[0].after or b"", 16), rule="duplicate", id="patterns"
    )
    return [Ask(text, ["yes", "no"], [PATTERNS_PAGE], "patterns", finding=about, preview=change)]
