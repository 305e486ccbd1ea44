"""Code is lifted out of the tree before conversion and put back after it, so nothing can reflow or escape it."""

import re

from lxml.html import Element, HtmlElement

PLACEHOLDER = re.compile(r"\ue000(\d+)\ue001")
_GUTTER = re.compile(
    r"line-?nos?|linenodiv|gutter|lnt?|line-?numbers?(?:-rows)?|rouge-gutter|hljs-ln-numbers|[\w-]*lineNumber\w*"
)
_MARKS = {"-": "\ue002", "+": "\ue003"}
_LANGUAGE = re.compile(r"(?:^|\s)(?:language|lang|highlight(?:-source)?|brush:)[- ]([\w+#-]+)")


def lift_code(content: HtmlElement) -> list[str]:
    """Replace each `<pre>` with a numbered placeholder; return the fenced blocks."""
    fenced: list[str] = []
    for block in content.xpath(".//pre[not(ancestor::pre)]"):
        code, placeholder = _code_of(block), Element("p")
        if code.strip():
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
            placeholder.text = f"\ue000{len(fenced)}\ue001"
            fenced.append(f"{fence}{_language(block)}\n{code}\n{fence}")
        placeholder.tail = block.tail
        block.getparent().replace(block, placeholder)
    return fenced


def restore_code(markdown: str, fenced: list[str]) -> str:
    spaced = re.sub(r"\s*(\ue000\d+\ue001)[ \t]*\n*", r"\n\n\1\n\n", markdown)
    tidy = re.sub(r"\n(?:[ \t]*\n){2,}", "\n\n", spaced).strip()
    return PLACEHOLDER.sub(lambda found: fenced[int(found[1])] if int(found[1]) < len(fenced) else "", tidy)


def drop_gutters(content: HtmlElement) -> None:
    for element in content.xpath(".//pre//*[@class] | .//td[@class][.//pre]"):
        is_gutter = any(map(_GUTTER.fullmatch, element.get("class").split()))
        if is_gutter and not element.text_content().strip("0123456789 \n\t:|\xa0"):
            element.drop_tree()
    for row in content.xpath(".//tr[count(td) = 2][td[1]//pre][td[2]//pre]"):
        numbers = row[0].text_content().split()
        if numbers == [str(number) for number in range(1, len(numbers) + 1)]:
            row[0].drop_tree()
    for label in content.xpath(".//pre/../*[self::span or self::div][@class][not(.//pre)]"):
        words, block = label.text_content().split(), label.getparent().find("pre")
        is_numbers = all(map(str.isdigit, words)) and (
            label.get("aria-hidden") == "true" or _GUTTER.search(label.get("class"))
        )
        if is_numbers or words == [_language(block)]:
            label.drop_tree()


def mark_diffs(content: HtmlElement) -> None:
    """Where only colour tells removed lines from added ones, the block becomes a diff."""
    for block in content.xpath(".//pre[.//*[@class] or .//ins or .//del]"):
        signs = {line: _sign(line) for line in block.iterdescendants("span", "div", "ins", "del")}
        changed = [line for line, sign in signs.items() if sign and not any(map(signs.get, line.iterancestors()))]
        if not changed or all(line.text_content().startswith(("+", "-", "<", ">", "!")) for line in changed):
            continue
        for line in changed:
            first = next((part for part in line.iter() if part.text), line)
            first.text = _MARKS[signs[line]] + (first.text or "")
        lines = _code_of(block).split("\n")
        marked = [next((sign for sign, mark in _MARKS.items() if mark in line), " ") + line for line in lines]
        block.clear(keep_tail=True)
        block.text = re.sub("|".join(_MARKS.values()), "", "\n".join(marked))
        block.set("data-language", "diff")


def _sign(line: HtmlElement) -> str:
    names = {line.tag, *re.split(r"[\s_-]+", line.get("class", "").lower())}
    if line.tag in ("ins", "del") or names & {"line", "diff"}:
        return (
            "-"
            if names & {"del", "deleted", "remove", "removed"}
            else "+"
            if names & {"ins", "inserted", "add", "added"}
            else ""
        )
    return ""


def _code_of(block: HtmlElement) -> str:
    parts: list[str] = []

    def end_line() -> None:
        if parts and not parts[-1].endswith("\n"):
            parts.append("\n")

    def read(element: HtmlElement) -> None:
        is_line = element.tag in ("div", "p", "tr", "li")
        if is_line:
            end_line()
        length = len(parts)
        parts.extend(filter(None, ["\n" if element.tag == "br" else element.text]))
        for child in element:
            read(child)
            tail = child.tail or ""
            parts.extend(filter(None, [tail.removeprefix("\n") if child.tag in ("div", "p", "tr", "li") else tail]))
        if is_line and (len(parts) == length or not parts[-1].endswith("\n")):
            parts.append("\n")

    read(block)
    return "".join(parts).removeprefix("\n").rstrip("\n")


def _language(block: HtmlElement) -> str:
    for element in (*block.findall("code"), block, *list(block.iterancestors())[:2]):
        named = _LANGUAGE.search(element.get("class", ""))
        language = element.get("data-language") or element.get("data-lang") or (named[1] if named else "")
        if re.fullmatch(r"[\w+#-]+", language) and language not in ("default", "none", "text", "plaintext"):
            return str(language)
    return ""
