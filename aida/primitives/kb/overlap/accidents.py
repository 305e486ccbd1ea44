"""Which copies are accidents, and so worth settling. Most are meant."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import product

from aida.primitives.kb.base import Base
from aida.primitives.kb.doubts import is_generated, is_named_as_a_template
from aida.primitives.kb.instruction_files import is_instruction
from aida.primitives.kb.overlap.pairs import Overlap, word_hashes
from aida.primitives.kb.resolver import folded, folder_of, name_key, stem_of

_PARALLEL_FROM = 3
_HABIT_FROM = 10
_VARIANT_BELOW = 0.9
_MOST_SLIPS = 2
_VERSION = re.compile(r"(?i)(?:v|version[-_ ]?)\d[\w.-]*|\d{1,3}(?:\.(?:\d+|x))+")
_READ_BY_NAME = re.compile(r"[A-Z]{4,}(?:_[A-Z]+)*")


def accidents_among(base: Base, pairs: Sequence[Overlap]) -> set[Overlap]:
    differences = Counter(_difference(pair.shorter, pair.longer) for pair in pairs)
    between = Counter(_folders(pair) for pair in pairs)
    partners = Counter(path for pair in pairs if pair.share < 1 for path in (pair.shorter, pair.longer))

    def is_parallel(pair: Overlap) -> bool:
        """Translations, versions, and an import beside the notes that were made of it."""
        is_mirrored = len(_folders(pair)) > 1 and between[_folders(pair)] >= _PARALLEL_FROM
        return is_mirrored or differences[_difference(pair.shorter, pair.longer)] >= _PARALLEL_FROM

    def is_of_a_family(pair: Overlap) -> bool:
        return pair.share < 1 and max(partners[pair.shorter], partners[pair.longer]) > 1

    single = [pair for pair in pairs if not (is_parallel(pair) or pair.is_quoted)]
    left = {pair for pair in single if not is_of_a_family(pair) and _is_accident(base, pair)}
    if len(single) - len(left) >= _HABIT_FROM:  # its pages are written to patterns, so a likeness says little
        close = {pair for pair in left if len(_folders(pair)) == 1 and pair.share >= _VARIANT_BELOW}
        left = close | {pair for pair in left - close if not _differ_in_words(base, pair.shorter, pair.longer)}
    # A base that keeps so many pages in two places does it on purpose.
    apart = {pair for pair in left if len(_folders(pair)) > 1}
    return left - apart if len(apart) >= _HABIT_FROM else left


def _is_accident(base: Base, pair: Overlap) -> bool:
    shorter, longer = pair.shorter, pair.longer
    if _serve_apart(base, shorter, longer):
        return False
    if any(map(base.dialect.is_frame, (shorter, longer))) or is_named_as_a_template(shorter) or _versions(shorter):
        return False
    if is_generated(base.read(shorter)) or is_generated(base.read(longer)):
        return False
    if pair.share == 1 and not _differ_in_words(base, shorter, longer):
        return True
    is_known = longer in base.outbound[shorter] or shorter in base.outbound[longer]
    is_variant = pair.share < 1 and _are_counterparts(shorter, longer)
    return not (is_known or is_variant or _are_numbered(shorter, longer)) and _have_one_subject(base, pair)


def _serve_apart(base: Base, path: str, other: str) -> bool:
    """Each has readers who would not find the other. Tools look for a name in capitals, such as SECURITY.md."""
    if (is_instruction(path) and is_instruction(other)) or _versions(path) != _versions(other):
        return True
    is_read_by_name = any(_READ_BY_NAME.fullmatch(stem_of(one)) for one in (path, other))
    return base.dialect_of(path) is not base.dialect_of(other) or (
        is_read_by_name and not base.dialect.allows_unwritten_notes
    )


def _folders(pair: Overlap) -> frozenset[str]:
    return frozenset((folder_of(pair.shorter), folder_of(pair.longer)))


def _differ_in_words(base: Base, path: str, other: str) -> bool:
    """A share leaves out a template's text, so it can be whole for two generated pages that differ."""
    return word_hashes(base.read(path)) != word_hashes(base.read(other))


def _are_numbered(path: str, other: str) -> bool:
    """Such as two drafts, two meetings or two models. A copy keeps its original's numbers, and may add one."""
    first, second = (re.findall(r"\d+", stem_of(one)) for one in (path, other))
    return any(one != two for one, two in zip(first, second, strict=False))


def _are_counterparts(path: str, other: str) -> bool:
    """Each team's or each workshop's own page of one name."""
    return stem_of(path) == stem_of(other) and path.partition("/")[0] == other.partition("/")[0]


def _versions(path: str) -> list[str]:
    return [folder for folder in path.split("/")[:-1] if _VERSION.fullmatch(folder)]


def _have_one_subject(base: Base, pair: Overlap) -> bool:
    """Unlike MIN and MAX, or two chapters with their book's abstract. A copy keeps most of its original's name."""
    paths = pair.shorter, pair.longer
    names = [{stem_of(one), base.title(one)} for one in paths]
    if any(_are_alike(one, two) for one, two in product(*names)):
        return True
    return pair.share >= _VARIANT_BELOW and not all(base.notes[one].title for one in paths)


def _are_alike(name: str, other: str) -> bool:
    shorter, longer = sorted((re.sub(r"[\W_]", "", folded(one))[:200] for one in (name, other)), key=len)
    shared = sum(block.size for block in SequenceMatcher(None, shorter, longer, autojunk=False).get_matching_blocks())
    words = sorted((f" {name_key(one)} " for one in (name, other)), key=len)
    is_within = words[0] in words[1] or longer.startswith(shorter)
    return is_within or len(longer) - shared <= min(_MOST_SLIPS, len(longer) // 10)


def _difference(path: str, other: str) -> frozenset[str]:
    return frozenset(re.split(r"[/._-]", path)) ^ frozenset(re.split(r"[/._-]", other))
