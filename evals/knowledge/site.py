"""A site on loopback, from which the real init, discover and curate choose an agent's pages."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp

from aida.api import knowledge
from aida.primitives.core.options import Options
from aida.sources.web.local_site import serve_folder
from evals.knowledge.labels import Agent
from evals.suite import Setting


@dataclass(frozen=True)
class Site:
    setting: Setting
    folder: Path
    url: str

    def kept(self, agent: Agent, paths: Iterable[str], notes: Mapping[str, str] | None = None) -> set[str]:
        """Those of the paths that a new workspace, which holds only these notes, puts in use."""
        root = Path(mkdtemp(dir=self.setting.scratch))
        urls = {f"{self.url}/{path}": path for path in sorted(paths)}
        entries = "".join(f"<url><loc>{url}</loc></url>" for url in urls)
        sitemap = self.folder / f"sitemap-{root.name}.xml"
        sitemap.write_text(f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</urlset>', "utf-8")

        options = Options(allow_hosts=("127.0.0.1",), delay=0, judge=self.setting.judge)
        knowledge.init(root, agent.name, agent.description, [f"{self.url}/{sitemap.name}"], max_urls=len(urls))
        for name, text in (notes or {}).items():
            (root / "agents" / agent.name / "knowledge" / name).write_text(text, "utf-8")
        knowledge.discover(root, agent.name, options)
        report = knowledge.curate(root, agent.name, options).report
        undecided = urls.keys() - {decision["url"] for decision in report["decided"]}
        if undecided and self.setting.judge != "assistant":  # its tasks are answered between two runs
            raise RuntimeError(
                f"{len(undecided)} pages got no verdict, among them {min(undecided)}: {report['failed']}"
            )
        return {urls[decision["url"]] for decision in report["decided"] if decision["status"] == "in-use"}


@contextmanager
def serve_pages(setting: Setting, pages: Mapping[str, str]) -> Iterator[Site]:
    # aida caches pages by address, and a later site may get the same port, so each has a path of its own.
    folder = Path(mkdtemp(dir=setting.scratch))
    for path, html in pages.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(html, "utf-8")
    with serve_folder(setting.scratch) as server:
        yield Site(setting, folder, f"{server.url.rstrip('/')}/{folder.name}")
