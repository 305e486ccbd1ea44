import json

from aida.api import knowledge
from aida.primitives.core.options import Options
from evals.assistant import WorkFolder
from tests.support.agent import publish_manual
from tests.support.assistant import curation, shown
from tests.support.site import Site


def test_a_suite_leaves_its_tasks_and_is_scored_when_they_have_verdicts(tmp_path_factory, tmp_path):
    def measure():
        """Each time in another folder, and on another port."""
        work, root = WorkFolder(tmp_path), tmp_path_factory.mktemp("root")
        with work.answering(), Site() as site:
            publish_manual(site)
            knowledge.init(root, "keeper", "Backups", [f"{site.url}/docs/"])
            options = Options(judge="assistant", allow_hosts=("127.0.0.1",), delay=0)
            knowledge.discover(root, "keeper", options)
            return len(knowledge.curate(root, "keeper", options).report["decided"]), len(work.open)

    assert measure() == (0, 1)
    (task,) = (tmp_path / "tasks").iterdir()
    verdict = tmp_path / "verdicts" / f"{task.stem}.json"
    verdict.write_text('{"pages": []}')
    assert measure() == (0, 1)
    assert "was refused: these pages have no entry" in task.read_text()
    verdict.write_text(json.dumps(curation(shown({"prompt": task.read_text()}, "page"))))
    assert measure() == (3, 0)
    assert not task.exists()
