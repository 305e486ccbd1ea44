"""A scripted reader of batches of passages."""

import json
import re
from itertools import combinations


def paragraphs(prompt):
    """What a prompt shows, each as one side of a verdict."""
    found, file = [], None
    for row in prompt.split("\n"):
        if note := re.fullmatch(r"<note>(\{.*)</note>", row):
            file = json.loads(note[1])["file"]
        elif paragraph := re.fullmatch(r'(\d+) (".*")', row):
            found.append({"file": file, "line": int(paragraph[1]), "quote": json.loads(paragraph[2])})
    return found


def conflict(first, second, confidence="high"):
    return {"reason": "They differ.", "confidence": confidence, "first": first, "second": second}


def disagreeing(prompt, fact=r"[Ss]napshots are kept for \d+ days", confidence="high"):
    """A verdict that sets each statement of the fact against each that differs from it."""
    sides = [one | {"quote": quote} for one in paragraphs(prompt) for quote in re.findall(fact, one["quote"])]
    pairs = [pair for pair in combinations(sides, 2) if pair[0]["quote"].lower() != pair[1]["quote"].lower()]
    return {"conflicts": [conflict(*pair, confidence) for pair in pairs]}
