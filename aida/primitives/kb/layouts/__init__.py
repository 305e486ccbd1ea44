"""Where a kind of base keeps its indexes, logs and documents."""
