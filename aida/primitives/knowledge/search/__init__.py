"""Finding the passages of an agent's notes and fetched pages that answer a question."""
