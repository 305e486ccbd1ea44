import json
import threading

import pytest

from tests.support.agent import KNOWLEDGE, decisions, make_agent, write_decisions
from tests.support.models import curating, use_claude
from tests.support.site import Reply, html_page
from tests.support.workspace import LOCAL


@pytest.fixture(autouse=True)
def agent(space, site):
    make_agent(space, site)


def test_from_an_empty_folder_to_notes_at_one_request_a_page(space, site):
    assert len(space.json(f"knowledge discover keeper {LOCAL}")["new"]) == 3
    assert space.json(f"knowledge curate keeper {LOCAL}")["judge"] == "embedded"
    found = decisions(space)
    assert {name: entry["status"] for name, entry in found.items()} == {
        "backup": "in-use",
        "replicas": "in-use",
        "colours": "rejected",
    }
    space.run(f"knowledge sync keeper --yes {LOCAL}")
    note = found["backup"]["informs"][0]
    assert "A backup copies every table" in space.read(f"{KNOWLEDGE}/{note}")
    assert note in space.read(f"{KNOWLEDGE}/index.md")
    assert site.hits("/docs/backup.html") == 1


def test_a_second_refresh_judges_and_writes_nothing_and_one_undo_reverts_the_first(space):
    empty = space.snapshot()
    assert space.json(f"knowledge refresh keeper --dry-run {LOCAL}")["results"][0]["status"] == "would-change"
    assert space.snapshot() == empty
    space.run(f"knowledge refresh keeper --yes {LOCAL}")
    again = space.json(f"knowledge refresh --all --yes {LOCAL}")
    assert (again["usage"]["judged"], again["changes"], again["known"]) == (0, [], 3)
    space.run("undo --yes")
    assert space.snapshot() == empty


def test_a_private_host_is_refused_by_name_and_no_workspace_can_admit_it(space, site):
    assert "--allow-host 127.0.0.1" in space.json("knowledge discover keeper", 1)["errors"][0]["reason"]
    space.write({"aida.toml": '[network]\nallow_hosts = ["127.0.0.1"]\n'})
    assert "aida.toml:2" in space.refused("knowledge discover keeper")
    assert site.requests == []


def test_a_dead_page_is_rejected_and_can_be_requeued(space, site):
    space.run(f"knowledge discover keeper {LOCAL}")
    site.pages["/docs/backup.html"] = Reply("", 404)
    (failure,) = space.json(f"knowledge curate keeper {LOCAL}", 1)["failed"]
    assert (failure["root"], decisions(space)["backup"]["reason"]) == ("docs", "source-missing: HTTP 404.")
    space.json("knowledge review keeper --requeue-failed", 3)
    assert decisions(space)["backup"]["status"] == "pending"


def test_a_dead_host_leaves_its_pages_pending(space, site):
    space.run(f"knowledge discover keeper {LOCAL}")
    site.close()
    assert len(space.json(f"knowledge curate keeper {LOCAL}", 1)["failed"]) == 3
    assert {entry["status"] for entry in decisions(space).values()} == {"pending"}


def test_decided_and_locked_entries_and_unknown_fields_stay(space, site):
    entries = [
        {"url": f"{site.url}/docs/backup.html", "status": "rejected", "reason": "No.", "ticket": {"n": None}},
        {"url": f"{site.url}/docs/replicas.html", "status": "pending", "locked": True},
    ]
    write_decisions(space, entries)
    assert space.json(f"knowledge refresh keeper --yes {LOCAL}")["skipped"] == 2
    assert [decisions(space)[name] for name in ("backup", "replicas")] == entries
    assert "locked" in space.refused(f"knowledge promote keeper --url {site.url}/docs/replicas.html")


def test_two_pages_with_one_slug_get_two_sections(space, site, monkeypatch):
    use_claude(monkeypatch, site, curating())
    site.pages["/docs/llms.txt"] = "[a](a/setup) [b](b/setup)"
    site.pages |= {f"/docs/{name}/setup": html_page("Setup", f"Words about {name}.") for name in "ab"}
    assert [one["section"] for one in space.json(f"knowledge refresh keeper --yes {LOCAL}")["results"]] == [
        "setup",
        "b-setup",
    ]


def hold_the_last_page(monkeypatch, site):
    reached, release = threading.Event(), threading.Event()

    def judge(request):
        if b"replicas.html" in request.body and not release.is_set():
            reached.set()
            release.wait(60)
        return curating()(request)

    use_claude(monkeypatch, site, judge)
    return reached, release


def test_two_runs_at_once_lose_no_verdict(space, site, monkeypatch):
    space.run(f"knowledge discover keeper {LOCAL}")
    reached, release = hold_the_last_page(monkeypatch, site)
    slow = space.spawn(f"knowledge curate keeper {LOCAL}")
    assert reached.wait(60)
    space.run(f"knowledge promote keeper --url {site.url}/docs/colours.html")
    release.set()
    assert (slow.communicate()[1].splitlines()[1:], slow.returncode) == ([], 0), "no notice but that of the cost"
    assert [entry["decided_by"] for entry in decisions(space).values()] == ["llm", "human", "llm"]


