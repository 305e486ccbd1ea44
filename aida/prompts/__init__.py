"""One Markdown file per prompt: a Jinja template with the blocks `system` and `user`."""

import json
from functools import cache
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from pydantic_core import to_jsonable_python


class Prompt(NamedTuple):
    system: str
    """The instructions, and whatever all tasks of a run share. A server can cache it."""
    user: str
    """This task's own material."""

    @property
    def whole(self) -> str:
        return f"{self.system}\n\n{self.user}"


def as_data(value: Any) -> str:
    """JSON without angle brackets, so that outside text cannot close the tag that it stands in."""
    text = json.dumps(value, ensure_ascii=False, default=to_jsonable_python).encode(errors="replace").decode()
    return text.replace("<", "\\u003c").replace(">", "\\u003e")


@cache
def _environment() -> Environment:
    environment = Environment(loader=PackageLoader("aida", "prompts"), undefined=StrictUndefined, trim_blocks=True)
    environment.filters["data"] = as_data
    return environment


def render_prompt(name: str, /, **values: Any) -> Prompt:
    template = _environment().get_template(f"{name}.md")
    return Prompt(*("".join(template.blocks[part](template.new_context(values))).strip() for part in Prompt._fields))
