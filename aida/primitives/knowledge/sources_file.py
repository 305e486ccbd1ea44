"""`sources.yml`: where discover starts, and the sources that a person chose."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from aida.primitives.changes.draft import Draft
from aida.primitives.core.errors import FileError, raise_together
from aida.primitives.core.text import decode
from aida.primitives.core.urls import clean_url
from aida.primitives.core.validation import refuse, validated
from aida.primitives.core.yaml_file import YamlFile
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


Url = Annotated[str, AfterValidator(_web_address)]


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {key.strip().lower().replace("-", "_"): value for key, value in data.items() if value is not None}


class Root(_Entry):
    url: Url
    name: str | None = None
    description: str | None = None
    max_depth: int = Field(DEFAULT_MAX_DEPTH, ge=0)
    max_urls: int = Field(DEFAULT_MAX_URLS, ge=1)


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
        names = [source.name for source in self.sources]
        raise_together(
            [
                FileError(self.file, self.yaml.line(["sources", at]), f"two sources are named `{name}`", "Rename one.")
                for at, name in enumerate(names)
                if name in names[:at]
            ]
        )
