"""A site's configuration, read as data. None of it is run."""

import json
import re
import tomllib
from collections.abc import Iterator
from typing import Any

_TOKEN = re.compile(
    r"""\s+|//[^\n]*|/\*.*?\*/|(?P<text>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`)"""
    r"|(?P<word>[\w$.]+|\\.|.)",
    re.DOTALL,
)
_CLOSING = {"{": "}", "[": "]", "(": ")"}
_DEEPEST = 100


class Code(tuple[Any, ...]):
    """An expression that is no literal, with the literals that stand in it."""


def read_data(name: str, data: bytes) -> dict[str, Any]:
    """TOML, JSON or YAML, in which tags are passed over and every scalar is text. Raises ValueError."""
    text = data.decode("utf-8-sig")
    if name.endswith((".toml", ".json")):
        return table(tomllib.loads(text) if name.endswith(".toml") else json.loads(text))
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    reader = YAML(typ="base")
    reader.allow_duplicate_keys = True
    try:
        return table(reader.load(text))
    except (YAMLError, RecursionError) as error:
        raise ValueError("it is not valid YAML") from error


def table(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def texts(value: Any) -> list[str]:
    """One text, or those of a list."""
    return [one for one in (value if isinstance(value, list | Code) else [value]) if isinstance(one, str) and one]


def text(value: Any, default: str = "") -> str:
    return next(iter(texts(value)), default)


def is_on(value: Any, *, default: bool = False) -> bool:
    return default if value is None else str(value).lower() in ("true", "yes", "on")


def read_script(data: bytes) -> Code:
    """The objects, arrays and strings that a JavaScript or TypeScript file spells out."""
    tokens = (found for found in _TOKEN.finditer(data.decode(errors="replace")) if found.lastgroup)
    return Code(value for _, value in _items(tokens, "", 0))


def objects_in(value: Any, owner: str = "") -> Iterator[tuple[str, dict[str, Any]]]:
    """Each object with its key, or with the text that leads its array, as in `["plugin", {…}]`."""
    if isinstance(value, dict):
        yield owner, value
        for key, inner in value.items():
            yield from objects_in(inner, key)
    elif isinstance(value, list | Code):
        leader = text(value[0], owner) if isinstance(value, list) and value else owner
        for inner in value:
            yield from objects_in(inner, leader)


def setting(script: Code, key: str) -> Any:
    """Its first value in any object."""
    return next((found[key] for _, found in objects_in(script) if key in found), None)


def _items(tokens: Iterator[re.Match[str]], closing: str, depth: int) -> Iterator[tuple[str, Any]]:
    """The values between commas, each with its key if it has one."""
    key, parts, words = "", list[Any](), list[str]()
    for token in tokens:
        word = token["word"]
        if word in (",", closing):
            if parts or words:
                yield key or "".join(words[:1]), _value(parts, words)
            if word == closing:
                return
            key, parts, words = "", [], []
        elif word == ":" and closing == "}" and not key and len(parts) + len(words) == 1:
            key, parts, words = str([*parts, *words][0]), [], []
        elif word in _CLOSING and depth < _DEEPEST:
            inner = list(_items(tokens, _CLOSING[word], depth + 1))
            values = [value for _, value in inner]
            parts += [dict(inner)] if word == "{" else [values] if word == "[" else values
        elif word or "${" in token[0]:
            words.append(word or "`")
        else:
            parts.append(token[0][1:-1])
    yield key, _value(parts, words)


def _value(parts: list[Any], words: list[str]) -> Any:
    if len(parts) == 1 and (not words or words[0] in ("as", "satisfies")):
        return parts[0]
    return words[0] == "true" if not parts and words in (["true"], ["false"]) else Code(parts)
