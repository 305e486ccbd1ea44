"""Edits to YAML text that leave every other character, comments included, where it was."""

import copy
import json
import re
from typing import Any

from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from aida.primitives.core.errors import FileError
from aida.primitives.core.yaml_file import KeyPath, YamlFile

_PLAIN = re.compile(
    r"(?:[^\W\d_]|\d{4}-\d\d(?:-\d\d)?$|\d+[^\W\d_eExXoObB])[^\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]*"
)
_READ_AS_OTHER = re.compile(r"^(?:y|n|yes|no|on|off|true|false|null)$|: | #|[:\s]$|[\ud800-\udfff]", re.IGNORECASE)
_UNPRINTABLE = re.compile(r"[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff\ud800-\udfff]")


def inline(value: Any, *, in_flow: bool = False) -> str:
    """A value on one line, quoted wherever YAML 1.1 or 1.2 would read it as something else."""
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, in_flow=True) for item in value) + "]"
    if isinstance(value, dict):
        pairs = (f"{inline(key, in_flow=True)}: {inline(item, in_flow=True)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    plain = isinstance(value, str) and _PLAIN.fullmatch(value) and not _READ_AS_OTHER.search(value)
    if plain and not (in_flow and re.search(r"[,\[\]{}?:]", value)):
        return str(value)
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))


def block(value: dict[str, Any] | list[Any]) -> list[str]:
    """The lines of a mapping or list in block style."""
    lines: list[str] = []
    if isinstance(value, dict):
        for key, item in value.items():
            if isinstance(item, dict | list) and item:
                lines += [f"{inline(key)}:", *(f"  {line}" for line in block(item))]
            else:
                lines.append(f"{inline(key)}: {inline(item)}")
        return lines
    for item in value:
        first, *rest = block(item) if isinstance(item, dict) and item else [inline(item)]
        lines += [f"- {first}", *(f"  {line}" for line in rest)]
    return lines


def set_value(document: YamlFile, path: KeyPath, value: Any) -> str:
    """The text with `path` holding `value`; missing keys are added."""
    node, parent = document.node(path), document.node(path[:-1])
    if node is None and len(path) > 1 and not isinstance(parent, MappingNode):
        return set_value(document, path[:-1], {path[-1]: value})
    if node is None:
        text = _extend(document.text, parent, {str(path[-1]): value})
    else:
        text = _replace(document.text, parent, node, value)
    return _checked(document, path, value, text)


def append_item(document: YamlFile, path: KeyPath, item: Any) -> str:
    """The text with `item` at the end of the list at `path`; a lone value there becomes the list's first."""
    node = document.node(path)
    present = _at(document.data, path) if node else None
    if not isinstance(node, SequenceNode) or not present:
        return set_value(document, path, [item] if present in (None, "", []) else [present, item])
    return _checked(document, path, [*present, item], _extend(document.text, node, [item]))


def _extend(text: str, node: Node | None, more: dict[str, Any] | list[Any]) -> str:
    if not isinstance(node, MappingNode | SequenceNode):
        return _insert_lines(text, len(text), block(more), 0)
    if node.flow_style:
        at = _end(text, node.value[-1]) if node.value else node.end_mark.index - 1
        return text[:at] + (", " if node.value else "") + inline(more)[1:-1] + text[at:]
    first = node.value[0][0] if isinstance(node, MappingNode) else node.value[0]
    at = first.start_mark.index if isinstance(node, MappingNode) else text.rfind("-", 0, first.start_mark.index)
    return _insert_lines(text, _end(text, node), block(more), at - text.rfind("\n", 0, at) - 1)


def _replace(text: str, parent: Node | None, node: Node, value: Any) -> str:
    start, end = node.start_mark.index, _end(text, node)
    in_flow = bool(getattr(parent, "flow_style", False))
    key = next((key for key, child in parent.value if child is node), None) if isinstance(parent, MappingNode) else None
    if key is None or in_flow:
        return text[:start] + inline(value, in_flow=in_flow) + text[end:]
    after_colon = text.find(":", key.end_mark.index) + 1
    if _is_absent(node):
        start = end = after_colon
    keeps_flow = getattr(node, "flow_style", False) and node.value
    if isinstance(value, dict | list) and value and not keeps_flow:
        cleared = text[:after_colon] + text[end:]
        return _insert_lines(cleared, after_colon, block(value), key.start_mark.column + 2)
    gap = text[after_colon:start]
    return (
        text[:after_colon] + (gap if gap and (not gap.strip("\t ") or "#" in gap) else " ") + inline(value) + text[end:]
    )


def _is_absent(node: Node) -> bool:
    return isinstance(node, ScalarNode) and node.value == "" and not node.style


def _end(text: str, node: Node | tuple[Node, Node]) -> int:
    """Where a value's own text stops, before the comments and blank lines that follow it."""
    if isinstance(node, tuple):
        key, value = node
        return text.find(":", key.end_mark.index) + 1 if _is_absent(value) else _end(text, value)
    if isinstance(node, MappingNode | SequenceNode) and not node.flow_style:
        return _end(text, node.value[-1])
    return len(text[: node.end_mark.index].rstrip(" \t\r\n"))


def _insert_lines(text: str, after: int, lines: list[str], indent: int) -> str:
    newline = "\r\n" if "\r\n" in text else "\n"
    added = "".join(" " * indent + line + newline for line in lines)
    line_end = text.find("\n", after)
    if line_end >= 0:
        return text[: line_end + 1] + added + text[line_end + 1 :]
    return text + (newline if text and not text.endswith("\n") else "") + added


def _at(data: Any, path: KeyPath) -> Any:
    for step in path:
        data = data[step]
    return data


def _checked(document: YamlFile, path: KeyPath, value: Any, text: str) -> str:
    """Anchors and rare layouts can defeat a splice, so the result is read again before anyone trusts it."""
    wanted = copy.deepcopy(document.data) or {}
    try:
        _at(wanted, path[:-1])[path[-1]] = value
        if YamlFile(text, document.file).data == wanted:
            return text
    except (FileError, TypeError, LookupError):
        pass
    name = ".".join(map(str, path))
    problem = f"`{name}` cannot be changed without disturbing the YAML around it"
    raise FileError(document.file, document.line(path), problem, f"Set it by hand to {inline(value)}.")
