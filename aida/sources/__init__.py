"""Whatever comes from outside the root."""
