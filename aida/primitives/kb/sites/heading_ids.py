"""The id that a link must name for a heading, as far as the sources tell."""

import re

from aida.primitives.kb.anchors import anchor_key

ATTRIBUTES = re.compile(r"\s*%?\\?\{[:#./ ][^{}]*\}%?\s*$")
OWN_ID = re.compile(r"\{[^{}]*#([^\s{}*]+)[^{}]*\}%?\s*$")
IS_RENDERED = re.compile(r"[{}<>&$\\]|:[\w+-]+:|--|\[|\xa0|  ")
"""What becomes of an icon, a tag or a dash in a heading depends on the site's extensions."""
_PLAIN_WORDS = re.compile(r"(?=[A-Za-z])(?:(?:[A-Za-z][a-z]*|[A-Z]+|\d+)(?: |$))+")


def id_by_example(heading: str, its_id: str, new: str) -> str | None:
    """Under a rule that aida does not know. Rules differ in signs, so only plain words can be told."""
    words, joint = re.findall(r"[^\W_]+", heading), "_" if "_" in its_id and "_" not in heading else "-"
    fitting = (case for case in (str, str.lower) if re.findall(r"[^\W_]+", its_id) == [*map(case, words)])
    ids = {case(new).replace(" ", joint) for case in fitting}
    return ids.pop() if len(ids) == 1 and _PLAIN_WORDS.fullmatch(new) else None


def may_render_as(heading: str, key: str, fragment: str) -> bool:
    fixed_parts = re.split(r"\{\{.*?\}\}|\{%.*?%\}|\{.*?\}|:[\w+-]+:|<.*?>|\[\^.*?\]", heading)
    pattern = ".*".join(re.escape(anchor_key(part)) for part in fixed_parts[:8])
    return any(re.fullmatch(pattern, one) for one in (key, anchor_key(fragment)))
