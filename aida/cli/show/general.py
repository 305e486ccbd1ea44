"""The reports that belong to no one job."""

from typing import TYPE_CHECKING, Any

from aida.api.reports import Diagnosis
from aida.cli.show.changes import show_list
from aida.cli.terminal import paint, say, say_prose
from aida.primitives.core.advice import advice
from aida.primitives.core.text import count

if TYPE_CHECKING:
    from aida.primitives.changes.outcome import Outcome


def show_judge(report: dict[str, Any], noun: str, plural: str | None = None) -> None:
    usage = report["usage"]
    line = (
        f"Judge: {report['judge']}"
        + (f" ({report['model']})" if report["model"] else "")
        + f", {count(usage['judged'], noun, plural)}"
    )
    if "input_tokens" in usage:
        tokens_in = sum(usage.get(key, 0) for key in ("input_tokens", "cache_read_tokens", "cache_write_tokens"))
        line += f"; {count(usage['calls'], 'call')}, {usage['cached']:,} answers from the cache"
        cached = f" ({usage['cache_read_tokens']:,} cached)" if "cache_read_tokens" in usage else ""
        line += f", {tokens_in:,} tokens in{cached}, {usage['output_tokens']:,} out"
    say_prose(f"{line}.", dim=True)
    if better := advice(report, noun):
        say_prose(better, dim=True)


def show_undo(outcome: "Outcome") -> None:
    if outcome.report["undone"] and not outcome.dry_run:
        say(f"Run {outcome.report['undone']} is undone.", bold=True)
        show_list([f"{change.files[0]}: {change.summary}" for change in outcome.changes])
    elif not outcome.questions and not outcome.dry_run:
        say("Nothing was undone.")


def show_prune(outcome: "Outcome") -> None:
    pruned, freed = outcome.report["pruned"], outcome.report["freed_bytes"]
    if pruned and outcome.dry_run:
        say(f"Would forget {count(len(pruned), 'run')}:", bold=True)
        show_list(pruned)
    elif pruned:
        say(f"Forgot {count(len(pruned), 'run')}, which freed {freed // 1024:,} KiB.", bold=True)
    elif not outcome.questions:
        say("No run was forgotten. --keep and --keep-days say which stay; an open run always does.")


def show_doctor(report: Diagnosis) -> None:
    rows = [
        ("aida", f"{report['version']} on Python {report['python']}"),
        ("Root", report["root"]),
        ("Profile", report["profile"] or "none is usable"),
        ("Judge", " ".join(filter(None, [report["judge"], report["model"]])) or "none is usable"),
        *(
            (
                "Model",
                f"{model['name']}: {model['folder'] or 'missing; downloaded on first use, or read from AIDA_MODEL_DIR'}",
            )
            for model in report["models"]
        ),
        ("Agents", ", ".join(report["agents"]) or "none"),
        ("Paused", ", ".join(report["paused"]) or "no run"),
        ("Cache", report["cache"]),
        ("Settings", f"aida.toml in the root, then {report['user_settings']}"),
    ]
    for name, value in rows:
        say(f"{paint(f'{name:9}', bold=True)}{paint(value)}")
    for problem in report["problems"]:
        say(problem, fg="red")
    if not report["problems"]:
        say("No problem found.", fg="green")
