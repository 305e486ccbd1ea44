"""A thousand pages through the real commands, each in a process of its own, with empty caches."""

import compileall
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import aida
from aida.sources.web.local_site import serve_folder
from evals.knowledge.labels import AGENTS
from evals.knowledge.manuals import manual_folder
from evals.process import run_aida
from evals.suite import Setting, Table, against

_PAGES = 1000
_MOST_SECONDS = 90
_MOST_MEGABYTES = 1000
_QUERIES = (
    "How do I restore the database to a point in time?",
    "promote a standby",
    "dump one table",
    "Why does the WAL folder keep growing on the primary server?",
    "create an index without locking the table",
)


def run(setting: Setting) -> Iterator[Table]:
    agent, root = AGENTS[0], setting.scratch / "workspace"
    root.mkdir()
    compileall.compile_dir(Path(aida.__file__).parent, quiet=1)  # as pip does; a checkout may have no bytecode
    here = [agent.name, "--root", str(root), "--json"]
    online = [*here, "--allow-host", "127.0.0.1", "--delay", "0"]
    judged = [*online, "--judge", setting.judge]
    with serve_folder(manual_folder(setting, agent.manual)) as site:
        limits = ["--max-urls", str(_PAGES), "--max-depth", "6"]
        run_aida("knowledge", "init", *here, "--description", agent.description, "--url", site.url, *limits)
        discover = run_aida("knowledge", "discover", *online)
        curate = run_aida("knowledge", "curate", *judged)
        requests = Counter(path for path in site.requests if path.endswith((".html", "/")))
        first = run_aida("knowledge", "refresh", *judged, "--yes")
        before = _files(root)
        second = run_aida("knowledge", "refresh", *judged, "--yes")
        searches = [run_aida("knowledge", "search", *here, query) for query in _QUERIES]
        rewritten = len({file for file, _ in before.items() ^ _files(root).items()})

    pages = len(json.loads(curate.output)["decided"])
    seconds, megabytes = discover.seconds + curate.seconds, max(discover.megabytes, curate.megabytes)
    searching = median(one.seconds for one in searches)
    per_page = requests.total() / len(requests)
    judged_again = json.loads(second.output)["usage"]["judged"]
    yield Table(
        f"Discover and curate ({setting.judge}), on loopback",
        ("measure", "value", "target"),
        [
            ("pages decided", f"{pages:,}", against(f"{_PAGES:,}", pages >= _PAGES)),
            ("discover", f"{discover.seconds:.1f} s", ""),
            ("curate", f"{curate.seconds:.1f} s", ""),
            ("both", f"{seconds:.1f} s", against(f"under {_MOST_SECONDS} s", seconds < _MOST_SECONDS)),
            ("both, their CPU time", f"{discover.cpu_seconds + curate.cpu_seconds:.1f} s", ""),
            ("peak memory", f"{megabytes:.0f} MB", against("under 1 GB", megabytes < _MOST_MEGABYTES)),
            ("requests per page", f"{per_page:.3f}", against("1", per_page == 1)),
            ("first refresh", f"{first.seconds:.1f} s", ""),
            ("search, the median", f"{searching:.2f} s", against("under 0.5 s", searching < 0.5)),
            ("search, its CPU time", f"{median(one.cpu_seconds for one in searches):.2f} s", ""),
            ("second refresh", f"{second.seconds:.1f} s", ""),
            ("second refresh: pages judged", str(judged_again), against("0", not judged_again)),
            ("second refresh: files rewritten", str(rewritten), against("0", not rewritten)),
        ],
    )


def _files(root: Path) -> dict[Path, int]:
    return {file: file.stat().st_mtime_ns for file in (root / "agents").rglob("*") if file.is_file()}
