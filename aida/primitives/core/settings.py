"""`aida.toml`: the workspace's, and the user's own."""

import os
import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from aida.primitives.core.errors import FileError, did_you_mean, raise_together
from aida.primitives.core.root import SETTINGS_FILE
from aida.primitives.core.text import MIB, decode, read_limited

FORMAT = 1
_KEYS: dict[str, dict[str, type | tuple[type, ...]]] = {
    "judge": {
        "name": str,
        "model": str,
        "base_url": str,
        "concurrency": int,
        "context_tokens": int,
        "token_budget": int,
    },
    "network": {"allow_hosts": list, "allow_paths": list, "delay": (int, float)},
    "kb": {
        **dict.fromkeys(
            ("profile", "layout", "date_order", "archive", "name_field", "link_style", "dead_links", "plan", "log"), str
        ),
        **dict.fromkeys(("folders", "only", "exclude", "templates", "tags", "expiry_fields", "provisional"), list),
        **dict.fromkeys(("dialect", "unwritten_notes"), str),
        **dict.fromkeys(("stale_days", "max_lines"), int),
        **dict.fromkeys(("bare_related", "links_back"), bool),
    },
}
# Their keys are the user's to choose, and the profile checks them.
_OPEN_TABLES = ("rules", "schema")
# A workspace may come from a stranger, so it cannot open the network or choose where text is sent.
_USER_ONLY = {("network", "allow_hosts"), ("network", "allow_paths"), ("judge", "base_url")}
_TYPE_NAMES = {
    str: "text in quotes",
    int: "a whole number",
    list: "a list of texts",
    dict: "a table",
    bool: "true or false",
}


@dataclass(frozen=True)
class SettingsFile:
    name: str
    text: str
    data: dict[str, Any]

    def error(self, key: str, problem: str, remedy: str) -> FileError:
        found = re.search(rf"^[^#\n]*?(?<![\w-]){re.escape(key)}(?![\w-])", self.text, re.MULTILINE)
        return FileError(self.name, self.text.count("\n", 0, found.end()) + 1 if found else None, problem, remedy)


@dataclass(frozen=True)
class Settings:
    """The workspace's file comes first, and wins."""

    files: list[SettingsFile] = field(default_factory=list)

    def get(self, table: str, key: str, default: Any = None) -> Any:
        file = self.file_with(table, key)
        return file.data[table][key] if file else default

    def file_with(self, table: str, key: str) -> SettingsFile | None:
        return next((file for file in self.files if key in file.data.get(table, {})), None)


def user_settings_path() -> Path:
    if home := os.environ.get("XDG_CONFIG_HOME"):
        return Path(home) / "aida" / SETTINGS_FILE
    from platformdirs import user_config_path

    return user_config_path("aida", appauthor=False) / SETTINGS_FILE


def load_settings(root: Path) -> Settings:
    files = []
    own = user_settings_path()
    for path, name in ((root / SETTINGS_FILE, SETTINGS_FILE), (own, str(own))):
        if path.is_file():
            files.append(read_toml(path, name))
            raise_together(table_faults(files[-1], (*_KEYS, *_OPEN_TABLES), is_users=path == own))
    return Settings(files)


def read_toml(path: Path, name: str) -> SettingsFile:
    text = re.sub(r"\r\n?", "\n", decode(read_limited(path, MIB, name), name))
    try:
        file = SettingsFile(name, text, tomllib.loads(text))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        at = int(line[1]) if line else text.count("\n") + 1
        raise FileError(name, at, f"this is not valid TOML ({error})", 'Write `key = "value"` lines.') from None
    if file.data.pop("version", FORMAT) != FORMAT:
        raise file.error("version", f"this aida reads version {FORMAT} of the file", "Upgrade aida.")
    return file


def table_faults(file: SettingsFile, tables: tuple[str, ...], *, is_users: bool = False) -> list[FileError]:
    faults = []
    for table, values in file.data.items():
        if table not in tables or not isinstance(values, dict):
            remedy = did_you_mean(f"[{table}]", [f"[{name}]" for name in tables])
            faults.append(file.error(table, f"`{table}` is not a table of settings", remedy))
            continue
        for key, value in values.items() if table in _KEYS else ():
            kind = _KEYS[table].get(key)
            if kind is None:
                faults.append(
                    file.error(key, f"`{key}` is no setting of [{table}]", did_you_mean(key, [*_KEYS[table]]))
                )
            elif not _fits(value, kind):
                wanted = _TYPE_NAMES[kind] if isinstance(kind, type) else "a number"
                advice = f"Give {wanted}, 0 or more." if "number" in wanted else f"Give {wanted}."
                faults.append(file.error(key, f"`{key}` cannot be {value!r}", advice))
            elif (table, key) in _USER_ONLY and not is_users:
                remedy = f"Move it to {user_settings_path()}, or use --{key.replace('_', '-').removesuffix('s')}."
                faults.append(file.error(key, f"`{key}` is not taken from a workspace", remedy))
    return faults


def _fits(value: Any, kind: type | tuple[type, ...]) -> bool:
    if not isinstance(value, kind) or isinstance(value, bool) != (kind is bool):
        return False
    if isinstance(value, list):
        return all(isinstance(item, str) for item in value)
    return not isinstance(value, int | float) or 0 <= value < float("inf")
