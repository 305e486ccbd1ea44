"""Reading the runs that an earlier aida paused."""

from langgraph.checkpoint.base import Checkpoint

# A run stores where its graph is defined. When a graph moves or is renamed, its old name goes here.
RENAMED_GRAPHS = {
    "curate": "knowledge.curator.curate_graph",
    "refresh": "knowledge.curator.refresh_graph",
    "review": "knowledge.reviewer.review_graph",
    "sync": "knowledge.syncer.sync_graph",
    "fix": "kb.fixer.fix_graph",
    "plan": "kb.single_step.plan_graph",
    "move": "kb.single_step.move_graph",
    "index": "kb.single_step.index_graph",
    "link": "kb.linker.link_graph",
    "dream": "kb.dreamer.dream_graph",
    "import": "career.importer.import_graph",
    "interview": "career.interviewer.interview_graph",
    "write": "career.cv_writer.write_graph",
    "report": "kb.reporter.report_graph",
    "undo": "runtime.undoer.undo_graph",
}


def upgrade_checkpoint(checkpoint: Checkpoint) -> None:
    """The first format kept a graph's own keys in one channel, `memory`, and a copy of the journal's `inputs`."""
    values, versions = checkpoint["channel_values"], checkpoint["channel_versions"]
    if "memory" in values:
        memory, version = values.pop("memory"), versions.pop("memory")
        del values["inputs"], versions["inputs"]
        values.update(memory)
        versions.update(dict.fromkeys(memory, version))
