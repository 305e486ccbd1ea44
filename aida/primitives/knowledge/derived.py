"""The files of an agent that aida writes whole."""

from aida.primitives.changes.derivation import Derivation


class _DecisionLogs(Derivation):
    def derives_file(self, file: str, data: bytes) -> bool:
        return file.endswith(("/knowledge/decisions.json", "/knowledge/decisions.md"))


DERIVATIONS = (_DecisionLogs(),)
