"""A dialect, a layout, a rule or a profile is added by adding its file, and nothing else."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import aida

ADDED = {
    "dialects/site.py": """
from aida.primitives.kb.dialect import Dialect
from aida.primitives.kb.resolver import Resolver

class Routes(Resolver):
    def elsewhere(self, source, path):
        return ["guide.md"] if path == "/start/" else []

class Site(Dialect):
    profile = "strict"

    @classmethod
    def matches(cls, root):
        return (root / "site.yml").is_file()

    def resolver(self, listing, notes, names):
        return Routes(self.root, listing, names)

    def navigation(self, resolver):
        return {"menu.md"}
""",
    "layouts/contents.py": """
from aida.primitives.kb.layout import Layout

class Contents(Layout):
    profile = "strict"

    def matches_folders(self, root):
        return (root / "toc.md").is_file()

    def indexes(self, base):
        return ["toc.md"]

    def index_contents(self, base):
        return {"toc.md": [path for path in base.notes if path != "toc.md"]}
""",
    "rules/drafts.py": """
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.rules.rule import rule

@rule("draft", "style", "info", finds="", remedy="", failing={}, passing={})
def draft(base):
    return (Finding(path, 1, "A draft") for path in base.notes if "draft" in path)
""",
    "profiles/strict.toml": '[rules]\nunindexed = "on"\n',
}
CHECK = """
import json, sys
from aida.api.kb_check import check
reports = [check(root, cache=False) for root in sys.argv[1:]]
print(json.dumps([[one.profile, sorted([f.rule, f.file] for f in one.findings)] for one in reports]))
"""


def test_each_variation_is_one_new_file(tmp_path):
    shutil.copytree(Path(aida.__file__).parent, tmp_path / "aida")
    files = {f"aida/primitives/kb/{name}": text for name, text in ADDED.items()}
    files |= {"site/site.yml": "", "site/index.md": "[Start](/start/)", "site/guide.md": "# G", "site/menu.md": "# M"}
    files |= {"book/toc.md": "- [[one]]", "book/one.md": "[[toc]] [[draft]]", "book/draft.md": "# Draft"}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    output = subprocess.check_output([sys.executable, "-c", CHECK, "site", "book"], cwd=tmp_path)
    assert json.loads(output) == [["strict", []], ["strict", [["draft", "draft.md"], ["unindexed", "draft.md"]]]]
