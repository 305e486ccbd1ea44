"""`aida career`"""

import json
import re
from typing import Any

import click

from aida.cli.finish import finish
from aida.cli.flags import JUDGES, NETWORK, WRITES, Call, Decorator, print_json, with_flags
from aida.cli.kb import FAIL_ON
from aida.primitives.career.render.looks import EXTRAS, PAPERS, THEMES
from aida.primitives.core.errors import PausedError
from aida.primitives.language.languages import DEFAULT_LANGUAGE, LANGUAGE_CODES

_JOB: list[Decorator] = [
    click.option("--job", type=click.Path(), metavar="FILE|URL", help="A job advert: text, Markdown, HTML or PDF."),
    *NETWORK,
]
_LANGUAGE: list[Decorator] = [
    click.option("--lang", type=click.Choice(LANGUAGE_CODES, case_sensitive=False), default=DEFAULT_LANGUAGE)
]
_PAGES: list[Decorator] = [
    click.option("--pages", type=click.IntRange(1), metavar="N", help="The most pages of a CV (2 with --job)."),
    click.option("--show", multiple=True, metavar="|".join(EXTRAS), help="Put this on the CV. Repeatable."),
]
_LETTER: list[Decorator] = [
    click.option("--motivation", metavar="TEXT", help="Why you apply, as the letter is to say it."),
    click.option("--position", metavar="TITLE", help="The job's title, if aida does not find it in the advert."),
    click.option("--to", metavar="LINES", help='The employer, if the advert does not say: "Company; Street 1; Town".'),
]
_DOCUMENT: list[Decorator] = [
    click.option(
        "--out", type=click.Path(), metavar="DIR", help="Default: documents/ in the root; applications/ for apply."
    ),
    click.option(
        "--format",
        "formats",
        multiple=True,
        type=click.Choice(["md", "pdf", "docx"], case_sensitive=False),
        help="Repeatable (md).",
    ),
    *_LANGUAGE,
    click.option(
        "--theme", type=click.Choice(THEMES, case_sensitive=False), default=THEMES[0], help="Of the PDF and DOCX."
    ),
    click.option(
        "--paper", type=click.Choice(PAPERS, case_sensitive=False), help="By default, that of the address's country."
    ),
    click.option("--include", multiple=True, metavar="ID|TAG", help="Never leave this out."),
    click.option("--exclude", multiple=True, metavar="ID|TAG", help="Leave this out."),
    *WRITES,
    *JUDGES,
]


@click.group()
def career() -> None:
    """Keep a career record, and write CVs, tandem applications and intros from it.

    The usual order is import (or init), review, interview, match, apply.
    """


@career.command()
@click.argument("name")
@with_flags(WRITES)
def init(call: Call, name: str) -> int:
    """Start a person's record."""
    from aida.api import career

    return finish(call, career.init(call.root, name, call.options, call.audience))


@career.command("import")
@click.argument("file", type=click.Path())
@click.option("--person", metavar="ID", help="Whose record it joins; by default, that of the same name.")
@click.option("--review/--no-review", default=None, help="Correct the reading first. The default at a terminal.")
@with_flags(WRITES, JUDGES)
def import_(call: Call, file: str, person: str | None, review: bool | None) -> int:
    """Take in a CV: JSON Resume, RenderCV, LinkedIn's export, PDF, DOCX or Markdown."""
    from aida.api import career

    review = call.audience.person is not None if review is None else review
    return finish(
        call, career.import_resume(call.root, file, call.options, call.audience, person=person, review=review)
    )


@career.command()
@click.argument("person")
@click.option("--private", is_flag=True, help="With what is marked private.")
@with_flags(_LANGUAGE)
def export(call: Call, person: str, **which: Any) -> int:
    """Print a person's record as JSON Resume."""
    from aida.api import career

    click.echo(json.dumps(career.export(call.root, person, call.audience, **which), indent=2, ensure_ascii=False))
    return 0


@career.command()
@with_flags(FAIL_ON)
def validate(call: Call, fail_on: str) -> int:
    """Report every fault in the record's files."""
    from aida.api import career
    from aida.cli.show.career import show_validation
    from aida.primitives.kb.finding import Finding

    report = career.validate(call.root, call.options, call.audience)
    (print_json if call.as_json else show_validation)(report)
    return int(any(Finding(**finding).is_at_least(fail_on) for finding in report["findings"]))


