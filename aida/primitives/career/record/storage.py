"""An entity's YAML file: naming, reading and writing it."""

import re
from collections.abc import Container
from itertools import count
from typing import Any

import yaml_rs
from pydantic import ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.tokens import BlockEntryToken, ScalarToken, ValueToken

from aida.primitives.career.record.entities import MODELS, Entity
from aida.primitives.core.errors import FileError, did_you_mean
from aida.primitives.core.file_names import is_file_name
from aida.primitives.core.text import MIB, decode, digest, slugify
from aida.primitives.core.validation import file_errors
from aida.primitives.core.yaml_edit import block
from aida.primitives.core.yaml_file import YamlFile

MAX_ENTITY_BYTES = MIB
SCHEMA_FOLDER = "kb/schemas"
_LAST_KEYS = ("tags", "private", "order", "sources", "extra")
# The fast parser would turn the grade 3.80 into 3.8, and the phone number 0301 into 301; and it cannot bound nesting.
_NEEDS_CARE = re.compile(
    r"[:,\[-](?<!\d-) *(?:[+0]\d|[-+]?\d*\.\d|0[xo]|\d+[eE]|\d{18})[\w.]* *(?:$|[,\]}#\r])|(?:[-?:] +){20}",
    re.MULTILINE,
)
# A comment that someone meant has a space after its mark, or two before it.
_CUT_AT_HASH = re.compile(r"(?<=\S) (#(?:[^\s#]| \d).*)")
_ANCHOR_OR_TAG = re.compile(r"[&*!](?<![^\s,\[{].)\w|<<")
_DIGITS_AS_TEXT = re.compile(r"^((?:phone|grade|number): +)(\+?\d[\d.]*)(?= *\r?$| +#)", re.MULTILINE)


def new_id(name: str, taken: Container[str]) -> str:
    """Kebab-case for a name in any script, and unlike every id in `taken`."""
    from anyascii import anyascii

    spelled = re.sub(r"(?<=\w)#", " sharp ", re.sub(r"(?<=\w)\+\+", " plus plus ", anyascii(name)))
    slug = slugify(spelled) or f"x{digest(name, 6)}"
    options = (slug if number == 1 else f"{slug}-{number}" for number in count(1))
    return next(option for option in options if option not in taken and is_file_name(option))


def to_yaml(entity: Entity) -> str:
    data = entity.to_data()
    ordered = {key: value for key, value in data.items() if key not in _LAST_KEYS} | {
        k: data[k] for k in _LAST_KEYS if k in data
    }
    return "\n".join([f"# yaml-language-server: $schema=../schemas/{entity.type}.json", *block(ordered), ""])


def read_entity(data: bytes, file: str) -> Entity | list[FileError]:
    """The entity, or every fault of its file."""
    try:
        if len(data) > MAX_ENTITY_BYTES:
            raise FileError(file, None, "is over the limit of 1 MiB", "Split it.")
        return _read(decode(data, file), file)
    except FileError as error:
        return [error]


def _read(text: str, file: str) -> Entity | list[FileError]:
    loaded = _load(text, file)
    if not isinstance(loaded, dict):
        raise FileError(file, 1, "this is not a set of `key: value` lines", "Begin with `id:` and `type:`.")
    kind = str(next((value for key, value in loaded.items() if str(key).lower() == "type"), "")).strip().lower()
    if kind not in MODELS:
        problem = f"`type` cannot be `{kind}`" if kind else "`type` is missing"
        raise FileError(
            file, YamlFile(text, file).line(["type"]), problem, did_you_mean(kind, list(MODELS)), field="type"
        )
    try:
        return MODELS[kind].model_validate(loaded)
    except ValidationError as error:
        return file_errors(MODELS[kind], error, file, YamlFile(text, file).line)


def _load(text: str, file: str) -> Any:
    quoted = _DIGITS_AS_TEXT.sub(r'\1"\2"', text)
    if not (_NEEDS_CARE.search(quoted) or _ANCHOR_OR_TAG.search(quoted)):
        try:
            return yaml_rs.loads(quoted, parse_datetime=False)
        except (yaml_rs.YAMLDecodeError, TypeError, ValueError):
            pass  # the careful parser says what is wrong, and where
    return YamlFile(text, file).data


def cut_values(data: bytes, file: str) -> list[tuple[int, str]]:
    """The lines in which YAML takes a part of the text for a comment, each with what is lost."""
    if not re.search(rb"\S #(?:[^\s#]| \d)", data):
        return []
    text, found = decode(data, file), []
    try:
        tokens = list(YAML(typ="safe", pure=True).scan(text))
    except YAMLError:
        return []  # loading the file says what is wrong
    for token in tokens:
        # After a closing quote, a number or a date, no text is cut.
        is_open_text = isinstance(token, ScalarToken) and token.plain and re.search(r"[^\d.-]", token.value)
        if is_open_text or isinstance(token, ValueToken | BlockEntryToken):
            rest = _CUT_AT_HASH.match(text, token.end_mark.index)
            found += [(token.end_mark.line + 1, rest[1].rstrip())] if rest else []
    return found
