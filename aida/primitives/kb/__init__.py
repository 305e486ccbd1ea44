"""A base of notes: reading, checking, repairing and consolidating it."""
