"""Frontmatter that cannot be read, or that departs from the schema."""

from collections.abc import Iterator

from aida.primitives.core.dates import AmbiguousDateError, DateError, parse_date
from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.rules.rule import rule
from aida.primitives.kb.schema import Schema
from aida.primitives.markdown.fields import PLACEHOLDER

DATE_FIELDS = ("created", "updated", "reviewed")
_NO_EXPIRY = ("never", "none", "n/a", "no", "false", "evergreen", "-")
_TASK = "---\ntype: task\nhemisphere: work\ncreated: 2027-01-02\nupdated: 2027-01-02\n{}\n---"


@rule(
    "bad-frontmatter",
    "frontmatter",
    "error",
    finds="YAML that does not parse, or a note that cannot be read. A template's placeholders are no fault.",
    remedy=(
        "Mend the YAML: quote text that holds `: `, and close brackets. Save "
        "the note as UTF-8, and split one that is over a limit."
    ),
    failing={"a.md": "---\ntitle: Glazes: a primer\n---"},
    passing={"a.md": '---\ntitle: "Glazes: a primer"\n---'},
)
def bad_frontmatter(base: Base) -> Iterator[Finding]:
    for path, note in base.notes.items():
        if note.problem:
            yield Finding(path, *note.problem, key=note.problem[1])
    for folder, problem in base.listing.unlistable.items():
        yield Finding(folder, 1, problem, severity="info" if "symbolic" in problem else "")


def schema_of(base: Base, path: str) -> Schema:
    """Empty for a note that the schema does not speak of."""
    if base.notes[path].problem or base.is_template(path) or not base.layout.follows_schema(base, path):
        return Schema()
    return base.profile.schema.for_type(base.field(path, "type"))


def allowed_values(base: Base, path: str, name: str) -> tuple[str, ...]:
    return schema_of(base, path).values.get(name, ())


@rule(
    "missing-field",
    "frontmatter",
    "error",
    finds="A field that the schema requires is absent or empty. A missing `type` is critical.",
    remedy="Add it; `aida kb fix` fills in what can be derived and asks for the rest.",
    failing={"work/a.md": _TASK.format("status: done")},
    passing={"work/a.md": _TASK.format("status: done\npriority: P2")},
    profile="thoth",
)
def missing_field(base: Base) -> Iterator[Finding]:
    for path in base.notes if base.profile.schema else ():
        for name in schema_of(base, path).required:
            if not base.field(path, name):
                yield Finding(
                    path, 1, f"The field `{name}` is missing", name, "critical" if name == "type" else "", field=name
                )


@rule(
    "invalid-value",
    "frontmatter",
    "warning",
    finds="A value that the schema does not allow (an error for `status` and `priority`), or a date that is ambiguous or no date.",
    remedy="Use one of the allowed values. Write dates as YYYY-MM-DD, or set `date_order`.",
    failing={"work/a.md": _TASK.format("status: wip\npriority: P2")},
    passing={"work/a.md": _TASK.format("status: in-progress\npriority: P2")},
    profile="thoth",
)
def invalid_value(base: Base) -> Iterator[Finding]:
    for path, note in base.notes.items():
        if not note.fields:
            continue
        schema = schema_of(base, path) if base.profile.schema else base.profile.schema
        for name, allowed in schema.values.items():
            given = note.fields.get(name) or []
            also = (
                ("archived", *(() if base.layout.has_fixed_statuses else base.profile.provisional))
                if name == "status"
                else ()
            )
            for value in given if isinstance(given, list) else [given]:
                if value.strip().lower() not in (*map(str.lower, allowed), *also) and PLACEHOLDER not in value:
                    message = f"`{name}` cannot be `{value}`; use one of: {', '.join(allowed)}"
                    severity = "error" if name in ("status", "priority") else ""
                    yield Finding(
                        path, base.field_line(path, name), message, name, severity, field=name, evidence=value
                    )
        for name in (*DATE_FIELDS, *base.profile.expiry_fields):
            if name in note.fields and (
                problem := _date_problem(base, path, name, strict=bool(schema) or name not in DATE_FIELDS)
            ):
                yield Finding(
                    path, base.field_line(path, name), f"`{name}`: {problem}", name, field=name, evidence=problem
                )


def _date_problem(base: Base, path: str, name: str, *, strict: bool) -> str | None:
    written = base.field(path, name)
    try:
        parse_date(written, base.profile.date_order)
    except DateError as error:
        is_meant = (
            written and PLACEHOLDER not in written and written.lower() not in _NO_EXPIRY and not base.is_template(path)
        )
        if is_meant and (strict or isinstance(error, AmbiguousDateError)):
            return f"{error}; write it as YYYY-MM-DD"
    return None
