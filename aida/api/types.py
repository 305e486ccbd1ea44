"""What the operations take and give."""

from aida.primitives.changes.outcome import Outcome
from aida.primitives.changes.person import Audience, Person
from aida.primitives.core.errors import AidaError, FileError, PausedError
from aida.primitives.core.options import Options
from aida.primitives.core.progress import Progress
from aida.primitives.core.questions import Question
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.report import Report

__all__ = [
    "AidaError",
    "Audience",
    "FileError",
    "Finding",
    "Options",
    "Outcome",
    "PausedError",
    "Person",
    "Progress",
    "Question",
    "Report",
]
