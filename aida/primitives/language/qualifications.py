"""The ladders that English and German adverts and CVs share: years, degrees, and levels of a language."""

import re

_LANGUAGES = """
    english/englisch german/deutsch french/französisch spanish/spanisch italian/italienisch portuguese/portugiesisch
    dutch/niederländisch swedish/schwedisch danish/dänisch norwegian/norwegisch finnish/finnisch polish/polnisch
    czech/tschechisch hungarian/ungarisch romanian/rumänisch greek/griechisch russian/russisch ukrainian/ukrainisch
    turkish/türkisch arabic/arabisch hebrew/hebräisch persian/farsi/persisch hindi urdu chinese/mandarin/chinesisch
    cantonese/kantonesisch japanese/japanisch korean/koreanisch vietnamese/vietnamesisch welsh/walisisch
    croatian/kroatisch bulgarian/bulgarisch
    """.split()
_LANGUAGE_NAMES = {name: one.partition("/")[0] for one in _LANGUAGES for name in one.split("/")}
_LANGUAGE = re.compile(rf"(?i)\b({'|'.join(_LANGUAGE_NAMES)})(?:(?:sprach)?kenntniss\w*|(?:er?)? sprach\w*)?\b")
# As steps of the Common European Framework, from A1 as 1. The first that matches counts.
_FLUENCIES = [
    (step, re.compile(rf"(?i)\b(?:{words})"))
    for step, words in (
        *((step, rf"{name}\b") for step, name in enumerate(("A1", "A2", "B1", "B2", "C1", "C2"), 1)),
        (1, "beginner|anfänger"),
        (2, "basic|elementary|grund"),
        (3, "intermediate|conversational|limited|mittel"),
        (6, "native|mother|bilingual|muttersprach"),
        (
            5,
            "fluen|excellent|business|advanced|full prof|proficient|very good|strong|fließend|verhandlungssicher|sehr gut",
        ),
        (4, "good|professional|working|gut|sicher"),
    )
]
APPRENTICESHIP, BACHELOR, MASTER, DOCTORATE = 1, 2, 3, 4
_DEGREES = {
    DOCTORATE: r"(?i:ph\.? ?d\b|doctor(?:ate|al| of)|d\.?phil\b|promoviert)|Promotion\b|Dr\. ?(?:rer|med|phil|-Ing)",
    MASTER: r"(?i:master(?:['’]?s|\b(?! data)|studi|abschluss)|diplom\b|dipl\.|magister|staatsexamen|postgraduate degree)"
    r"|M\.? ?(?:Sc|Eng|Ed|Phil|SN|BA|S|A)\b|LL\.?M\b",
    BACHELOR: r"(?i:bachelor|undergraduate degree)|B\.? ?(?:Sc|Eng|Ed|SN|BA|S|A)\b|LL\.?B\b",
    APPRENTICESHIP: r"(?i:apprenticeship|\w*ausbildung\b|associate(?:['’]s)? (?:degree|of))|Lehre\b",
}
_DEGREE = {level: re.compile(rf"\b(?:{words})") for level, words in _DEGREES.items()}
_ANY_DEGREE = re.compile(r"(?i)(?<!high )\bdegree\b|studium\b|hochschulabschluss|studienabschluss")
# What is left of a demand for a degree without these is its subject.
DEGREE_WORDS = re.compile(
    r"(?i)\b(?:degree|university|completed|required|preferred|(?:a )?(?:related|similar|comparable|relevant)(?: \w+)?|equivalent"
    r"|field|subject|abgeschlossene?[sn]?|erfolgreich|vergleichbare?[sn]?(?: \w+)?|bereich|ph\.?d|doctorate|promotion"
    r"|master(?:['’]?s)?|bachelor(?:['’]?s)?|apprenticeship|an?|in|of|der|im|eine?|als|or higher)\b"
    r"|(?:hochschul|fach)?studium\b|(?:hochschul|studien)?abschluss\b|(?:berufs)?ausbildung\b"
)
_SCHOOL = re.compile(
    r"(?i)\b(?:high school(?: diploma| graduate| degree)?|GED"
    r"|abitur|(?:fach)?hochschulreife|mittlere reife|(?:real|haupt)?schulabschluss)\b"
)
YEARS = re.compile(
    r"(?i)(?:\b(?:at least|a minimum of|minimum(?: of)?|min\.|more than|over|mindestens|mind\.|über) )?"
    r"(?<![\d.,])(?P<years>\d{1,2}|\bone|\bein(?:em)?)(?: ?(?:-|–|to|bis) ?\d{1,2})?(?:\+| or more)?"
    r" ?(?:years?['’]?|jahren?|jahr)(?!\w| old| alt)"
    r"|\b(?P<several>several years|many years|mehreren? jahren?|(?:mehr|lang)jährige?[nrs]?)"
)
_SEVERAL_YEARS = 3
_SCHOOLING = re.compile(r"(?i)\b(?:education|academic|qualification|certifi|zertifi|qualifikation)")
_OR = re.compile(r"(?i)\b(?:or|oder|alternatively|alternativ)\b")
_BINDS = re.compile(r"(?i)\b(?:and|with|plus|und|mit|sowie)\b|[;.] ")


