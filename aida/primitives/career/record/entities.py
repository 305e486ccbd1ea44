"""One model per kind of fact-bearing thing. The models are the schema of the files."""

import re
from typing import Annotated, Any, ClassVar, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from aida.primitives.core.dates import DateError, parse_date
from aida.primitives.core.validation import refuse
from aida.primitives.language.languages import DEFAULT_LANGUAGE, LANGUAGE_CODES, LanguageCode, listed_codes

FORMAT = 1
ID_PATTERN = r"[a-z0-9]+(?:-[a-z0-9]+)*"
ONGOING = re.compile(r"present|current(?:ly)?|now|today|ongoing|heute|aktuell|laufend", re.IGNORECASE)
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


def _id(written: str) -> str:
    if not re.fullmatch(ID_PATTERN, written):
        raise refuse(f"`{written}` is not an id", "Use lower-case letters, digits and hyphens, as in the file's name.")
    return written


def _date(written: Any) -> Any:
    if not isinstance(written, str | int | float):
        return written
    words = str(written).strip(" .\xa0")
    if not words or ONGOING.fullmatch(words):
        return None
    try:
        return str(parse_date(str(written)))
    except DateError as error:
        raise refuse(str(error), "Write it as 2019, 2019-03 or 2019-03-14.") from None


def _text(written: Any) -> Any:
    if isinstance(written, bool) or not isinstance(written, str | int | float | dict):
        raise refuse(
            "this is not text",
            f"Write words, in quotes if they hold `: `, or {listed_codes('`{}:`')} with words for each.",
        )
    if isinstance(written, dict) and not (
        written and set(written) <= set(LANGUAGE_CODES) and all(isinstance(one, str) for one in written.values())
    ):
        raise refuse(
            "this is not text",
            f"Put text that holds `: ` in quotes. Text per language takes the keys {listed_codes('`{}`')}.",
        )
    return written if isinstance(written, dict) else str(written)


def _listed(written: Any) -> Any:
    return written if isinstance(written, list) else [written]


def _days(written: Any) -> Any:
    named = written.split(",") if isinstance(written, str) else written
    return [str(day).strip().lower()[:3] for day in named] if isinstance(named, list) else named


Id = Annotated[str, AfterValidator(_id)]
Ids = Annotated[list[Id], BeforeValidator(_listed)]
Date = Annotated[str | None, BeforeValidator(_date, json_schema_input_type=str | int | None)]
Text = Annotated[str | dict[LanguageCode, str], BeforeValidator(_text)]
Texts = Annotated[list[Text], BeforeValidator(_listed)]
Words = Annotated[list[str], BeforeValidator(_listed)]
Lower = BeforeValidator(lambda word: word.strip().lower().replace(" ", "-") if isinstance(word, str) else word)


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {
            str(key).lower() if str(key).lower() in cls.model_fields else key: value
            for key, value in data.items()
            if value is not None
        }

    def to_data(self) -> dict[str, Any]:
        return self.model_dump(exclude_defaults=True)


class Achievement(Part):
    """The long form of an achievement, for one that needs a mark."""

    text: Text
    private: bool = False
    tags: Words = []


def _achievement(written: Any) -> Any:
    if isinstance(written, Achievement) or (isinstance(written, dict) and "text" in written):
        return Achievement.model_validate(written)
    return _text(written)


Achievements = Annotated[list[Annotated[Achievement | Text, BeforeValidator(_achievement)]], BeforeValidator(_listed)]


class Source(Part):
    """Where a value came from."""

    field: str
    date: Date
    question: str


class Entity(Part):
    folder: ClassVar[str]

    id: Id
    type: str
    version: int = Field(default=FORMAT, description="Of the file's format.")
    tags: Words = []
    private: bool | list[str] = Field(
        default=False, description="True, or the fields that reach no document and no remote judge."
    )
    order: int | None = Field(default=None, description="Its place among its kind in the CV that it was imported from.")
    sources: list[Source] = []
    extra: dict[str, Any] = Field(
        default={}, description="What an import brought that aida has no field for; export gives it back."
    )

    @field_validator("version")
    @classmethod
    def _is_known(cls, version: int) -> int:
        if version > FORMAT:
            raise refuse(f"this aida reads format {FORMAT}", "Upgrade aida.")
        return version

    @field_validator("private", mode="before")
    @classmethod
    def _names_fields(cls, private: Any) -> Any:
        if isinstance(private, bool) or str(private).lower() in ("yes", "no", "true", "false"):
            return str(private).lower() in ("yes", "true")
        names = [
            str(name).strip().lower() for name in (private if isinstance(private, list) else str(private).split(","))
        ]
        if unknown := [name for name in names if name not in cls.model_fields or name in ("id", "type", "people")]:
            raise refuse(
                f"there is no field `{unknown[0]}` to keep private", "Write true, or a list of this entity's fields."
            )
        return names


class Link(Part):
    model_config = ConfigDict(extra="allow")
    network: str | None = None
    username: str | None = None
    url: str | None = None


class Language(Part):
    model_config = ConfigDict(extra="allow")
    language: Text
    fluency: Text | None = None


class EvidenceChoice(Part):
    """What the person says of one line as evidence for one requirement. It lapses when that line changes."""

    requirement: str
    entity: Id
    text: str
    verdict: Annotated[Literal["pinned", "rejected"], Lower]


