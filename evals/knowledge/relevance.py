"""Does the curator keep the pages of an agent's chapters, and only those?"""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from evals.knowledge.labels import AGENTS, Agent, sample
from evals.knowledge.manuals import MANUALS, chapters_of, read_manual, without_chapter_hints
from evals.knowledge.site import serve_pages
from evals.suite import Setting, Table, against

_TARGET = 0.80
_OFF_PER_ON = (9, 1)
_RUNS = ("a tenth", "half", "a tenth, no hints", "half, no hints")


def run(setting: Setting) -> Iterator[Table]:
    scores: defaultdict[str, list[float]] = defaultdict(list)
    for manual in MANUALS:
        pages = read_manual(setting, manual)
        chapters = chapters_of(pages)
        # The labels are chapters, so a page's link to its chapter gives part of the answer away.
        for edition in (pages, {path: without_chapter_hints(html) for path, html in pages.items()}):
            with serve_pages(setting, edition) as site:
                for agent in (agent for agent in AGENTS if agent.manual == manual):
                    for off_per_on in _OFF_PER_ON:
                        on, off = sample(agent, chapters, off_per_on)
                        kept = site.kept(agent, on + off)
                        scores[agent.name].append(2 * len(kept.intersection(on)) / (len(kept) + len(on)))

    yield Table(
        f"Curator ({setting.judge}): F1 by agent, and by the share of pages that are on topic",
        ("agent", "set", *_RUNS),
        [(agent.name, _set_of(agent), *(f"{score:.2f}" for score in scores[agent.name])) for agent in AGENTS],
    )
    rows: list[tuple[str, ...]] = []
    for name in dict.fromkeys(map(_set_of, AGENTS)):
        members = [scores[agent.name] for agent in AGENTS if _set_of(agent) == name]
        means = [fmean(column) for column in zip(*members, strict=True)]
        targets = [against("0.80", min(pair) >= _TARGET) for pair in (means[:2], means[2:])]
        rows.append((name, str(len(members)), *(f"{mean:.3f}" for mean in means), *targets))
    yield Table(f"Curator ({setting.judge}): mean F1", ("set", "agents", *_RUNS, "target", "without hints"), rows)


def _set_of(agent: Agent) -> str:
    return "weights set on" if agent.tuning else f"others, {agent.manual}"
