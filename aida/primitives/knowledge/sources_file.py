"""`sources.yml`: where discover starts, and the sources that a person chose."""

import re
from collections.abc import Callable
from functools import cache, cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from aida.primitives.changes.draft import Draft
from aida.primitives.core.errors import FileError, raise_together
from aida.primitives.core.text import decode
from aida.primitives.core.urls import clean_url
from aida.primitives.core.validation import refuse, validated
from aida.primitives.core.yaml_file import YamlFile
from aida.primitives.knowledge.addresses import FilePlace, clean_address, path_under
from aida.primitives.knowledge.agent import Agent

VERSION = "1.0.0"
DEFAULT_MAX_DEPTH = 3
DEFAULT_MAX_URLS = 200


def _web_address(url: str) -> str:
    if clean_url(url) is None:
        raise refuse(f"`{url}` is not an http or https address", "Write it in full, such as https://example.org/docs/.")
    return url.strip()


def _selector(selector: str) -> str:
    from cssselect import HTMLTranslator, SelectorError

    try:
        HTMLTranslator().css_to_xpath(selector)
    except SelectorError:
        raise refuse(f"`{selector}` is not a CSS selector", "Write one such as `main article`.") from None
    return selector


def _root_address(url: str) -> str:
    place = url.removeprefix("git+")
    if clean_url(place) is None and not place.startswith("file:"):
        raise refuse(
            f"`{url}` is not an http or https address",
            "Write it in full, such as https://example.org/docs/, file:docs or git+https://example.org/project.git.",
        )
    return url


@cache
def _matcher(*patterns: str) -> Callable[[str], bool]:
    from pathspec import GitIgnoreSpec

    return GitIgnoreSpec.from_lines(pattern.removeprefix("./") for pattern in patterns).match_file


def _pattern(pattern: str) -> str:
    remedy = "Write it as in .gitignore, from the root's folder: guides/ or api/*.html."
    if "://" in pattern:
        raise refuse(f"`{pattern}` is an address, not a pattern", remedy)
    try:
        _matcher(pattern)
    except (ValueError, re.error):
        raise refuse(f"`{pattern}` is not a pattern", remedy) from None
    return pattern


Url = Annotated[str, AfterValidator(_web_address)]
Patterns = Annotated[
    list[Annotated[str, AfterValidator(_pattern)]],
    BeforeValidator(lambda patterns: [patterns] if isinstance(patterns, str) else patterns),
]


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {key.strip().lower().replace("-", "_"): value for key, value in data.items() if value is not None}


class Root(_Entry):
    url: Annotated[str, AfterValidator(_root_address)]
    name: str | None = None
    description: str | None = None
    ref: str | None = None
    path: str | None = None
    include: Patterns = []
    exclude: Patterns = []
    keep: Patterns = []
    selector: Annotated[str, AfterValidator(_selector)] | None = None
    max_depth: int = Field(DEFAULT_MAX_DEPTH, ge=0)
    max_urls: int = Field(DEFAULT_MAX_URLS, ge=1)

    @model_validator(mode="after")
    def _only_git_has_a_ref(self) -> Self:
        if (self.ref or self.path) and not self.url.startswith("git+"):
            raise refuse("`ref` and `path` are for a git repository", f"Write its url as git+{self.url}.")
        return self

    @property
    def label(self) -> str:
        return self.name or self.url

    @cached_property
    def address(self) -> str:
        """In the form that its pages' addresses have."""
        if not self.url.startswith("git+"):
            return self.url
        repository = clean_address(self.url.removeprefix("git+")) or ""
        return FilePlace((self.path or "").strip("/"), repository.rstrip("/"), self.ref or "HEAD").address

    def takes(self, url: str, folder: str | None = None) -> bool:
        """`folder` stands in for the root's own, where that redirects."""
        return (not self.include or self._matches(self.include, url, folder)) and not self.excludes(url, folder)

    def excludes(self, url: str, folder: str | None = None) -> bool:
        return self._matches(self.exclude, url, folder)

    def keeps(self, url: str) -> bool:
        return self._matches(self.keep, url, None)

    def _matches(self, patterns: list[str], url: str, folder: str | None) -> bool:
        path = path_under(url, folder or self.address) if patterns else None
        # On a site, `guides` is also the front page of the folder `guides/`.
        return path is not None and any(map(_matcher(*patterns), (path or "index.html", f"{path}/")))


class Target(_Entry):
    file: str
    section: str


class Source(_Entry):
    name: str
    type: Annotated[Literal["http", "https", "local"] | None, BeforeValidator(lambda kind: str(kind).lower())] = None
    description: str | None = None
    url: Url | None = None
    path: str | None = None
    selector: Annotated[str, AfterValidator(_selector)] | None = None
    cache_ttl: int | None = Field(None, ge=0)
    target: Target

    @property
    def is_local(self) -> bool:
        return self.type == "local" or (self.type is None and self.url is None)

    @model_validator(mode="after")
    def _has_a_place(self) -> Self:
        if not (self.path if self.is_local else self.url):
            raise refuse(f"`{self.name}` says not where it comes from", "Give `url`, or `type: local` with `path`.")
        return self


class _Contents(_Entry):
    version: str = VERSION
    roots: list[Root] = []
    sources: list[Source] = []
    layout: int = Field(1, ge=1, le=2)
    max_tokens: int | None = Field(None, ge=1)


class SourcesFile:
    def __init__(self, files: Draft, agent: Agent) -> None:
        self.file = agent.knowledge("sources.yml")
        self.data = files.read(self.file)
        self.yaml = YamlFile(decode(self.data or b"", self.file), self.file)
        version = self.yaml.data.get("version") if isinstance(self.yaml.data, dict) else None
        if version is not None and str(version).split(".")[0] != "1":
            raise FileError(
                self.file, self.yaml.line(["version"]), f"this aida reads version 1, not {version}", "Upgrade aida."
            )
        contents = validated(_Contents, self.yaml.data or {}, self.file, self.yaml.line)
        self.roots, self.sources = contents.roots, contents.sources
        self.layout, self.max_tokens = contents.layout, contents.max_tokens
        names = [source.name for source in self.sources]
        raise_together(
            [
                FileError(self.file, self.yaml.line(["sources", at]), f"two sources are named `{name}`", "Rename one.")
                for at, name in enumerate(names)
                if name in names[:at]
            ]
        )

    def roots_over(self, url: str) -> list[Root]:
        return [root for root in self.roots if path_under(url, root.address) is not None]

    def selector_for(self, url: str) -> str | None:
        return next((root.selector for root in self.roots_over(url) if root.selector and root.takes(url)), None)