def years_asked(requirement: str) -> int:
    """Number words must be in digits already. 0 if it names none."""
    # In `several years (about 5)`, the number counts.
    if not (found := min(YEARS.finditer(requirement), key=lambda one: bool(one["several"]), default=None)):
        return 0
    return _SEVERAL_YEARS if found["several"] else int(found["years"]) if found["years"].isdigit() else 1


def accepts_schooling_for_years(requirement: str) -> bool:
    """True of `6 years or a degree` and `a degree or 6 years`, and not of `6 years and a BSc or MSc`."""

    def names_schooling(text: str) -> bool:
        return bool(degree_asked(text) or _SCHOOLING.search(text))

    found = list(YEARS.finditer(requirement))
    if len(found) != 1:  # as in `5 years, or a degree and 2 years`
        return False
    before, after = requirement[: found[0].start()], requirement[found[0].end() :]
    if names_schooling(before):
        *earlier, last = _OR.split(before)
        return bool(earlier) and not last.strip(" ,") and not _BINDS.search(after)
    experience, *others = _OR.split(after)
    for other in others:
        if names_schooling(experience):
            break
        # In `Java or Kotlin, degree in physics`, the degree is a demand of its own.
        if names_schooling(" ".join(other.partition(",")[0].split()[:4])):
            return not _BINDS.search(other)
        experience += other
    return False


def languages_named(text: str) -> dict[str, re.Match[str]]:
    """By their English names in lower case."""
    return {_LANGUAGE_NAMES.get(found[1].lower(), found[1]): found for found in _LANGUAGE.finditer(text)}


def fluency(text: str) -> int | None:
    return next((step for step, words in _FLUENCIES if words.search(text)), None)


def degree_held(title: str) -> int | None:
    return next((level for level, words in _DEGREE.items() if words.search(title)), None)


def asks_for_school_alone(requirement: str) -> bool:
    rest = DEGREE_WORDS.sub("", _SCHOOL.sub("", requirement))
    return bool(_SCHOOL.search(requirement)) and set(re.findall(r"\w+", rest)) <= {"or", "is", "oder"}


def degree_asked(requirement: str) -> int | None:
    """The lowest that it accepts. `Scrum Master`, `MS Office` and `Promotion of sales` name no degree."""
    text = re.sub(r"(?i)scrum master|\bMS(?=[ -](?!in|or|degree)\w)|promotion (?:of|and)\b", "", requirement)
    levels = [level for level, words in _DEGREE.items() if words.search(text)]
    if _ANY_DEGREE.search(text) and max(levels, default=0) < BACHELOR:
        levels.append(BACHELOR)
    return min(levels, default=None)
