"""Links that lead to no file here, and yet are not surely broken."""

import posixpath
import re

from aida.primitives.kb.instruction_files import in_assistant_folder
from aida.primitives.kb.listing import Listing
from aida.primitives.kb.resolver import Resolver, decoded_path, folder_of
from aida.primitives.markdown.note import Ref

# GitHub shows a file at OWNER/REPOSITORY/blob/BRANCH/PATH, so two steps above the top lie the repository's own pages.
_FORGE_PAGE = re.compile(
    r"(?:\.\./)+(?:issues|pulls?|wiki|releases|actions|discussions|commits?|compare|tags|labels|milestones|projects"
    r"|security|graphs|fork|stargazers|tree|blob|raw|archive|-)(?:/|$)"
)
_VARIABLE = re.compile(r"(__|%|@@?)[A-Z][A-Z_]{2,}\1(?:/|$)")
_GENERATED = re.compile(rb"(?i)(?:<!--|/\*|\n#)[^>\n]*(?:@generated|do not edit)")
AS_A_FOLDER = "it works if a site serves this note as a folder"


def works_from_a_folder(resolver: Resolver, source: str, written: str) -> bool:
    """Where `a/b.md` is served as `a/b/`, each relative link needs one `../` more."""
    path = decoded_path(written)
    place = posixpath.normpath(posixpath.join(source, path))
    return path.startswith("../") and (resolver.exists(place) or resolver.exists(f"{place}.md"))


def is_named_as_a_template(path: str) -> bool:
    return bool(re.search(r"(?i)(?:^|[/ ._-])template\.md$", path))


def is_on_a_machine(resolver: Resolver, written: str) -> bool:
    """A Windows share, or a path from a top folder that the base does not have."""
    top = re.match(r"/([^/]+)/[^/]+/", decoded_path(written))
    return written.startswith("\\") or bool(top and not resolver.exists(top[1]))


def is_generated(data: bytes) -> bool:
    return bool(_GENERATED.search(data, 0, 1000))


def why_it_may_work(listing: Listing, source: str, ref: Ref) -> str | None:
    if in_assistant_folder(source) and (ref.style == "wiki" or not re.search(r"\.\w+$|/", ref.written)):
        return "in an assistant's instructions it is a pattern for a link"
    if ref.style != "wiki" and not ref.embed and is_named_as_a_template(source):
        return "in a template it may be a pattern for a link"
    if ref.style != "wiki" and _VARIABLE.match(ref.written):
        return "it starts with a placeholder, which a build may fill in"
    if ref.style == "wiki" and "/" not in ref.written:
        closed = next((name for name, problem in listing.unlistable.items() if "cannot be read" in problem), None)
        return closed and f"it may lead into {closed}, which cannot be read"
    path = ref.written if ref.style == "wiki" else decoded_path(ref.written)
    beside = posixpath.normpath(posixpath.join(folder_of(source), path)).lstrip("/")
    if _FORGE_PAGE.match(beside):
        return "it names a page of the repository on GitHub or GitLab"
    branch = re.fullmatch(r"\.\./[^/.][^/]*/(.+)", beside)
    if branch and (branch[1] in listing.notes or branch[1] in listing.attachments):
        return "on GitHub or GitLab it may name the file on a branch"
    places = [beside, posixpath.normpath(path)] if ref.style == "wiki" else [beside]
    for folder in listing.unlistable:
        if any(place.startswith(f"{folder}/") for place in (*places, posixpath.normpath(path))):
            return f"it leads into {folder}, which cannot be read"
    if any(f"{beside}/".startswith(f"{folder}/") for folder in listing.submodules):
        return "it leads into a submodule that is not checked out"
    # A folder that git ignores and that is read all the same, as Datarim's is, holds notes and no build's output.
    own = source.partition("/")[0] + "/"
    passed_over = ("../", own) if listing.would_ignore(own[:-1]) else "../"
    if any(listing.would_ignore(place) for place in places if not place.startswith(passed_over)):
        return "git ignores its target, which a build may make"
    return None
