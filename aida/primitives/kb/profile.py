"""A profile holds settings: the rules that are on, the frontmatter schema, and the names of a dialect and a layout."""

from dataclasses import dataclass, field

from aida.primitives.kb.schema import Schema


@dataclass(frozen=True)
class Profile:
    """Each field but the first three is a key of `[kb]`."""

    name: str = "plain"
    severities: dict[str, str] = field(default_factory=dict)
    """Rule → `on`, `off` or a severity."""
    schema: Schema = field(default_factory=Schema)
    layout: str = ""
    """A module of `layouts/`; if empty, the one that is detected."""
    dialect: str = ""
    """A module of `dialects/`; if empty, the one that is detected."""
    folders: tuple[str, ...] = ()
    """Read even when git ignores them."""
    only: tuple[str, ...] = ()
    """If given, nothing outside these paths is reported or changed."""
    exclude: tuple[str, ...] = ()
    templates: tuple[str, ...] = ("templates", "_templates")
    """Names of folders that hold templates."""
    tags: tuple[str, ...] = ()
    stale_days: int = 30
    max_lines: int = 500
    expiry_fields: tuple[str, ...] = ("valid_until", "expires")
    provisional: tuple[str, ...] = ("emergent", "provisional")
    date_order: str = ""
    archive: str = "archive"
    name_field: str = ""
    """A field whose value is also a link target."""
    bare_related: bool = False
    """Whether a `related:` entry is a link even without `.md`."""
    links_back: bool = False
    link_style: str = ""
    dead_links: str = "delink"
    unwritten_notes: str = "aside"
    """Where people link to notes that they mean to write: `aside`, `allowed` or `broken`."""
    plan: str = "repair-plan.md"
    log: str = ""
