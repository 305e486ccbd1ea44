"""The ids that Hugo's shortcodes can put on a page, read from their templates."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

_COMMENT = re.compile(rb"<!--.*?-->|\{\{-? */\*.*?\*/ *-?\}\}", re.DOTALL)
_NAME = re.compile(r"(?:^|/)_?(shortcodes|partials)/(.+?)(?:\.[\w.-]+)?$")
_PARTIAL = re.compile(r"""\bpartial(?:Cached|s\.Include\w*)? +(?!["`][^"`]*\.svg["`])(?:["`]([^"`.]+))?""")
_ID = re.compile(r"""[\s}](?:id|name)=["']?((?:\{\{.*?\}\}|[^\s"'<>{])+)""")
_ACTION = re.compile(r"\{\{-?\s*(.*?)\s*-?\}\}", re.DOTALL)
_HEADING = re.compile(r"^[ \t]*#{1,6} ", re.MULTILINE)
_READS_TEXT = re.compile(r"[rR]eadFile|\.Render(?:Shortcodes)?\b|\.(?:Raw)?Content\b|GetRemote")
_READS_VALUES = re.compile(
    r"\b(?:i18n|T) +[\"$(.]|\.Data\b|get(?:JSON|CSV)|[rR]esources\.|Pages\b|(?:Page|[sS]ite)\.Param"
)
_READS_MORE = re.compile(r"GetRemote|Pages\b|\.Data\b|\.Render\b")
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
    defaults: tuple[str, ...] = ()
    """The values that the template has for an argument that is left out."""
    takes_file: bool = False
    """Whether it shows the file that an argument names."""


class Call(NamedTuple):
    ids: Ids
    arguments: list[str]
    values: set[str]
    """The arguments of all calls on the page, since nested ones share them."""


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
    reads = bool(_READS_TEXT.search(own))
    if (reads and _READS_MORE.search(own)) or _HEADING.search(own) or not (wraps or partials.keys() >= set(names)):
        return Ids(open=(_ANY,))
    forms: dict[_Form, bool] = {}
    defaults: list[str] = []
    for found in _ID.finditer(whole):
        if len(parts := re.split(r"\{\{.*?\}\}", found[1])) > 1:
            source = _source(template, found.start(1), found[1]) if found.end() <= len(template) else own
            is_open = len(parts) > 2 or bool(_READS_VALUES.search(source))
            forms[parts[0], parts[-1]] = is_open or forms.get((parts[0], parts[-1]), False)
            defaults += re.findall(r'(?:default|=) +"([^"]+)"', source)
    return Ids(tuple(forms), tuple(form for form, is_open in forms.items() if is_open), tuple(defaults), reads)


def _source(template: str, at: int, written: str) -> str:
    """The code that the value at that place may come from: the assignments to it, and the blocks that set the dot."""
    actions, blocks = [], list[str]()
    for action in _ACTION.finditer(template):
        actions.append((action.start(), action[1], [one for one in blocks if not one.startswith("if")]))
        if re.match(r"(?:if|with|range|define|block)\b", action[1]):
            blocks.append(action[1])
        elif action[1] == "end":
            blocks = blocks[:-1]
    found = [(code, around) for start, code, around in actions if at <= start < at + len(written)]
    for code, around in found:
        used = [code, *around] if re.search(r"(?<![\w$)])\.(?!Get\b)", code) else [code]
        names = "|".join(re.findall(r"\$(\w+)", " ".join(used))) or "(?!)"
        setting = re.compile(rf"\$(?:{names})\b(?:, *\$\w+)? *:?=")
        more = [*((one, around) for one in used), *((one, its) for _, one, its in actions if setting.search(one))]
        found += [one for at, one in enumerate(more) if one not in found and one not in more[:at]]
    source = "\n".join(code for code, _ in found)
    return template if re.search(r"(?i)scratch|\.Store\b|\bdefine\b", source) else source


def called(page: str, known: Mapping[str, Ids]) -> Iterator[Call]:
    """A shortcode whose template is not in the repository is taken to add no headings if it wraps text of the page."""
    calls = _CALL.findall(page)
    closed = {name for closes, name, _ in calls if closes}
    opening = [(name, [a or b for a, b in _ARGUMENT.findall(given)]) for closes, name, given in calls if not closes]
    values, seen = {one for _, arguments in opening for one in arguments}, set()
    for name, arguments in opening:
        wraps = name in closed and not name.endswith(".inline")
        ids = known.get(name) or known.get(name.lower(), Ids((_ANY,)) if wraps else Ids(open=(_ANY,)))
        if ids.takes_file or name not in seen:
            yield Call(ids, arguments, values)
        seen.add(name)
