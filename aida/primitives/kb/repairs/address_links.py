"""What moving, renaming and deleting need to know of links by the repository's own web address."""

from collections.abc import Iterable

from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.own_addresses import OwnAddress
from aida.primitives.markdown.links import Link
from aida.primitives.markdown.markup import within
from aida.primitives.markdown.zones import synced_spans


def followable(base: Base, addresses: Iterable[OwnAddress]) -> dict[str, list[OwnAddress]]:
    """By note: those that surely mean the files here, and stand in no synced section."""
    by_source: dict[str, list[OwnAddress]] = {}
    for address in addresses:
        if address.branch:
            by_source.setdefault(address.source, []).append(address)
    for source, own in by_source.items():
        data = base.read(source)
        synced = synced_spans(data, base.dialect_of(source).scan(data))
        own[:] = [one for one in own if not within(synced, one.start)]
    return by_source


def link_around(base: Base, address: OwnAddress) -> Link | None:
    """None for an address that is spelt out in the text."""
    links = base.dialect_of(address.source).scan(base.read(address.source)).links
    return next((one for one in links if one.destination_start <= address.start < one.destination_end), None)


def place_of(base: Base, address: OwnAddress) -> str:
    return f"{address.source}:{base.line_of(address)}"


def left_behind(base: Base, address: OwnAddress, fate: str) -> tuple[Finding, str]:
    """With the reason why."""
    message, target = f"{address.target} was {fate}", f"https://{address.written}"
    finding = Finding(
        address.source, base.line_of(address), message, target=target, start=address.start, rule="broken-link"
    )
    return (
        finding,
        "it is a web address, which only a person changes"
        if address.branch
        else "it is a web address, which may mean another branch or repository",
    )
