"""The passages that a search found, as an agent or a person reads them."""

from aida.api.knowledge_search import Search
from aida.cli.terminal import paint, say
from aida.primitives.core.text import count
from aida.primitives.knowledge.search.packing import label_of, name_of, where_is


def show_index(report: dict[str, dict[str, int]]) -> None:
    for agent, passages in report["passages"].items():
        say(f"{paint(agent, bold=True)}: {count(passages, 'passage')} to search.")


def show_search(report: Search, agent: str) -> None:
    for above, found in zip([None, *report["results"]], report["results"], strict=False):
        name, *source = label_of(found, above)
        say(name, bold=True)
        for line in source:
            say(line, fg="cyan" if found["in_use"] else "yellow")
        say(f"\n{paint(found['text'])}\n")
    for place in report["too_long"]:
        name, where = name_of(place), where_is(place)
        say(
            f"No room for {name}, {where}: it takes {place['tokens']:,} tokens. See --max-tokens.",
            err=True,
            fg="yellow",
        )
    for problem in report["unread"]:
        say(f"Not searched: {problem}", err=True, fg="yellow")
    if not report["by_meaning"]:
        say(paint(f"Only words were matched. To match the notes' meaning too: aida knowledge index {agent}"), err=True)
    if not report["results"] and not report["too_long"]:
        say("No passage matches. Ask again in the manual's own terms.")
