"""The flags that commands share, and what happens around every command."""

import functools
import json
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, fields
from typing import Any

import click

from aida.cli.terminal import TerminalProgress
from aida.judges.names import judge_names
from aida.primitives.changes.person import Audience
from aida.primitives.core.errors import AidaError
from aida.primitives.core.options import Options
from aida.primitives.core.text import printable

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]
_INTERRUPTED = 130


def _day(context: click.Context, parameter: click.Parameter, written: str | None) -> str | None:
    if written is None:
        return None
    from aida.primitives.core.dates import DateError, parse_date

    try:
        day = parse_date(written)
    except DateError as error:
        raise click.BadParameter(f"{error}. Write it as YYYY-MM-DD.") from None
    if day.day is None:
        raise click.BadParameter(f"`{written}` names no day. Write it as YYYY-MM-DD.")
    return str(day)


def _writes(hidden: bool = False) -> list[Decorator]:
    flag = functools.partial(click.option, is_flag=True, hidden=hidden)
    return [
        flag("--dry-run", help="Show the changes and write nothing."),
        flag("--yes", "-y", help="Approve safe changes, never destructive ones."),
    ]


def _judges(hidden: bool = False) -> list[Decorator]:
    option = functools.partial(click.option, hidden=hidden)
    judges = click.Choice(judge_names(), case_sensitive=False)
    return [
        option("--judge", type=judges, help="Default: claude when ANTHROPIC_API_KEY is set, else embedded."),
        option("--model", help="The judge's language model."),
        option("--base-url", metavar="URL", help="The server of the judge's language model."),
        option("--context-tokens", type=click.IntRange(1), metavar="N", help="Cut the judge's tasks to this context."),
        option(
            "--token-budget", type=click.IntRange(0), metavar="N", help="Let the judge use at most this many tokens."
        ),
    ]


def _network(hidden: bool = False) -> list[Decorator]:
    option = functools.partial(click.option, hidden=hidden)
    return [
        option("--allow-host", "allow_hosts", multiple=True, metavar="HOST", help="Admit a private or loopback host."),
        option(
            "--allow-path",
            "allow_paths",
            multiple=True,
            type=click.Path(resolve_path=True),
            metavar="DIR",
            help="Admit a folder outside the root as a source.",
        ),
        option(
            "--delay", type=click.FloatRange(0, 3600), metavar="SECONDS", help="Pause between requests to a host (0.5)."
        ),
    ]


WRITES, JUDGES, NETWORK = _writes(), _judges(), _network()
# Every command takes all of these, so that a script can pass one set throughout; its help shows those that it uses.
_UNLISTED = [*zip([*WRITES, *JUDGES, *NETWORK], [*_writes(True), *_judges(True), *_network(True)], strict=True)]
_ALWAYS: list[Decorator] = [
    click.option("--today", callback=_day, metavar="YYYY-MM-DD", help="Act as if it were this day."),
    click.option(
        "--root",
        type=click.Path(file_okay=False, readable=False),
        metavar="DIR",
        help="Default: the nearest folder with aida.toml or .obsidian, else this one.",
    ),
    click.option("--json", "as_json", is_flag=True, help="Print one JSON object, and never ask."),
]


@dataclass(frozen=True)
class Call:
    root: str | None
    options: Options
    audience: Audience
    as_json: bool


def with_flags(*groups: list[Decorator]) -> Decorator:
    """Give a command these flags. It receives a `Call` first, and returns its exit code."""

    def decorate(command: Callable[..., int]) -> Callable[..., Any]:
        @functools.wraps(command)
        def invoke(root: str | None, as_json: bool, **arguments: Any) -> None:
            options = Options(**{one.name: arguments.pop(one.name) for one in fields(Options) if one.name in arguments})
            try:
                code = command(Call(root, options, _audience(root, as_json), as_json), **arguments)
            except BrokenPipeError:
                raise
            except AidaError as error:
                code = _refuse(str(error), as_json)
            except OSError as error:
                place = f"{error.filename}: " if error.filename else ""
                code = _refuse(
                    f"{place}{error.strerror or error}. Check the path, its rights and the free space.", as_json
                )
            except KeyboardInterrupt:
                click.echo("\naida: stopped. No file is half written; run the command again to go on.", err=True)
                code = _INTERRUPTED
            sys.exit(code)

        decorated: Callable[..., Any] = invoke
        listed = [flag for group in (*groups, _ALWAYS) for flag in group]
        for flag in reversed([*listed, *(hidden for shown, hidden in _UNLISTED if shown not in listed)]):
            decorated = flag(decorated)
        return decorated

    return decorate


def _audience(root: str | None, as_json: bool) -> Audience:
    if as_json or not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        return Audience(TerminalProgress())
    from aida.cli.asking.person import TerminalPerson

    return Audience(TerminalProgress(), TerminalPerson(root))


def _refuse(message: str, as_json: bool) -> int:
    click.echo(f"aida: {printable(message)}", err=True)
    if as_json:
        with suppress(OSError):
            print_json({"error": message})
    return 2


def print_json(data: Any) -> None:
    unicode = (getattr(sys.stdout, "encoding", None) or "").lower().startswith("utf")
    # A file name that is not UTF-8 holds lone surrogates, which JSON can only escape.
    click.echo(json.dumps(data, ensure_ascii=not unicode).encode(errors="backslashreplace").decode())
