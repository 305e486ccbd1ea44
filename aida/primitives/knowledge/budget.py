"""An agent's token budget: when the kept pages exceed it, the least certain are left out."""

from typing import Any

from aida.primitives.changes.draft import Draft
from aida.primitives.core.text import estimate_tokens
from aida.primitives.knowledge.curation_queue import CurationQueue
from aida.primitives.knowledge.decisions import DecisionLog

_LEFT_OUT = "Left out for the token budget"


def within_budget(files: Draft, queue: CurationQueue) -> list[dict[str, Any]]:
    """Turn the judge's rulings that do not fit into rejections, and list those pages."""
    budget, agent = queue.listed.max_tokens, queue.log.agent
    if budget is None:
        return []
    notes = (files.read(agent.knowledge(name)) or b"" for name in agent.note_names(files.root))
    room = budget - sum(estimate_tokens(note.decode(errors="replace")) for note in notes)
    room -= sum(one.tokens or 0 for one in queue.log if one.status == "in-use" and not one.last_synced)
    kept = [page for page in queue.judged if page.url in queue.rulings and queue.rulings[page.url].keep]
    # A page that is judged again is counted in the notes already, and one under `keep` is a person's choice.
    synced = {one.url for one in queue.log if one.url in queue.reopened and one.informs and one.last_synced}
    kept = [page for page in kept if page.url not in synced and not queue.rulings[page.url].by_person]
    left_out = []
    for page in sorted(kept, key=lambda page: -queue.rulings[page.url].certainty):
        ruling, tokens = queue.rulings[page.url], estimate_tokens(page.markdown) + 60  # with its markers
        if tokens <= room:
            room -= tokens
            queue.rulings[page.url] = ruling._replace(tokens=tokens)
        else:
            reason = f"{_LEFT_OUT} of {budget:,}: it takes {tokens:,}. {ruling.reason}"
            queue.rulings[page.url] = ruling._replace(keep=False, reason=reason)
            left_out.append({"url": page.url, "title": page.title, "tokens": tokens})
    return left_out


def requeue_left_out(log: DecisionLog) -> int:
    left_out = [one for one in log if not one.is_persons and (one.reason or "").startswith(_LEFT_OUT)]
    for decision in left_out:
        decision.status = "pending"
        decision.decided_at = decision.decided_by = decision.reason = decision.certainty = None
    return len(left_out)
