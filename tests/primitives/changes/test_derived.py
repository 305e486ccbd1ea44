import pytest

from aida.primitives.changes.change import Change, Edit
from aida.primitives.changes.words import classify


@pytest.mark.parametrize(
    ("file", "before", "after"),
    [
        ("agents/a/knowledge/decisions.json", "old", "new"),
        ("out/cv.trace.json", "old", "new"),
        ("kb/graph-index.yaml", "old", "new"),
        ("kb/schemas/skill.json", "Derived by aida: old", "new"),
        ("work/a.md", "---\nhemisphere: life\n---\n", "---\nhemisphere: work\n---\n"),
        ("work/registry.md", "Total files: 1\n", "Total files: 2\n"),
        ("work/people/_index.md", "| ada.md |\n", "| bo.md |\n"),
        ("datarim/index.md", "Total documents: 1\n", "Total documents: 2\n"),
        ("datarim/tasks.md", "Task → old.md\n", "Task → new.md\n"),
    ],
)
def test_what_a_job_derives_is_safe_to_rewrite_in_its_own_file_only(file, before, after):
    def kind(name):
        return classify(Change("", (Edit.to(name, before.encode(), after.encode()),)))

    assert (kind(file), kind("notes/other.md")) == ("safe", "destructive")
