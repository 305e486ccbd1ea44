"""Invented notes and records, and a judge whose verdicts are known."""

from contextlib import contextmanager

import pytest

from tests.support.agent import KNOWLEDGE
from tests.support.conflicts import disagreeing
from tests.support.models import claude_reply, pages_in, use_claude

DAY = "2027-01-04"
TODAY = f"--today {DAY}"
NOTE = f"{KNOWLEDGE}/ops.md"
OLD = "---\nupdated: 2026-01-01 # mine\n---\n# Old\n\nThe kiln is fired on Mondays.\n"
NOTES = {
    "notes/index.md": "# Notes\n\n- [[old]]\n- [offer](offer.md)\n- [[gone|the first design]]\n- [[rota]]\n",
    "notes/old.md": OLD,
    "notes/offer.md": "---\nexpires: 2026-12-01\n---\n# Offer\n\nA fifth off, says Tom Berg.\n",
    "notes/rota.md": "# Rota\n\nAsk Tom Berg, or [[mara-lind]].\n",
    "notes/lost.md": "# Lost\n\nNothing links here.\n",
    "notes/people/tom-berg.md": "# Tom Berg\n\nLooks after the kiln.\n",
    "notes/people/mara-lind.md": "# Mara Lind\n\nMixes the glazes with [[tom-berg]].\n",
}
_SHARED = " ".join(f"Shelf {number} holds the pots of week {number + 20}." for number in range(12))
TWINS = {
    "notes/shelves.md": f"# Shelves\n\n{_SHARED}\n\nThe top one is for glazes, and is out of reach. [[twin]]\n",
    "notes/twin.md": f"# Twin\n\n{_SHARED}\n\nMind the step. [[shelves]]\n",
}
DISPUTE = {
    "a.md": "Snapshots are kept for 30 days.\n",
    "b.md": "Snapshots are kept for 14 days.\n",
    "index.md": "[[a]] [[b]]\n",
}
_DATES = "created: 2027-01-01\nupdated: 2027-01-01\n"
THOTH = {
    "kernel/config/about.txt": "",
    "work/people/ada.md": f"---\ntype: person\n{_DATES}summary: Leads design\n---\n# Ada\n\n[[gone|Her plan]]\n",
    "work/kiln.md": f"---\ntype: note\nhemisphere: work\n{_DATES}---\n# Kiln\n\nAsk [[ada]].\n",
}
SETTINGS = {
    "aida.toml": 'version = 1\n\n[kb]\nprofile = "studio.toml"\nonly = ["notes/"]\n\n[rules]\norphan = "error"\n\n'
    "[judge]\nconcurrency = 2\n\n[network]\ndelay = 0\n",
    "studio.toml": 'version = 1\nextends = "plain"\n\n[kb]\nstale_days = 90\n\n[rules]\nstale = "info"\n\n'
    '[schema]\nvalues.status = ["draft", "final"]\n\n[schema.types.recipe]\nrequired = ["serves"]\n',
    "notes/glaze.md": "---\ntype: recipe\nstatus: wet\n---\n# Glaze\n",
}
ROLE = "kb/experiences/job.yaml"
RECORD = {
    "kb/profiles/zoe.yaml": "id: zoe\ntype: profile\nname: Zoë\n",
    "kb/organizations/northwind.yaml": "id: northwind\ntype: organization\nname: Northwind\n",
    ROLE: "# My first job\nid: job\ntype: experience\npeople: [zoe]\ntitle:   Analyst  # as on the contract\n"
    "organization: northwind\nstart: 2019\nend: 2022\n",
}
_JOB = {
    "name": "Northwind",
    "position": "Analyst",
    "startDate": "2019-03",
    "endDate": "2022-06",
    "highlights": ["Cut the monthly close from 9 days to 4"],
}
RESUME = {
    "basics": {"name": "Ada Quill", "label": "Analyst", "email": "ada@example.org", "summary": "Closes books fast."},
    "work": [_JOB],
    "education": [{"institution": "Elbtal College", "studyType": "MSc", "area": "Physics", "endDate": "2018"}],
    "skills": [{"name": "SQL"}],
    "languages": [{"language": "German", "fluency": "Fluent"}],
    "certificates": [{"name": "Ledger Keeper", "issuer": "Elbtal College", "date": "2020"}],
    "awards": [{"title": "Golden Abacus", "awarder": "Northwind", "date": "2021"}],
    "projects": [{"name": "Quick Close", "description": "Checks a ledger overnight."}],
    "publications": [{"name": "On Closing Early", "publisher": "Ledger Letters", "releaseDate": "2021"}],
}
LATER_RESUME = RESUME | {
    "basics": RESUME["basics"] | {"email": "quill@example.org", "phone": "+1 555 0100"},
    "work": [_JOB | {"endDate": "2022-09"}],
}


@contextmanager
def scripted_claude(site):
    """It keeps every page but the one on colours, and finds the notes on snapshots contradictory. No run stores its address."""

    def reply(request):
        prompt = request.json["messages"][-1]["content"]
        if "<passages>" in prompt:
            return claude_reply(disagreeing(prompt))
        return claude_reply({"pages": [{"id": page["id"], **verdict(page["url"])} for page in pages_in(request.json)]})

    def verdict(url):
        if "colours" in url:
            return {"reason": "Off topic.", "verdict": "rejected", "confidence": "medium", "file": ""}
        confidence = "low" if "replicas" in url else "high"
        return {"reason": "On topic.", "verdict": "in-use", "confidence": confidence, "file": "ops.md"}

    with pytest.MonkeyPatch.context() as patch:
        use_claude(patch, site, reply)
        yield
