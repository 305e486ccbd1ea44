"""`aida knowledge`"""

import os
from functools import partial
from types import ModuleType
from typing import Any

import click

from aida.cli.finish import finish
from aida.cli.flags import JUDGES, NETWORK, WRITES, Call, Decorator, print_json, with_flags
from aida.primitives.core.errors import AidaError

_AGENT_OR_ALL: list[Decorator] = [
    click.argument("agent", required=False),
    click.option("--all", "every", is_flag=True, help="Every agent in the root."),
]
_REJUDGE = click.option("--rejudge", is_flag=True, help="Judge again what was judged for another description.")


def _api() -> ModuleType:
    from aida.api import knowledge

    return knowledge


def _one_or_all(agent: str | None, every: bool) -> str | None:
    if (agent is None) != every:
        raise AidaError("Name one agent, or give --all.")
    return agent


@click.group()
def knowledge() -> None:
    """Curate and sync documentation into an agent's notes.

    The usual order is init, discover, curate, review, sync; after that, search and refresh.
    """


@knowledge.command()
@click.argument("agent")
@click.option("--description", default="", help="The agent's purpose, by which pages are judged. Name its topics.")
@click.option(
    "--url", "urls", multiple=True, help="A site, a sitemap, an llms.txt, a local folder or a git repository."
)
@click.option("--ref", help="The branch, tag or commit of a git root.")
@click.option("--path", help="The folder in a git root that holds the pages.")
@click.option("--include", multiple=True, metavar="PATTERN", help="Take only these pages; written as in .gitignore.")
@click.option("--exclude", multiple=True, metavar="PATTERN", help="Leave these pages out.")
@click.option("--keep", multiple=True, metavar="PATTERN", help="Keep these pages without asking the judge.")
@click.option("--selector", metavar="CSS", help="The part of each page that holds its text.")
@click.option("--max-urls", type=click.IntRange(1), help="The most pages to take from each new root (200).")
@click.option("--max-depth", type=click.IntRange(0), help="How many links a crawl follows from each new root (3).")
@click.option("--skill", is_flag=True, help="If it does not exist yet, make a skill and not an agent.")
@click.option("--layout", type=click.IntRange(1, 2), help="2: notes of at most 20,000 tokens, with local links.")
@click.option("--max-tokens", type=click.IntRange(1), help="The most that all its notes together may take.")
@with_flags(WRITES)
def init(call: Call, agent: str, description: str, urls: tuple[str, ...], **settings: Any) -> int:
    """Create what is missing of an agent's folder, and add roots."""
    return finish(call, _api().init(call.root, agent, description, urls, call.options, call.audience, **settings))


@knowledge.command()
@click.argument("agent")
@click.argument("query", nargs=-1, required=True)
@click.option("--max-tokens", type=click.IntRange(1), default=2000, help="The most to print (2,000).")
@with_flags()
def search(call: Call, agent: str, query: tuple[str, ...], max_tokens: int) -> int:
    """Print the passages that best answer a question, with their sources."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # starting its threads takes longer than the search
    from aida.api import knowledge_search
    from aida.cli.show.search import show_search

    report = knowledge_search.search(call.root, agent, " ".join(query), call.audience, max_tokens=max_tokens)
    (print_json if call.as_json else partial(show_search, agent=agent))(report)
    return int(bool(report["unread"]))


@knowledge.command()
@with_flags(_AGENT_OR_ALL)
def index(call: Call, agent: str | None, every: bool) -> int:
    """Prepare search by meaning. It downloads a model of 24 MB, once."""
    from aida.cli.show.search import show_index

    report = _api().index(call.root, _one_or_all(agent, every), call.audience)
    (print_json if call.as_json else show_index)(report)
    return 0


@knowledge.command()
@with_flags(_AGENT_OR_ALL, WRITES)
def wire(call: Call, agent: str | None, every: bool) -> int:
    """Add the lines that tell an agent where its knowledge is and how to search it."""
    return finish(call, _api().wire(call.root, _one_or_all(agent, every), call.options, call.audience))


@knowledge.command()
@click.argument("agent")
@with_flags(WRITES, NETWORK)
def discover(call: Call, agent: str) -> int:
    """Find the pages under the roots, and add the new ones as pending."""
    return finish(call, _api().discover(call.root, agent, call.options, call.audience))


@knowledge.command()
@click.argument("agent")
@_REJUDGE
@with_flags(WRITES, JUDGES, NETWORK)
def curate(call: Call, agent: str, rejudge: bool) -> int:
    """Have a judge decide each pending page."""
    return finish(call, _api().curate(call.root, agent, call.options, call.audience, rejudge=rejudge))


@knowledge.command()
@click.argument("agent")
@click.option("--locked", is_flag=True, help="Also show the verdicts that people gave or locked.")
@click.option("--requeue-failed", is_flag=True, help="Make unlocked fetch failures pending again.")
@click.option("--status", type=click.Choice(["in-use", "rejected"]), help="Only these verdicts.")
@click.option("--url", "urls", multiple=True, help="Only this page.")
@with_flags(WRITES)
def review(call: Call, agent: str, **which: Any) -> int:
    """Confirm, lock, override or edit verdicts, the least certain first."""
    return finish(call, _api().review(call.root, agent, call.options, call.audience, **which))


@knowledge.command()
@with_flags(_AGENT_OR_ALL, WRITES, NETWORK)
def sync(call: Call, agent: str | None, every: bool) -> int:
    """Make the notes' marked sections equal to their pages."""
    return finish(call, _api().sync(call.root, _one_or_all(agent, every), call.options, call.audience))


@knowledge.command()
@with_flags(_AGENT_OR_ALL, NETWORK)
def status(call: Call, agent: str | None, every: bool) -> int:
    """Show what sync would change."""
    return finish(call, _api().status(call.root, _one_or_all(agent, every), call.options, call.audience))


@knowledge.command()
@click.option("--online", is_flag=True, help="Also look for pages that are new upstream.")
@with_flags(_AGENT_OR_ALL, NETWORK)
def audit(call: Call, agent: str | None, every: bool, online: bool) -> int:
    """List pending pages, old verdicts and pages never synced."""
    from aida.cli.show.knowledge import show_audit

    report = _api().audit(call.root, _one_or_all(agent, every), call.options, call.audience, online=online)
    (print_json if call.as_json else show_audit)(report)
    return int(bool(report["errors"]))


@knowledge.command()
@click.argument("agent")
@click.option("--url", required=True, help="The page.")
@click.option("--file", help="The note that should hold it; by default one named after the page.")
@click.option("--section", help="The name of its section.")
@click.option("--reason", help="Why, for the log.")
@with_flags(WRITES)
def promote(call: Call, agent: str, url: str, **target: str | None) -> int:
    """Put a page in use on your own word."""
    return finish(call, _api().promote(call.root, agent, url, call.options, call.audience, **target))


@knowledge.command("regenerate-md")
@click.argument("agent")
@with_flags(WRITES)
def regenerate_md(call: Call, agent: str) -> int:
    """Write decisions.md afresh from decisions.json."""
    return finish(call, _api().regenerate_md(call.root, agent, call.options, call.audience))


@knowledge.command()
@_REJUDGE
@with_flags(_AGENT_OR_ALL, WRITES, JUDGES, NETWORK)
def refresh(call: Call, agent: str | None, every: bool, rejudge: bool) -> int:
    """Discover, curate and sync, as one run."""
    return finish(
        call, _api().refresh(call.root, _one_or_all(agent, every), call.options, call.audience, rejudge=rejudge)
    )
