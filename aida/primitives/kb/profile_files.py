"""Reading a profile from its TOML file."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from aida.primitives.core.errors import AidaError, did_you_mean, raise_together
from aida.primitives.core.settings import Settings, SettingsFile, read_toml, table_faults
from aida.primitives.kb.dialects import DIALECTS
from aida.primitives.kb.finding import SEVERITIES
from aida.primitives.kb.layouts import LAYOUTS
from aida.primitives.kb.profile import Profile
from aida.primitives.kb.rules.catalog import RULE_NAMES
from aida.primitives.kb.schema import read_schema_table

_FOLDER = Path(__file__).parent / "profiles"
BUILT_IN = tuple(sorted(path.stem for path in _FOLDER.glob("*.toml")))
_CHOICES = {
    "dead_links": ("delink", "stub", "keep"),
    "unwritten_notes": ("aside", "allowed", "broken"),
    "date_order": ("dmy", "mdy"),
    "link_style": ("wiki", "wiki-path", "markdown"),
    "layout": tuple(LAYOUTS),
    "dialect": tuple(DIALECTS),
}


def load_profile(root: Path, name: str, settings: Settings) -> Profile:
    """A built-in profile or a TOML file, with the settings' own `[kb]`, `[rules]` and `[schema]` on top."""
    profile = _named(root, name, depth=0)
    for file in reversed(settings.files):
        profile = _overlaid(profile, file)
    return profile


def _named(root: Path, name: str, depth: int) -> Profile:
    is_built_in = name.lower() in BUILT_IN
    path = _FOLDER / f"{name.lower()}.toml" if is_built_in else root / name
    if not path.is_file():
        raise AidaError(
            f"There is no profile `{name}`. {did_you_mean(name, BUILT_IN)} Or give a TOML file's path from the root."
        )
    file = read_toml(path, name)
    parent = file.data.pop("extends", None)
    if depth > 10 or not isinstance(parent, str | None):
        raise file.error("extends", "the profile extends itself, or no name", 'Write `extends = "plain"`.')
    raise_together(table_faults(file, ("kb", "rules", "schema")))
    base = _named(root, parent, depth + 1) if parent else Profile()
    return replace(_overlaid(base, file), name=path.stem)


def _overlaid(profile: Profile, file: SettingsFile) -> Profile:
    values: dict[str, Any] = {key: tuple(v) if isinstance(v, list) else v for key, v in file.data.get("kb", {}).items()}
    values.pop("profile", None)
    for key in values.keys() & _CHOICES.keys():
        values[key] = values[key].lower()
        if values[key] not in _CHOICES[key]:
            raise file.error(key, f"`{key}` cannot be `{values[key]}`", did_you_mean(values[key], _CHOICES[key]))
    values |= {
        key: tuple(map(str.lower, values[key])) for key in values.keys() & {"templates", "expiry_fields", "provisional"}
    }
    levels = ("on", "off", *SEVERITIES)
    severities = {
        rule: {"true": "on", "false": "off"}.get(str(level).lower(), str(level).lower())
        for rule, level in file.data.get("rules", {}).items()
    }
    for rule, level in severities.items():
        if rule not in RULE_NAMES:
            raise file.error(rule, f"there is no rule `{rule}`", did_you_mean(rule, RULE_NAMES))
        if level not in levels:
            raise file.error(rule, f"`{level}` is no severity", did_you_mean(level, levels))
    schema = profile.schema.merged(read_schema_table(file))
    return replace(profile, severities=profile.severities | severities, schema=schema, **values)
