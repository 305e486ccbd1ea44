"""The files of a career record that aida writes whole: its index, its schemas and the traces of documents."""

from aida.primitives.changes.derivation import Derivation

GRAPH_INDEX = "kb/graph-index.yaml"


class _GeneratedFiles(Derivation):
    def derives_file(self, file: str, data: bytes) -> bool:
        is_schema = file.startswith("kb/schemas/") and b"Derived by aida" in data[:200]
        return is_schema or file == GRAPH_INDEX or file.endswith(".trace.json")


DERIVATIONS = (_GeneratedFiles(),)
