"""Writes CVs, tandem sets and intros in every format and both languages, and reads them back."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from aida.api import career
from aida.primitives.core.options import Options
from aida.primitives.language.languages import cv_languages
from evals.career.documents.ranking import ranking
from evals.career.documents.reading import (
    is_borne_out,
    names_and_numbers,
    text_of,
    untraced_lines,
    words,
    words_in_order,
)
from evals.career.documents.workspace import JOBS, PEOPLE, advert_file, lay_out
from evals.suite import Setting, Table, against


def run(setting: Setting) -> Iterator[Table]:
    root = lay_out(setting.scratch.resolve() / "root")
    yield ranking(root)
    tally = Counter[str]()
    for number, (kind, people, which) in enumerate(_orders()):
        out = root / "out" / str(number)
        outcome = career.write(
            root, kind, people, Options(judge=setting.judge), out=out, formats=career.FORMATS, **which
        )
        advert = (root / which["job"]).read_text(encoding="utf-8") if "job" in which else ""
        for index, document in enumerate(outcome.report["documents"]):
            is_joint = document["kind"] == "joint"
            tally += _counts(root, document, people if is_joint else [people[index]], advert if is_joint else "")
    targets = {
        "trace entries that the field bears out": 1.0,
        "lines of CVs and intros with a source": 1.0,
        "names and numbers that the record has": 1.0,
        "words back in order from pdf": 0.99,
        "words back in order from docx": 0.99,
    }
    rows: list[tuple[str, ...]] = []
    for name, target in targets.items():
        share = tally[name] / tally[f"all {name}"]
        count = f"{tally[name]} of {tally[f'all {name}']}"
        rows.append((name, count, f"{share:.2%}", against(f"{target:.0%}", share >= target)))
    title = f"{tally['documents']} documents, from {len(PEOPLE)} records and {len(JOBS)} adverts"
    yield Table(title, ("Measure", "Count", "Share", "Target"), rows)


def _orders() -> Iterator[tuple[str, list[str], dict[str, Any]]]:
    for job in JOBS:
        yield "cv", [job["person"]], {"job": advert_file(job), "pages": 1}
    for lang in ("en", "de"):
        for person in PEOPLE:
            yield "cv", [person], {"lang": lang}
            yield "intro", [person], {"lang": lang}
        for pair in pairwise(PEOPLE):
            job = next(job for job in JOBS if job["person"] == pair[0])
            yield "tandem", list(pair), {"job": advert_file(job), "lang": lang}


def _counts(root: Path, document: dict[str, Any], people: list[str], advert: str) -> Counter[str]:
    tally = Counter(documents=1)

    def add(name: str, good: int, whole: int) -> None:
        tally.update({name: good, f"all {name}": whole})

    texts = {Path(file).suffix[1:]: text_of(root / file) for file in document["files"]}
    markdown, trace = texts["md"], document["trace"]
    add("trace entries that the field bears out", sum(is_borne_out(root, one, markdown) for one in trace), len(trace))
    if document["kind"] != "joint":
        untraced, lines = untraced_lines(markdown, trace)
        add("lines of CVs and intros with a source", lines - len(untraced), lines)
    undated = re.sub(r"(?m)^(?:.*, )?\d+\.? \w+ \d{4}$", "", markdown)
    # The time model's numbers are sums of the shares, which the tests check.
    claims = names_and_numbers(re.split("## (?:Time model|Zeitmodell)", undated)[0])
    known = _known_words(people, advert) | ({"50"} if document["kind"] == "joint" else set())
    add("names and numbers that the record has", len(claims & known), len(claims))
    for ending in ("pdf", "docx"):
        add(f"words back in order from {ending}", words_in_order(markdown, texts[ending]), len(words(markdown)))
    return tally


def _known_words(people: list[str], advert: str) -> set[str]:
    """The record's, aida's fixed phrases, and for a joint profile the advert that it quotes."""
    fixed = [text for one in cv_languages() for text in (*one.phrases.values(), *one.months)]
    text = " ".join([*(str(PEOPLE[person]) for person in people), advert, *map(str, fixed)]).casefold()
    return {*words(text), *re.findall(r"\d+", text)}
