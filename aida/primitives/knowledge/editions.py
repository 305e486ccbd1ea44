"""The parts of an address that name a version or a language of a manual, and which edition is the current one."""

import re
from typing import NamedTuple

from aida.primitives.core.urls import url_key

_CURRENT = ("stable", "current", "latest")
_UNRELEASED = ("dev", "devel", "next", "nightly", "beta", "main", "master", "legacy", "old", "archive")
_VERSION = rf"v?\d+(?:\.(?:\d+|x))*(?:-?(?:a|b|rc|alpha|beta)\.?\d*)?|{'|'.join(_CURRENT + _UNRELEASED)}"
# ISO 639-1, less the codes that more often name a programming language or a subject (ts, sh, ml, io, os).
_LANGUAGES = (
    "ar|bg|bn|ca|cs|da|de|el|en|es|et|fa|fi|fr|he|hi|hr|hu|id|it|ja|ko"
    "|lt|lv|nb|nl|pl|pt|ro|ru|sk|sl|sr|sv|th|tr|uk|ur|vi|zh"
)
_LOCALE = rf"(?:{_LANGUAGES})(?:[-_](?:[a-z]{{2}}|han[st]))?"
VERSION = re.compile(rf"(?<=/)(?:{_VERSION})(?=/)", re.IGNORECASE)
_EDITION = re.compile(
    rf"/(?:(?P<version>{_VERSION})|(?P<locale>{_LOCALE}))(?=/)|[?&](?:hl|lang|locale)=(?P<asked>{_LOCALE})(?=&|$)",
    re.IGNORECASE,
)
_GIT_REF = re.compile(r"^(git\+.+)@[^/@]+/")


class Edition(NamedTuple):
    folder: str = ""
    """The address up to its last version or language; empty for a page that names neither."""
    version: str = ""
    locale: str = ""


def edition_of(url: str) -> Edition:
    key = _as_folder(url)
    marks = list(_EDITION.finditer(key))
    if not marks:
        return Edition()
    version = next((mark["version"] for mark in marks if mark["version"]), "")
    locale = next((mark["locale"] or mark["asked"] for mark in marks if not mark["version"]), "")
    folder = key[: max((mark.end() for mark in marks if not mark["asked"]), default=0)]
    return Edition(folder + "".join(mark[0] for mark in marks if mark["asked"]), version.lower(), locale.lower())


def in_any_edition(url: str) -> str:
    """Equal for a page's versions, its translations and its Markdown form."""
    return without_ending(_EDITION.sub("", _as_folder(url)))


def without_ending(key: str) -> str:
    return re.sub(r"(?:/index)?(?:\.html?)?(?:\.mdx?)?$", "", key.rstrip("/"))


def unversioned(url: str) -> str:
    return re.sub(r"//+", "/", VERSION.sub("", _GIT_REF.sub(r"\1/", url_key(url))))


def version_rank(version: str) -> tuple[int, list[int]]:
    """The version to prefer sorts first: none, then the current one, then the newest release."""
    if version in ("", *_CURRENT):
        return ("", *_CURRENT).index(version), []
    is_unreleased = version in _UNRELEASED or re.search("[abr]", version)
    return 5 if is_unreleased else 4, [*(-int(number) for number in re.findall(r"\d+", version)), 0]


def edition_rank(edition: Edition, start: Edition) -> tuple[object, ...]:
    """`start` is the edition that the root itself names or leads to."""
    return (
        edition.locale != start.locale,
        edition.locale[:2] not in ("", "en"),
        edition.version != start.version,
        version_rank(edition.version),
        edition,
    )


def _as_folder(url: str) -> str:
    key = url_key(url)
    return key if "?" in key else f"{key}/"
