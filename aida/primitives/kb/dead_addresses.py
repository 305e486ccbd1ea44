"""Links by the repository's own web address that name no file here, or no heading."""

from collections.abc import Iterator
from urllib.parse import quote

from aida.primitives.kb.anchors import has_anchor
from aida.primitives.kb.base import Base
from aida.primitives.kb.doubts import why_it_may_work
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.own_addresses import OwnAddress
from aida.primitives.markdown.note import Ref


def dead_addresses(base: Base) -> Iterator[Finding]:
    for address in _distinct(base, [one for one in base.addresses if not one.target]):
        message, severity = f"No such file: {address.path}, linked by the repository's web address", ""
        if doubt := why_it_may_work(base.listing, address.source, _as_ref(address)):
            message, severity = f"{message} (but {doubt})", "info"
        elif base.store.origin.checked_out not in _names_of_its_branch(base, address):
            message, severity = f"{message} (but {address.branch} is not checked out, and may have it)", "warning"
        yield _finding(base, address, message, severity)


def dead_address_anchors(base: Base) -> Iterator[Finding]:
    def is_dead(address: OwnAddress) -> bool:
        note = base.notes.get(address.target or "")
        return bool(address.fragment and note and note.lines and not has_anchor(note, _as_ref(address)))

    for address in _distinct(base, [*filter(is_dead, base.addresses)]):
        message = f"No heading #{address.fragment} in {address.path}, linked by the repository's web address"
        yield _finding(base, address, message)


def _names_of_its_branch(base: Base, address: OwnAddress) -> tuple[str, ...]:
    return base.store.origin.defaults if address.branch == "HEAD" else (address.branch,)


def _distinct(base: Base, addresses: list[OwnAddress]) -> list[OwnAddress]:
    """The sure ones. A link whose words repeat its address counts once."""
    return [*{(one.source, base.line_of(one), one.written): one for one in addresses if one.branch}.values()]


def _as_ref(address: OwnAddress) -> Ref:
    written = "/" + quote(address.path, errors="surrogateescape")
    return Ref(0, address.start, "inline", written, address.fragment, False, False, "")


def _finding(base: Base, address: OwnAddress, message: str, severity: str = "") -> Finding:
    line, target = base.line_of(address), f"https://{address.written.partition('#')[0]}"
    return Finding(address.source, line, message, address.written, severity, target=target, start=address.start)
