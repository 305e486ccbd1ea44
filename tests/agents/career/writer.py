"""A scripted language model for the tasks of the documents, as Claude or as an assistant."""

import json
import re

from tests.support.models import claude_reply


def writer(old="", new="", *, doubted=None, prose=None, evidence=None, asked=()):
    """It rewords `old` as `new`, and as the checker doubts any text with `doubted` in it."""

    def answer(prompt):
        data = {tag: json.loads(text) for tag, text in re.findall(r"<(\w+)>([\[{\"].*?)</\1>", prompt, re.DOTALL)}
        if "lines" in data:
            return {"reasoning": "", "lines": [{**one, "text": one["text"].replace(old, new)} for one in data["lines"]]}
        if "claims" in data:
            follows = {one["id"]: not doubted or doubted not in one["text"] for one in data["claims"]}
            return {"claims": [{"id": n, "reason": "it claims more", "follows": yes} for n, yes in follows.items()]}
        if "advert" in data and "what it asks of an applicant" in prompt:
            return {"reasoning": "", "requirements": list(asked)}
        if "advert" in data:
            blank = dict.fromkeys(("reasoning", "position", "organization", "contact", "reference"), "")
            return {**blank, "addressed_as": "unstated", "address": []}
        if "requirements" in data:
            unmet = {"reason": "", "evidence": [], "years_asked": 0, "roles_counted": [], "status": "unmet"}
            found = evidence or (lambda requirement, record: {})
            return {
                "requirements": [
                    {"id": one["id"], **unmet, **found(one, data["record"])} for one in data["requirements"]
                ]
            }
        deeds = [one for one in data["record"] if one["kind"] == "achievements"]
        told = (
            prose(deeds)
            if prose
            else [(one["id"], f"{data['person']['name']} can say: {one['text']}.") for one in deeds]
        )
        sentences = [{"sources": [number], "answers": [], "text": text} for number, text in told]
        sizes = (1, 2, 3, 2) if "speaker's introduction" in prompt else (3,)
        return {"plan": "", "paragraphs": [{"sentences": sentences[:size]} for size in sizes]}

    return answer


def as_claude(answer):
    def reply(request):
        body = json.loads(request.body)
        parts = [body["system"], body["messages"][0]["content"]]
        return claude_reply(answer("\n".join(one if isinstance(one, str) else one[0]["text"] for one in parts)))

    return reply
