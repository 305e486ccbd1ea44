"""A CV's sections. The usual titles show how headings are set; whatever else is set that way is a heading too."""

import re
from collections import Counter, defaultdict
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from aida.primitives.career.record.reading import dates_in
from aida.primitives.language.career_words import JOB_WORD
from aida.sources.resumes.lines import Line, split_cell
from aida.sources.resumes.sections import EVENTS, heading_kind, section_kind

TOP = "top"
_DATED = ("experience", "education")
_ORNAMENT = re.compile(r"^\W*(?:(?:\d\d?|[IVX]+)\W+)?|[^\w):]+$")
_Setting = tuple[str, float, int, bool]


class Section(NamedTuple):
    title: str
    kind: str | None
    lines: list[Line]


def read_sections(lines: list[Line]) -> list[Section]:
    """What stands above a column's first heading has the kind `top`."""
    lines = _with_margin_headings(_without_ornaments(lines))
    marks = _Marks(lines)
    sections = [Section("", TOP, [])]
    lesser: dict[_Setting, str | None] = {}
    is_shared = False  # whether the section's entries are set as its heading is
    for at, line in enumerate(lines):
        last, title, kind = sections[-1], line.text.strip(" :_"), heading_kind(line.text)
        is_job = last.kind == "experience" and not kind and JOB_WORD.search(title) and not line.level
        if marks.is_heading(line, sections) and not is_job and not (is_shared and not kind):
            is_first = bool(last.title) and not (last.lines or line.opens_column or kind)
            is_shared = is_first and _setting(line) == _setting(lines[at - 1])
            if is_shared and re.fullmatch(r"\S+ \S+", whole := f"{last.title} {title}") and whole.isupper():
                sections[-1], is_shared = last._replace(title=whole), False  # a heading in two lines
                continue
            is_shared = is_shared and last.kind in _DATED and not line.level
            if is_first and last.kind in _DATED and _setting(line) != _setting(lines[at - 1]):
                lesser[_setting(line)] = last.kind  # `Part time` under `Experience`
            if not is_shared:
                is_lesser = not kind and lesser.get(_setting(line)) == last.kind
                sections.append(Section(title, last.kind if is_lesser else kind, []))
                continue
        if line.opens_column and not any(
            (found := dates_in(one.text)) and found.is_range for one in lines[at : at + 3]
        ):
            sections.append(Section("", TOP, []))
        sections[-1].lines.append(line)
    return _with_continuations(sections)


def _with_continuations(sections: list[Section]) -> list[Section]:
    """A heading that a later page repeats starts nothing new."""
    whole: dict[object, Section] = {}
    for number, section in enumerate(sections):
        title = re.sub(r"\W*\b(?:cont(?:inued|['’]d)?|forts(?:etzung)?)\W*$", "", section.title.casefold())
        key = title if section.kind in _DATED else number
        whole.setdefault(key, section._replace(lines=[])).lines.extend(section.lines)
    return list(whole.values())


def _setting(line: Line) -> _Setting:
    return line.look.font, line.look.size, line.level, line.text.isupper()


def _is_known(line: Line) -> bool:
    return not line.is_bullet and "\t" not in line.text and section_kind(line.text) is not None


def _names_a_kind(line: Line) -> bool:
    is_plain = not line.is_bullet and "\t" not in line.text and len(line.text.split()) < 4
    return is_plain and heading_kind(line.text) is not None and not JOB_WORD.search(line.text.removesuffix("ships"))


def _without_ornaments(lines: list[Line]) -> list[Line]:
    """Headings may be numbered or framed, as in `2. Education` and `// Skills`. A list of skills is set as text is."""
    bare = [line._replace(text=_ORNAMENT.sub("", line.text), is_bullet=False) for line in lines]
    adorned = [one for line, one in zip(lines, bare, strict=True) if one != line and "\t" not in line.text]
    every, known = Counter(map(_setting, adorned)), Counter(map(_setting, filter(_is_known, adorned)))
    marked = {one for one in known if known[one] > max(1, every[one] / 2) and (one[0] or one[2])}
    return [one if one in adorned and _setting(one) in marked else line for line, one in zip(lines, bare, strict=True)]


