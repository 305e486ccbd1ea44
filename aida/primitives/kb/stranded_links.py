"""Links that work now, and would not once a draft is written."""

from datetime import date

from aida.primitives.changes.draft import Draft
from aida.primitives.kb.opening import Opener


def stranded_links(draft: Draft, today: date) -> list[str]:
    """A sentence for each that stands in a note which the draft leaves alone."""
    changed = dict(draft.changed())
    if all(changed.values()):
        return []
    opener = Opener(draft.root, today)
    gone = {path for path, exists in changed.items() if not exists}
    before = opener.open(links_only=True)
    relying = [
        (path, ref, found[0])
        for path, links in before.links.items()
        for ref, found in links
        if found and found[0] in gone and path not in changed
    ]
    by_address = [
        one for path in sorted(gone) for one in before.addresses_to.get(path, ()) if one.source not in changed
    ]
    after = opener.open(draft, links_only=True).resolver if relying else before.resolver
    return [
        f"{path}:{ref.line} links to {target}, which this undo takes away. `aida kb fix` mends the link."
        for path, ref, target in relying
        if not after.resolve(path, ref)
    ] + [
        f"{one.source}:{before.line_of(one)} links to {one.target} by its web address, which this undo takes away."
        for one in by_address
    ]
