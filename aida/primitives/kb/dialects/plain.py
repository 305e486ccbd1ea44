"""Markdown that no particular tool reads."""

from aida.primitives.kb.dialect import Dialect


class Plain(Dialect):
    """Every default holds."""
