"""YAML 1.2 with positions, for files that people edit."""

import re
import warnings
from collections.abc import Sequence
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from aida.primitives.core.errors import FileError

MAX_LINES = 50_000
MAX_VALUES = 200_000
KeyPath = Sequence[str | int]


class YamlFile:
    """A document's data, and where each value stands. Dates, and numbers such as `007`, stay as written."""

    def __init__(self, text: str, file: str, first_line: int = 1) -> None:
        self.text = text
        self.file = file
        self._first_line = first_line
        self._budget = MAX_VALUES
        # The parser is slow, so size is judged before it starts.
        if text.count("\n") + text.count(",") > MAX_LINES:
            raise FileError(file, None, f"the YAML has over {MAX_LINES:,} lines and commas", "Split it.")
        try:
            with warnings.catch_warnings(action="ignore"):
                self.top: Node | None = YAML(typ="safe", pure=True).compose(text)
            self.data: Any = None if self.top is None else self._value(self.top)
        except MarkedYAMLError as error:
            mark = error.context_mark if "flow" in (error.context or "") else error.problem_mark
            line = mark.line + first_line if mark else None
            remedy = "Mend the YAML there: indent with spaces, close brackets, and quote text that holds `: ` or `#`."
            raise FileError(file, line, f"this is not valid YAML ({error.problem})", remedy) from None
        except (YAMLError, AssertionError, ValueError) as error:
            problem = f"this is not valid YAML ({str(error).splitlines()[0]})"
            line = text.count("\n", 0, getattr(error, "position", 0)) + first_line
            raise FileError(file, line, problem, "Remove the characters that it names.") from None
        except RecursionError:
            raise FileError(file, None, "the YAML nests too deeply or holds itself", "Flatten it.") from None

    def node(self, path: KeyPath) -> Node | None:
        node = self.top
        for step in path:
            node = _child(node, step)[1]
        return node

    def line(self, path: KeyPath) -> int:
        """The line of the value at `path`, or of its nearest parent that exists."""
        node, place = self.top, self.top
        for step in path:
            key, node = _child(node, step)
            place = key or node or place
        return self._first_line + (int(place.start_mark.line) if place else 0)

    def _value(self, node: Node) -> Any:
        self._budget -= 1
        if self._budget < 0:
            raise FileError(self.file, None, f"the YAML expands to over {MAX_VALUES:,} values", "Remove its aliases.")
        if isinstance(node, SequenceNode):
            return [self._value(item) for item in node.value]
        if isinstance(node, MappingNode):
            return self._mapping(node)
        return _scalar(node)

    def _mapping(self, node: MappingNode) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key, child in node.value:
            name = key.value if isinstance(key, ScalarNode) else str(self._value(key))
            value = self._value(child)
            if name == "<<":
                for base in value if isinstance(value, list) else [value]:
                    merged = {**base, **merged} if isinstance(base, dict) else merged
            elif name in own:
                line = key.start_mark.line + self._first_line
                raise FileError(self.file, line, f"the key `{name}` stands twice", "Keep one of the two.")
            else:
                own[name] = value
        return merged | own


def _child(node: Node | None, step: str | int) -> tuple[Node | None, Node | None]:
    if isinstance(node, MappingNode):
        return next(((key, value) for key, value in node.value if key.value == step), (None, None))
    if isinstance(node, SequenceNode) and isinstance(step, int) and step < len(node.value):
        return None, node.value[step]
    return None, None


def _scalar(node: Node) -> Any:
    kind, text = str(node.tag).rpartition(":")[2], node.value
    if kind == "null":
        return None
    if kind == "bool":
        return text.lower() == "true"
    if kind == "int" and re.fullmatch(r"0|-?[1-9][0-9]{0,17}", text):
        return int(text)
    if kind == "float" and re.fullmatch(r"-?[0-9]+\.[0-9]+", text) and str(float(text)) == text:
        return float(text)
    return text