def _with_margin_headings(lines: list[Line]) -> list[Line]:
    """A heading in the left margin shares its line with the section's first entry."""
    pairs = [split_cell(line) if "\t" in line.text and not line.is_bullet else None for line in lines]
    beside = Counter(_setting(pair[0]) for pair in pairs if pair and _is_known(pair[0]))
    alone = Counter(_setting(line) for line in lines if _is_known(line))
    if not beside:
        return lines
    setting = max(beside, key=lambda one: beside[one] + alone[one])
    if beside[setting] < 2 or beside[setting] + alone[setting] <= max(alone.values(), default=0):
        return lines
    return [
        one
        for line, pair in zip(lines, pairs, strict=True)
        for one in (pair if pair and _setting(pair[0]) == setting and not dates_in(pair[0].text) else [line])
    ]


class _Marks:
    """How this document sets its headings."""

    def __init__(self, lines: list[Line]) -> None:
        kinds = defaultdict[_Setting, set[str | None]](set)
        for line in filter(_is_known, lines):
            kinds[_setting(line)].add(section_kind(line.text))
        self._rank = min((setting[2] for setting in kinds if setting[2]), default=0)
        self._main = max(kinds, key=lambda one: (len(kinds[one]), one[1]), default=("", 0, 0, False))
        self._usual = {setting for setting in kinds if len(kinds[setting]) > 1 or setting == self._main}
        self._body_size = median(line.look.size for line in lines) if lines else 0
        known = Counter(_setting(line) for line in lines if _is_known(line))
        every = Counter(map(_setting, lines))
        # A setting that entries have as well marks nothing.
        shared = {_setting(below) for line, below in pairwise(lines) if _is_known(line) and not _is_known(below)}
        self._distinct = {one for one in self._usual - shared if known[one] >= every[one] / 4 and (one[0] or one[3])}
        # Where no usual title announces roles, the one other line without cells in the headings' setting does.
        alone = Counter(_setting(line) for line in lines if "\t" not in line.text)
        has_roles = any("experience" in found for found in kinds.values())
        self._of_roles = {one for one in self._usual if not has_roles and alone[one] == known[one] + 1}
        # Lesser headings, such as `Internships` under `Experience`, are larger than text and name kinds of section too.
        lesser = Counter(_setting(line) for line in lines if self._is_large(line) and _names_a_kind(line))
        self._lesser = {one for one in lesser if lesser[one] > 1 and lesser[one] >= every[one] / 3}

    def _is_large(self, line: Line) -> bool:
        return line.look.size > 1.1 * self._body_size

    def is_heading(self, line: Line, sections: list[Section]) -> bool:
        setting = _setting(line)
        if line.is_bullet or "\t" in line.text:
            return False
        if self._rank:
            is_peer = line.level == self._rank and (len(sections) > 1 or heading_kind(line.text))
            return bool(is_peer and not dates_in(line.text)) or (_is_known(line) and setting in self._usual)
        is_marked = setting in self._lesser or (setting in self._distinct and self._is_large(line))
        if is_marked and len(sections) > 1 and len(line.text) < 80 and not dates_in(line.text):
            return True
        if _is_known(line):
            is_as_large = setting[1] > self._main[1] or (
                setting[1] == self._main[1] and (not self._distinct or setting[1] > 1.2 * self._body_size)
            )
            return setting[:2] in {one[:2] for one in self._usual} or (is_as_large and not line.text.endswith(":"))
        if not re.fullmatch(r"[^\W\d][\w&/,'’()-]*(?: [^\d\s]+){0,4}:?", line.text) or dates_in(line.text):
            return False
        if setting in self._distinct or setting in self._of_roles:
            return len(sections) > 1 or (len(sections[0].lines) > 1 and not JOB_WORD.search(line.text))
        if setting in self._usual and heading_kind(line.text) in ("experience", "education", "volunteer"):
            return bool(section_kind(line.text.split()[-1]) or section_kind(line.text.split()[0])) and not (
                JOB_WORD.search(line.text) and heading_kind(line.text) != "volunteer"
            )
        return not self._distinct and _ends_a_list(line, sections[-1])


def _ends_a_list(line: Line, section: Section) -> bool:
    """Where nothing marks headings, a few plain words after a list of awards or the like are one."""
    is_list = section.kind in (*EVENTS, "other") and section.lines and all(one.is_bullet for one in section.lines)
    return bool(is_list) and bool(re.fullmatch(r"[^\W\d]+(?: [^\W\d]+){0,3}", line.text))
