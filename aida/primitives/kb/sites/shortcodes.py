"""The ids that Hugo's shortcodes can put on a page, read from their templates."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

_COMMENT = re.compile(rb"<!--.*?-->|\{\{-? */\*.*?\*/ *-?\}\}", re.DOTALL)
_NAME = re.compile(r"(?:^|/)_?(shortcodes|partials)/(.+?)(?:\.[\w.-]+)?$")
_PARTIAL = re.compile(r"""\bpartial(?:Cached|s\.Include\w*)? +(?:["`]([^"`.]+))?""")
_ID = re.compile(r"""\s(?:id|name)=["']?((?:\{\{.*?\}\}|[^\s"'<>{])+)""")
_HEADING = re.compile(r"^[ \t]*#{1,6} ", re.MULTILINE)
_READS_TEXT = re.compile(r"[rR]eadFile|\.Render(?:Shortcodes)?\b|\.(?:Raw)?Content\b|GetRemote")
_READS_VALUES = re.compile(
    r"\b(?:i18n|T) +[\"$(.]|\.Data\b|get(?:JSON|CSV)|[rR]esources\.|Pages\b|(?:Page|[sS]ite)\.Param"
)
_CALL = re.compile(r"\{\{[<%]\s*(/?)\s*([\w-][\w/.-]*)(.*?)[>%]\}\}", re.DOTALL)
_ARGUMENT = re.compile(r"""["`]([^"`]*)["`]|([^\s"`=]+)(?![^\s]*=)""")
_BUILT_IN = ("ref", "relref", "figure", "highlight", "param", "youtube", "vimeo", "gist", "x", "tweet", "qr", "comment")
_Form = tuple[str, str]
"""What an id begins and ends with."""
_ANY = ("", "")


class Ids(NamedTuple):
    of_arguments: tuple[_Form, ...] = ()
    """Around a value that the page gives."""
    open: tuple[_Form, ...] = ()
    """Around a value that aida cannot see."""


def shortcode_ids(templates: Mapping[str, bytes]) -> dict[str, Ids]:
    """By the shortcode's name. Of two templates with one name, the first holds."""
    texts = {
        found.groups(): _COMMENT.sub(b"", data).decode(errors="replace")
        for file, data in reversed([*templates.items()])
        if (found := _NAME.search(file))
    }
    partials = {name: text for (kind, name), text in texts.items() if kind == "partials"}
    own = {name: _ids(text, partials) for (kind, name), text in texts.items() if kind == "shortcodes"}
    return dict.fromkeys(_BUILT_IN, Ids()) | own


def _ids(template: str, partials: Mapping[str, str]) -> Ids:
    names = list(dict.fromkeys(_PARTIAL.findall(template)))
    for name in names:
        names += [one for one in dict.fromkeys(_PARTIAL.findall(partials.get(name, ""))) if one not in names]
    # One that wraps the page's own text calls partials to adorn it, and what those read are icons and styles.
    wraps = ".Inner" in template
    whole = "\n".join([template, *(partials.get(name, "") for name in names)])
    own = template if wraps else whole
    if _READS_TEXT.search(own) or _HEADING.search(own) or not (wraps or partials.keys() >= set(names)):
        return Ids(open=(_ANY,))
    parts = [found for one in _ID.findall(whole) if len(found := re.split(r"\{\{.*?\}\}", one)) > 1]
    forms = {(one[0], one[-1]): len(one) > 2 or bool(_READS_VALUES.search(own)) for one in parts}
    return Ids(tuple(forms), tuple(form for form, is_open in forms.items() if is_open))


def called(page: str, known: Mapping[str, Ids]) -> Iterator[tuple[Ids, set[str]]]:
    """For each shortcode that the page calls, its ids and the values of all calls, since nested ones share them.

    One whose template is not in the repository is taken to add no headings if it wraps text of the page.
    """
    calls = _CALL.findall(page)
    closed = {name for closes, name, _ in calls if closes}
    values = {quoted or bare for _, _, arguments in calls for quoted, bare in _ARGUMENT.findall(arguments)}
    for name in sorted({name for _, name, _ in calls}):
        wraps = name in closed and not name.endswith(".inline")
        yield known.get(name) or known.get(name.lower(), Ids((_ANY,)) if wraps else Ids(open=(_ANY,))), values
