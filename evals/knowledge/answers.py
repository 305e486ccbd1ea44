"""Does an agent get its answer? Whole manuals go through discover, curate, sync and search.

The sets in questions/ are model-labelled, and were written without sight of aida or its verdicts. An agent has the
pages that it wants, borderline ones that count neither way, and questions, each with its pages and answer strings.
"""

import re
import sqlite3
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from statistics import fmean
from tempfile import mkdtemp
from typing import Any, NamedTuple

from aida.api import knowledge
from aida.api.knowledge_search import DEFAULT_TOKENS
from aida.judges.names import OFFLINE
from aida.primitives.core.options import Options
from aida.primitives.core.text import estimate_tokens
from aida.primitives.knowledge.layout import MOST_TOKENS
from aida.primitives.knowledge.search.passages import passages_of
from aida.sources.pages.whole_page import whole_page
from aida.sources.response import FetchError, Response
from aida.sources.web.local_site import serve_folder
from evals.suite import DataAbsentError, Setting, Table, against

_PIECE_WORDS = 170


class Score(NamedTuple):
    f1: float
    precision: float
    recall: float
    page_kept: float
    answered: float
    by_plain_fts: float


def run(setting: Setting) -> Iterator[Table]:
    return measure(setting, "held_out")


def measure(setting: Setting, name: str) -> Iterator[Table]:
    scores, largest = dict[str, Score](), 0
    for file in sorted((Path(__file__).parent / "questions" / name).glob("*.toml")):
        labels = tomllib.loads(file.read_text("utf-8"))
        folder = setting.manuals / labels["folder"]
        if not folder.is_dir():
            raise DataAbsentError(f"{folder} is absent. Run `apt-get install {labels['package']}`, or set MANUALS.")
        with serve_folder(folder) as site, closing(_plain_index(folder, site.url)) as plain:
            for number, agent in enumerate(labels["agents"], 1):
                root = Path(mkdtemp(dir=setting.scratch))
                scores[f"{labels['package']} {number}"] = _score(setting, root, site.url, agent, plain)
                notes = [note for note in root.glob("agents/*/knowledge/*.md") if note.name != "decisions.md"]
                largest = max(largest, *(estimate_tokens(note.read_text("utf-8")) for note in notes))
    mean = Score(*map(fmean, zip(*scores.values(), strict=True)))
    yield Table(
        f"Answers ({setting.judge}, {name})",
        ("agent", "F1", "precision", "recall", "page kept", "answer in 2,000 tokens", "plain FTS5"),
        [(agent, *(f"{value:.2f}" for value in score)) for agent, score in (scores | {"mean": mean}).items()],
    )
    f1, recall, kept = (0.80, 0, 0.90) if setting.judge == OFFLINE else (0.90, 0.95, 0.97)
    targets = [
        against(f"F1 {f1:.2f}" + f" at recall {recall}" * bool(recall), mean.f1 >= f1 and mean.recall >= recall),
        against(f"page kept {kept:.0%}", mean.page_kept >= kept),
        against("answered 90%", mean.answered >= 0.90),
        against("no agent below plain FTS5", all(one.answered >= one.by_plain_fts for one in scores.values())),
        against(f"largest note ({largest:,} tokens) within {MOST_TOKENS:,}", largest <= MOST_TOKENS),
    ]
    yield Table(f"Answers ({setting.judge}, {name})", ("target",), [(target,) for target in targets])


def _score(setting: Setting, root: Path, url: str, agent: dict[str, Any], plain: sqlite3.Connection) -> Score:
    def path_of(address: str) -> str:
        path = address.removeprefix(url)
        return path + "index.html" * (not path or path.endswith("/"))

    options = Options(allow_hosts=("127.0.0.1",), delay=0, judge=setting.judge, yes=True)
    knowledge.init(root, agent["name"], agent["description"], [url], max_urls=5000, max_depth=8)
    decided = knowledge.refresh(root, agent["name"], options).report["decided"]
    kept = {path_of(decision["url"]) for decision in decided if decision["status"] == "in-use"}
    wanted, counted, questions = set(agent["wanted"]), kept - set(agent["borderline"]), agent["questions"]

    def searched(query: str) -> list[tuple[str, str]]:
        results = knowledge.search(root, agent["name"], query)["results"]
        return [(path_of(one["url"] or ""), f"{one['heading']} {one['text']}") for one in results]

    return Score(
        f1=2 * len(counted & wanted) / (len(counted) + len(wanted)),
        precision=len(counted & wanted) / max(1, len(counted)),
        recall=len(counted & wanted) / len(wanted),
        page_kept=fmean(not kept.isdisjoint(one["pages"]) for one in questions),
        answered=fmean(_answers(one, searched(one["question"])) for one in questions),
        by_plain_fts=fmean(_answers(one, _plain_search(plain, one["question"])) for one in questions),
    )


def _answers(question: dict[str, Any], passages: Iterable[tuple[str, str]]) -> bool:
    def bare(text: str) -> str:
        return " ".join(re.sub(r"[`*\\]", "", text).split())

    texts = [bare(text) for path, text in passages if path in question["pages"]]
    return any(bare(answer) in text for answer in question["answer"] for text in texts)


def _plain_index(folder: Path, url: str) -> sqlite3.Connection:
    """Porter stemming and BM25 over pieces of 170 words of every page, from the same Markdown as aida's."""
    database = sqlite3.connect(":memory:")
    database.execute("CREATE VIRTUAL TABLE pieces USING fts5 (heading, text, path UNINDEXED, tokenize = porter)")
    for file in sorted(folder.rglob("*.html")):
        path, sections = file.relative_to(folder).as_posix(), dict[str, list[str]]()
        try:
            page = whole_page(url + path, Response(url + path, file.read_bytes(), "text/html"))
        except (FetchError, OSError):
            continue
        for passage in passages_of(page.markdown):
            sections.setdefault(passage.heading or passage.title, []).extend(passage.text.split())
        for heading, words in sections.items():
            pieces = (" ".join(words[start : start + _PIECE_WORDS]) for start in range(0, len(words), _PIECE_WORDS))
            database.executemany("INSERT INTO pieces VALUES (?, ?, ?)", [(heading, piece, path) for piece in pieces])
    return database


def _plain_search(database: sqlite3.Connection, query: str) -> Iterator[tuple[str, str]]:
    """The heading counts twice. The whole budget goes to text, as no source is printed."""
    room, words = DEFAULT_TOKENS, " OR ".join(f'"{word}"' for word in re.findall(r"\w+", query))
    ranked = "SELECT path, heading || ' ' || text FROM pieces WHERE pieces MATCH ? ORDER BY bm25(pieces, 2, 1) LIMIT 99"
    for path, text in database.execute(ranked, (words,)).fetchall():
        yield path, text[: len(text) * room // max(1, estimate_tokens(text))]
        if (room := room - estimate_tokens(text)) <= 0:
            break
