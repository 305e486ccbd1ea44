"""An agent and a small manual for it."""

import json

from tests.support.site import html_page

KNOWLEDGE = "agents/keeper/knowledge"
MANUAL = {
    "backup": ("Taking backups", "A backup copies every table to another disk. Restore a backup to recover lost data."),
    "replicas": ("Replication", "Replication streams changes to a standby server, which takes over on failover."),
    "colours": ("Colour themes", "Pick a light or dark theme for the dashboard, and change its fonts and logo."),
}


def publish_manual(site):
    for name, (title, text) in MANUAL.items():
        site.pages[f"/docs/{name}.html"] = html_page(title, text)
    site.pages["/docs/llms.txt"] = "".join(f"- [{name}]({name}.html)\n" for name in MANUAL)


def make_agent(space, site):
    publish_manual(site)
    space.run(
        f"knowledge init keeper --description 'Backups, restore, replication and failover' --url {site.url}/docs/"
    )


def decisions(space):
    entries = json.loads(space.read(f"{KNOWLEDGE}/decisions.json"))["decisions"]
    return {entry["url"].rpartition("/")[2].removesuffix(".html"): entry for entry in entries}


def write_decisions(space, entries):
    space.write({f"{KNOWLEDGE}/decisions.json": json.dumps({"decisions": entries})})
