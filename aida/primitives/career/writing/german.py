"""Just enough German to tell it from English, and to say `Ich …` in the third person."""

import re

_GERMAN_WORDS = re.compile(
    r"\b(?:ich|der|die|das|den|dem|des|und|mit|von|für|auf|bei|im|zur|zum|eine?[nmrs]?|durch|um)\b", re.I
)
_ENGLISH_WORDS = re.compile(r"\b(?:i|my|the|and|of|with|for|from|to|by|that|on|at|a|\w{3,}ed|\w{3,}ing)\b", re.I)
FIRST_PERSON = re.compile(r"\b(?:ich|mir|mich|mein\w{0,2}|wir|uns|unser\w{0,2}|(?-i:I(?= [a-z])))\b", re.IGNORECASE)
_IRREGULAR_ENDINGS = {
    "bin": "ist",
    "habe": "hat",
    "wurde": "wurde",
    "werde": "wird",
    "spreche": "spricht",
    "helfe": "hilft",
    "gebe": "gibt",
    "nehme": "nimmt",
    "trage": "trägt",
    "fahre": "fährt",
    "werfe": "wirft",
    "treffe": "trifft",
    "berate": "berät",
    "vertrete": "vertritt",
}
# These end in -te, as the past does.
_PRESENT_IN_TE = re.compile(
    r"(?:eite|[hwt]alte|richte|teste|worte|biete|leiste|warte|starte|werte|(?:beob|betr)achte)$"
)
_OPENS_IN_THE_PAST = re.compile(
    r"(?:\w+(?:ierte|elte|erte|barte|[dt]ete)|Baute|Senkte|Führte|Stellte|Schulte|Sparte|Setzte|Löste|Plante|Betreute|Erhöhte"
    r"|Schrieb|Gewann|Hielt|Half|Entwarf|Übernahm) (?!für |zur |zum |des )|\w+te (?:die|den|das|einen?) "
)
_ENDS_IN_PARTICIPLE = re.compile(r" (?:[a-zäöü]*ge[a-zäöüß]+(?:t|en)|[a-zäöü]+iert|(?:ver|er|ent|be)[a-zäöüß]+t)$")


def language_of(text: str) -> str | None:
    """None where the small words do not tell, as in a name or a list of tools."""
    lead = len(_GERMAN_WORDS.findall(text)) - len(_ENGLISH_WORDS.findall(text))
    if lead == 0:
        return None
    return "de" if lead > 0 else "en"


def german_predicate(text: str) -> str | None:
    """`senkte die Kosten` for `Ich senkte die Kosten` or `Senkte die Kosten`; None where that is not safe."""
    text = text.rstrip(".")
    if _OPENS_IN_THE_PAST.match(text) and not _ENDS_IN_PARTICIPLE.search(text):
        text = f"Ich {text[0].lower()}{text[1:]}"
    found = re.fullmatch(r"Ich (\w+) (.*)", text)
    if not found or FIRST_PERSON.search(found[2]):
        return None
    verb, rest = found.groups()
    further_verbs = re.findall(r"(?:\bund|,) ([a-zäöüß]+e)\b", rest)
    if any(_third_person(one) != one for one in further_verbs if one not in ("die", "eine", "sowie")):
        return None
    return f"{_third_person(verb)} {rest}"


def _third_person(verb: str) -> str:
    for ending, third in _IRREGULAR_ENDINGS.items():
        if verb.endswith(ending):
            return verb.removesuffix(ending) + third
    if verb.endswith("halte"):
        return verb.removesuffix("halte") + "hält"
    if not verb.endswith("e") or (verb.endswith("te") and not _PRESENT_IN_TE.search(verb)):
        return verb  # the past and the modals are the same in both persons
    if re.search(r"(?:[td]|chn|[fg]n|dn)e$", verb):
        return f"{verb}t"
    return re.sub(r"(?<=[^aeiouhl])le$", "el", verb).removesuffix("e") + "t"
