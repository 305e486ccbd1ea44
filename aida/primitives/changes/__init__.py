"""Every write: the change, its word check, the journal and undo."""