@career.command()
@with_flags(WRITES)
def index(call: Call) -> int:
    """Rebuild kb/graph-index.yaml, and the schemas for editors."""
    from aida.api import career

    return finish(call, career.index(call.root, call.options, call.audience))


@career.command()
@click.argument("person")
@with_flags(_JOB, JUDGES)
def review(call: Call, person: str, job: str | None) -> int:
    """Score a record, and list its gaps and conflicts."""
    from aida.api import career
    from aida.cli.show.career import show_review

    try:
        report = career.review(call.root, person, call.options, call.audience, job=job)
    except PausedError as paused:
        return finish(call, paused.outcome)
    (print_json if call.as_json else show_review)(report)
    return 0


@career.command()
@click.argument("person")
@click.option(
    "--read-back/--no-read-back", default=None, help="Keep, edit or drop each answer. The default at a terminal."
)
@with_flags(_JOB, WRITES, JUDGES)
def interview(call: Call, person: str, job: str | None, read_back: bool | None) -> int:
    """Fill the most valuable gaps, in at most ten questions."""
    from aida.api import career

    read_back = call.audience.person is not None if read_back is None else read_back
    return finish(call, career.interview(call.root, person, call.options, call.audience, job=job, read_back=read_back))


def _write(call: Call, kind: str, people: list[str], which: dict[str, Any]) -> int:
    from aida.api import career

    return finish(call, career.write(call.root, kind, people, call.options, call.audience, **which))


@career.command()
@click.argument("person")
@with_flags(_JOB, _PAGES, _DOCUMENT)
def cv(call: Call, person: str, **which: Any) -> int:
    """Write a CV, tailored to a job, with the source of every line."""
    return _write(call, "cv", [person], which)


@career.command()
@click.argument("person")
@with_flags(_JOB, _PAGES, _LETTER, _DOCUMENT)
def apply(call: Call, person: str, **which: Any) -> int:
    """Write a CV and a cover letter into a folder for that advert."""
    return _write(call, "apply", [person], which)


@career.command()
@click.argument("person")
@click.option(
    "--pin", multiple=True, metavar="N=WORDS", help="The line with these words shows requirement N, for good."
)
@click.option("--reject", multiple=True, metavar="N=WORDS", help="It does not, for good.")
@click.option("--review", is_flag=True, help="Ask about each match.")
@with_flags(_JOB, _LANGUAGE, WRITES, JUDGES)
def match(call: Call, person: str, job: str | None, **which: Any) -> int:
    """Show which requirements of an advert the record meets, and by which lines."""
    from aida.api import career

    if job is None:
        raise click.UsageError("Give the advert with --job FILE or --job URL.")
    return finish(call, career.match(call.root, person, job, call.options, call.audience, **which))


@career.command()
@click.argument("person")
@click.argument("file", type=click.Path())
@with_flags(FAIL_ON, JUDGES)
def verify(call: Call, person: str, file: str, fail_on: str) -> int:
    """Find the claims of any CV or letter that the record does not bear out."""
    from aida.api import career

    return finish(call, career.verify(call.root, person, file, call.options, call.audience, fail_on=fail_on))


def _shares(context: click.Context, parameter: click.Parameter, written: str | None) -> list[int] | None:
    found = re.fullmatch(r"\s*(\d{1,3}) ?%?\s*[,/]\s*(\d{1,3}) ?%?\s*", written or "")
    if written is not None and not found:
        raise click.BadParameter("Give two shares in per cent, such as 60,60.")
    return [int(share) for share in found.groups()] if found else None


@career.command()
@click.argument("first")
@click.argument("second")
@click.option("--shares", callback=_shares, metavar="60,60", help="Per cent of a full week for each.")
@with_flags(_JOB, _PAGES, _LETTER, _DOCUMENT)
def tandem(call: Call, first: str, second: str, **which: Any) -> int:
    """Write a job-sharing application: two CVs, and a joint profile with the letter."""
    return _write(call, "tandem", [first, second], which)


@career.command()
@click.argument("person")
@click.option("--talk", metavar="TITLE", help="The talk's title.")
@click.option("--audience", "listeners", metavar="TEXT", help="Who will listen.")
@with_flags(_DOCUMENT)
def intro(call: Call, person: str, **which: Any) -> int:
    """Write a speaker's introduction: short, medium, long, and one to read aloud."""
    return _write(call, "intro", [person], which)
