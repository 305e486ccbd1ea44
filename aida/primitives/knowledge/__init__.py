"""The files of an agent's knowledge folder."""
