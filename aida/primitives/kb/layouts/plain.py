"""A folder of notes with no conventions."""

from aida.primitives.kb.base import Base
from aida.primitives.kb.layout import Layout


class Plain(Layout[Base]):
    """Every default holds."""