def test_a_killed_run_resumes_without_judging_a_page_twice(space, site, monkeypatch):
    site.pages |= {f"/docs/{n}.html": html_page(f"Page {n}", f"Words about topic {n}.") for n in range(30)}
    site.pages["/docs/llms.txt"] = "".join(f"- [{n}]({n}.html)\n" for n in range(30)) + site.pages["/docs/llms.txt"]
    space.write({"aida.toml": "[judge]\nconcurrency = 1\n"}).run(f"knowledge discover keeper {LOCAL}")
    reached, release = hold_the_last_page(monkeypatch, site)
    doomed = space.spawn(f"knowledge curate keeper {LOCAL}")
    assert reached.wait(60)
    doomed.kill()
    doomed.communicate()
    release.set()
    assert space.json("history")["runs"][0]["status"] == "interrupted"
    resumed = space.json("resume")
    assert (len(resumed["decided"]), resumed["usage"]["calls"], resumed["usage"]["cached"]) == (33, 1, 1)


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("decisions.json", '{"decisions": [\n {"url": "http://x', "decisions.json:2: this is not valid JSON"),
        ("decisions.json", "", "decisions.json:1: this is not valid JSON"),
        ("decisions.json", '{"decisions": [\n{"url": "u"},\n{"url": "v",\n"status": "ok"}]}', "decisions.json:4"),
        ("decisions.json", '{"version": "2.0.0", "decisions": []}', "Upgrade aida"),
        (
            "sources.yml",
            "roots:\n  - url: http://x/\n    max_url: 5\n",
            "sources.yml:3: `roots[1].max_url` is not a known key. Did you mean `max_urls`?",
        ),
        ("sources.yml", "roots:\n  - url: ftp://x/\n", "sources.yml:2"),
        (
            "sources.yml",
            "sources:\n- name: a\n  url: http://x\n  cache_ttl: -1\n  target: {file: a.md, section: a}",
            "sources.yml:4",
        ),
        ("sources.yml", "roots:\n\t- url: x\n", "sources.yml:2: this is not valid YAML"),
    ],
)
def test_a_broken_file_is_named_and_left_alone(space, file, text, message):
    assert message in space.write({f"{KNOWLEDGE}/{file}": text}).refused(f"knowledge refresh keeper --yes {LOCAL}")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_saved_on_windows_read_like_clean_ones(space, site, encoding):
    files = {
        "agents/keeper/keeper.md": "---\nDescription: Use for: backups, Größe\ncontent: x\n---\n",
        f"{KNOWLEDGE}/sources.yml": f"# Größe\nRoots:\n  - URL: {site.url}/docs/\n",
        f"{KNOWLEDGE}/decisions.json": json.dumps({"decisions": [{"url": "http://x/", "status": "Rejected"}]}),
    }
    space.write({name: text.replace("\n", "\r\n").encode(encoding) for name, text in files.items()})
    assert len(space.json(f"knowledge refresh keeper --yes {LOCAL}")["decided"]) == 3
    space.run("knowledge init keeper --url http://example.org/more/")
    assert (
        (space.root / KNOWLEDGE / "sources.yml").read_bytes().decode(encoding).endswith("/more/\r\n    name: more\r\n")
    )


def test_an_unknown_agent_lists_the_known_ones(space):
    space.write({".claude/agents/flat.md": "---\ndescription: x\n---\n"})
    assert "Known agents: keeper, flat." in space.refused("knowledge curate nobody")


def test_audit(space, site):
    old = {"decided_at": "2026-01-01T00:00:00Z", "status": "in-use"}
    write_decisions(
        space,
        [
            {"url": f"{site.url}/docs/backup.html", **old},
            {"url": "http://x/l", "locked": True, **old},
            {"url": "http://x/p"},
        ],
    )
    report = space.json(f"knowledge audit keeper --online --today 2026-04-02 {LOCAL}")
    sizes = {key: len(report[key]) for key in ("pending", "stale", "never_synced", "no_target", "new_upstream")}
    assert sizes == {"pending": 1, "stale": 1, "never_synced": 2, "no_target": 2, "new_upstream": 2}
    assert space.json("knowledge audit keeper --today 2026-04-01")["stale"] == []


def test_the_json_wins_over_the_page(space):
    page = space.read(f"{KNOWLEDGE}/decisions.md")
    space.write({f"{KNOWLEDGE}/decisions.md": "edited"}).run("knowledge regenerate-md keeper")
    assert space.read(f"{KNOWLEDGE}/decisions.md") == page
