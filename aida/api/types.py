"""What the operations take and give."""

from aida.primitives.errors import AidaError, FileError
from aida.primitives.options import Options
from aida.primitives.outcome import Outcome
from aida.primitives.person import Audience, Person
from aida.primitives.progress import Progress
from aida.primitives.questions import Question
from aida.primitives.rules.finding import Finding
from aida.primitives.rules.report import Report

__all__ = [
    "AidaError",
    "Audience",
    "FileError",
    "Finding",
    "Options",
    "Outcome",
    "Person",
    "Progress",
    "Question",
    "Report",
]