class Profile(Entity):
    folder = "profiles"
    type: Annotated[Literal["profile"], Lower]
    name: str = Field(min_length=1)
    academic_title: str | None = Field(default=None, description="Such as Dr. Documents put it before the name.")
    born: Date = Field(default=None, description="The date of birth. A CV shows it only with `--show born`.")
    birthplace: str | None = None
    pronouns: str | None = Field(default=None, description="Such as she/her. Without them, intros use the name.")
    headline: Text | None = None
    summary: Text | None = None
    email: str | None = None
    phone: str | None = None
    location: Text | None = None
    address: dict[str, Any] = Field(
        default={},
        description="As JSON Resume's `location`: address, postalCode, city, region, countryCode. "
        "A letter shows it; a CV shows only the city, unless with `--show address`.",
    )
    url: str | None = None
    image: str | None = Field(default=None, description="A photo's path from the root, for `--show photo`.")
    links: list[Link] = []
    languages: list[Language] = []
    achievements: Achievements = Field(default=[], description="Those that belong to no role.")
    breaks: Texts = Field(default=[], description="What filled the time between roles. No document shows them.")
    interests: list[dict[str, Any]] = []
    references: list[dict[str, Any]] = []
    sections: dict[str, Texts] = Field(default={}, description="Further sections of the CV, by title.")
    evidence: list[EvidenceChoice] = Field(default=[], description="Lines pinned or rejected as evidence.")


class Organization(Entity):
    folder = "organizations"
    type: Annotated[Literal["organization"], Lower]
    name: str = Field(min_length=1)
    summary: Text | None = None
    url: str | None = None


class Owned(Entity):
    people: Ids = Field(min_length=1)
    title: Text | None = None
    summary: Text | None = None
    url: str | None = None


class Period(Owned):
    organization: Id | None = None
    location: Text | None = None
    start: Date = None
    end: Date = Field(default=None, description="None means current.")
    confirmed: Date = Field(default=None, description="When it was last said to be still going on.")
    achievements: Achievements = []
    skills: Ids = []

    @field_validator("end")
    @classmethod
    def _is_after_start(cls, end: str | None, context: ValidationInfo) -> str | None:
        start = context.data.get("start")
        if start and end and parse_date(start).first_day > parse_date(end).last_day:
            raise refuse(f"it ends in {end}, before it starts in {start}", "Correct `start` or `end`.")
        return end


class Experience(Period):
    folder = "experiences"
    type: Annotated[Literal["experience"], Lower]
    kind: Annotated[Literal["full-time", "part-time", "freelance", "internship", "volunteer"], Lower] = "full-time"
    about: Text | None = Field(default=None, description="What the employer does.")


class Education(Period):
    """Its `title` is the degree."""

    folder = "education"
    type: Annotated[Literal["education"], Lower]
    subject: Text | None = None
    grade: str | None = None
    courses: Texts = []


class Project(Period):
    folder = "projects"
    type: Annotated[Literal["project"], Lower]
    keywords: Words = []
    roles: Texts = []
    kind: str | None = None


class Skill(Owned):
    folder = "skills"
    type: Annotated[Literal["skill"], Lower]
    level: Text | None = None
    keywords: Words = []


class Event(Owned):
    date: Date = None
    venue: str | None = Field(default=None, description="The event, the publisher, or who gave it.")


class Talk(Event):
    folder = "talks"
    type: Annotated[Literal["talk"], Lower]
    location: Text | None = None


class Publication(Event):
    folder = "publications"
    type: Annotated[Literal["publication"], Lower]
    authors: Words = []
    doi: str | None = None


class Certification(Event):
    folder = "certifications"
    type: Annotated[Literal["certification"], Lower]
    expires: Date = None
    number: str | None = None


class Award(Event):
    folder = "awards"
    type: Annotated[Literal["award"], Lower]


class Tandem(Owned):
    folder = "tandems"
    type: Annotated[Literal["tandem"], Lower]
    shares: dict[str, Annotated[int, Field(gt=0, le=100)]] = Field(
        default={}, description="Per cent of a full week, by person."
    )
    schedule: dict[
        str, Annotated[list[Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]], BeforeValidator(_days)]
    ] = {}
    handover: Text | None = None
    cover: Text | None = Field(default=None, description="What the two promise for each other's absence.")
    history: Text | None = None
    pitch: Text | None = None

    @field_validator("people")
    @classmethod
    def _is_a_pair(cls, people: list[str]) -> list[str]:
        if len(people) != 2 or len(set(people)) != 2:
            raise refuse("a tandem is exactly two different profiles", "Write people: [one-id, other-id].")
        return people

    @field_validator("shares", "schedule")
    @classmethod
    def _covers_both(cls, by_person: dict[str, Any], context: ValidationInfo) -> dict[str, Any]:
        people = context.data.get("people")
        if people and by_person and set(by_person) != set(people):
            raise refuse("it must have an entry for each of the two", f"Use the keys {' and '.join(people)}.")
        return by_person


MODELS: dict[str, type[Entity]] = {
    model.__name__.lower(): model
    for model in (
        Profile,
        Experience,
        Education,
        Project,
        Skill,
        Talk,
        Publication,
        Certification,
        Award,
        Organization,
        Tandem,
    )
}


def path_of(entity: Entity) -> str:
    return f"kb/{entity.folder}/{entity.id}.yaml"


def in_language(text: Any, lang: str = DEFAULT_LANGUAGE) -> str:
    """The text in that language where the record has it, else in the one that it has."""
    text = text.text if isinstance(text, Achievement) else text
    return str(text.get(lang) or next(iter(text.values()), "")) if isinstance(text, dict) else str(text or "")
