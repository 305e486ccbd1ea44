"""The one line on what a language model would do better than the embedded judge."""

from collections.abc import Mapping
from typing import Any

_BETTER = {
    "page": "tell what a page is about, and lose fewer that matter",
    "pair": "find conflicts of meaning, most of which this judge misses",
    "question": "ask better questions, and read every fact in an answer",
    "line": "find more evidence, and write letters and intros as prose",
    "requirement": "find evidence that this judge is not sure of",
    "sentence": "follow long sentences, and tell a claim from a courtesy",
    "CV": "read layouts and headings that the rules do not know",
}
_NOUNS = {
    "knowledge": "page",
    "kb": "pair",
    "career import": "CV",
    "career interview": "question",
    "career match": "requirement",
    "career verify": "sentence",
    "career": "line",
}
_HOW_TO_GET_ONE = "have your assistant run this with --judge assistant, or set ANTHROPIC_API_KEY"


def advice(report: Mapping[str, Any], noun: str) -> str | None:
    """None unless the embedded judge did work. `noun` is what it judged."""
    usage = report.get("usage")
    if not usage or "input_tokens" in usage or (noun == "page" and not usage["judged"]):
        return None
    return f"A language model would {_BETTER.get(noun, 'judge these better')}: {_HOW_TO_GET_ONE}."


def advice_field(report: Mapping[str, Any], command: str) -> dict[str, str]:
    line = advice(report, next((noun for start, noun in _NOUNS.items() if command.startswith(start)), ""))
    return {"advice": line} if line else {}
