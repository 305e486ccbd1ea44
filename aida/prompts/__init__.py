"""One Markdown file per prompt."""

import json
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined


def as_data(value: Any) -> str:
    """JSON without angle brackets, so that outside text cannot close the tag that it stands in."""
    text = json.dumps(value, ensure_ascii=False).encode(errors="replace").decode()
    return text.replace("<", "\\u003c").replace(">", "\\u003e")


@cache
def _environment() -> Environment:
    environment = Environment(loader=PackageLoader("aida", "prompts"), undefined=StrictUndefined, trim_blocks=True)
    environment.filters["data"] = as_data
    return environment


def render_prompt(name: str, /, **values: Any) -> str:
    return _environment().get_template(f"{name}.md").render(values)
