"""MDX as plain Markdown: its imports, comments and components go, and the words and code inside them stay."""

import re
import textwrap

_CODE = re.compile(
    r"^[ \t]*(?P<fence>`{3,}|~{3,})[^\n`]*\n(?:.*?\n)??[ \t]*(?P=fence)[`~]*[ \t]*$|(?P<span>`+)[^`\n]+(?P=span)",
    re.MULTILINE | re.DOTALL,
)
_HELD = re.compile(r"\ue000(\d+)\ue001")
_MODULE_LINES = re.compile(
    r"""^(?:import\s+(?:[\w*{][^'"]{0,2000}?\bfrom\s+)?['"][^\n]*|export\s+(?:const|let|function|default|\{).*(?:\n.+)*)\n?""",
    re.MULTILINE,
)
_COMMENT = re.compile(r"\{/\*.*?\*/\}", re.DOTALL)
_EXPRESSION = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}"
_TAG = re.compile(
    rf"""<(?P<closes>/?)[A-Z][\w.]*+(?P<attributes>(?:\s(?:"[^"]*+"|'[^']*+'|{_EXPRESSION}|[^<>"'{{])*+|/)?)>"""
)
_TITLE = re.compile(r"""\b(?:label|title|name)=(?:"([^"]+)"|'([^']+)')""")
_INDENTED_BODY = re.compile(
    r"^(?P<indent>[ \t]*)(?P<opening><(?P<name>[A-Z][\w.]*)[^\n]*(?<!/)>\n)(?P<body>.*?)^(?P=indent)</(?P=name)>",
    re.MULTILINE | re.DOTALL,
)


def plain_markdown(mdx: str) -> str:
    code: list[str] = []

    def hold(found: re.Match[str]) -> str:
        code.append(found[0])
        return f"\ue000{len(code) - 1}\ue001"

    text = _COMMENT.sub("", _MODULE_LINES.sub("", _CODE.sub(hold, _dedented(mdx.replace("\ue000", "")))))
    text = re.sub(r"\n(?:[ \t]*\n){2,}", "\n\n", _TAG.sub(_title_of, text))
    return _HELD.sub(lambda found: code[int(found[1])], text)


def _dedented(text: str) -> str:
    """MDX has no indented code, so authors indent what a component holds. In Markdown that would become code."""
    fences = [found.span() for found in _CODE.finditer(text) if found["fence"]]

    def dedent(found: re.Match[str]) -> str:
        if any(start <= found.start() < end for start, end in fences):
            return found[0]
        body = _dedented(textwrap.dedent(found["body"]))
        return textwrap.indent(f"{found['opening']}{body}</{found['name']}>", found["indent"])

    return _INDENTED_BODY.sub(dedent, text)


def _title_of(tag: re.Match[str]) -> str:
    named = _TITLE.search(tag["attributes"])
    if not named:
        return ""
    return f"**{named[1] or named[2]}**" + ("\n" if tag.string.startswith("\n", tag.end()) else " ")
