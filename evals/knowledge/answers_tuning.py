"""The `answers` suite on the manuals that the curator and search were tuned on."""

from collections.abc import Iterator

from evals.knowledge.answers import measure
from evals.suite import Setting, Table


def run(setting: Setting) -> Iterator[Table]:
    return measure(setting, "tuning")
