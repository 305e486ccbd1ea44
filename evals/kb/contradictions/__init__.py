"""How well, and how fast, contradictions are found."""
