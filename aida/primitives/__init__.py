"""Deterministic building blocks: no model, no network, no terminal."""
