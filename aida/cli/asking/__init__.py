"""Putting a run's questions to the person at the terminal."""
