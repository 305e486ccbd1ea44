"""Pages that are files: in a folder, or in a git repository."""
