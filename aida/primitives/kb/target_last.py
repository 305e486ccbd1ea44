"""Tools whose `[[words|target]]` has the target last. aida reads such links, and rewrites no wikilink among them."""

from aida.primitives.kb.dialect import Dialect
from aida.primitives.markdown.note import Note, Ref, read_note


class TargetLast(Dialect):
    rewrites_wikilinks = False

    def read_note(self, data: bytes, *, links_only: bool, unless: tuple[bytes, ...]) -> Note:
        note = read_note(data, links_only=links_only, unless=unless)
        refs = (self._turned(data, ref) if ref.style == "wiki" else ref for ref in note.refs)
        return note._replace(refs=[ref for ref in refs if ref])

    def wikilink(self, ref: Ref, last: str) -> Ref | None:
        """The link to `last`, which stands after the bar, if there is one. None if it leads to no file."""
        if not last:
            return ref
        written, _, fragment = last.partition("#")
        return ref._replace(written=written.strip(), fragment=fragment.strip())

    def may_work(self, source: str, ref: Ref) -> str | None:
        return "aida does not write `[[words|target]]` links" if ref.style == "wiki" else None

    def _turned(self, data: bytes, ref: Ref) -> Ref | None:
        last = data[ref.start : data.find(b"]]", ref.start)].decode().partition("|")[2].strip()
        return None if "://" in last else self.wikilink(ref, last)
