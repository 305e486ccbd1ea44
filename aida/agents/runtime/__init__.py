"""Running a graph: checkpoints, pauses and approval."""
