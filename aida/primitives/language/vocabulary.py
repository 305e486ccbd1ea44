"""Word lists for the fact gate, for the third person and for capitals."""

import re

from aida.primitives.language.numbers import COUNTING_WORDS


def _any(*patterns: str) -> list[re.Pattern[str]]:
    return [re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE) for pattern in patterns]


AMOUNT_WORDS = {
    **{word: str(number) for word, number in COUNTING_WORDS.items()},
    "hundred": "100",
    "dozen": "12",
    **dict.fromkeys(("half", "halved", "halving"), "50%"),
    **dict.fromkeys(("twice", "doubled", "doubling"), "2x"),
    **dict.fromkeys(("tripled", "tripling"), "3x"),
}
# `halved` may become `cut by 50%`.
VERBS_IN_NUMBERS = {
    **dict.fromkeys(("halved", "halving"), "cut"),
    **dict.fromkeys(("doubled", "doubling", "tripled", "tripling"), "grow"),
}
LEADING, HELPING = _any(
    r"led|leads?|leading|leadership|headed|heading|directed|directing|(?<!-)managed|managing|manages?|ran|runs?|running"
    r"|oversaw|oversee\w*|supervis\w+|spearhead\w+|owned|owning|drove|championed|in charge|responsible|leit\w+|führte",
    r"help\w*|assist\w*|contribut\w+|supported|supporting|participat\w+|took part"
    r"|part of|member of|co-\w+|jointly|half mit|unterstütz\w+",
)
PERSONS = _any(r"she|her|hers|herself", r"he|him|his|himself", r"I|my|me|ich")
# A rewording may use a word of one of these groups only if the source uses one of the same group.
CLAIMS = _any(
    r"founded|founding|co-?founde[dr]|founder|invented|pioneer\w+|gründ\w+",
    r"architected|designed|designing|designs?",
    r"single-handedly|alone|solely|sole|independently|only|myself|herself|himself",
    r"expert\w*|master\w*|speciali[sz]\w+|authority",
    r"senior|principal|chief",
    r"won|winning|award\w*|prize\w*",
    r"best|world-class|renowned|acclaimed|top|largest|biggest|record|industry-leading",
    r"all|entire|every|whole|company-wide|global|worldwide|enterprise-wide",
    r"significant\w*|dramatic\w*|substantial\w*|massive\w*|major|huge\w*",
    r"eliminat\w+|remov\w+|eradicat\w+|ended",
    r"(?:over|more than|at least|über|mehr als) \W?\d[\d,.]*\w?",
    r"dozens|hundreds|thousands|millions|billions",
)
# If the source uses a word of one of these groups, so must the rewording.
HEDGES = _any(
    r"(?:about|around|roughly|nearly|almost|approximately|some|up to|close to|etwa|rund|fast) \W?\d[\d,.]*\w?",
    r"prototyp\w+|pilot\w*|proof of concept|trial\w*",
    r"propos\w+|suggest\w+|planned to",
)
# Words that may stand for one another. Any other new word stops a rewording.
SYNONYMS = [
    group.split()
    for group in (
        "build built develop create implement make made write wrote written set produce"
        " author construct establish turn draft prepare",
        "cut reduce lower decrease shrink shrank shorten trim drop fell fall bring brought down"
        " reduction less fewer save take took",
        "increase raise grow grew grown boost lift rise rose growth expand scale take took",
        "improve enhance optimise optimize refine streamline better",
        "speed sped accelerate fast faster quick quicker",
        "launch ship release deliver roll rollout introduce deploy start establish set",
        "move migrate port transfer shift switch migration convert",
        "teach taught train coach mentor instruct guide",
        "lead led head direct manage run ran oversee oversaw supervise responsible",
        "run ran conduct hold held perform carry",
        "help assist contribute support participate part",
        "analyse analyze study examine investigate assess evaluate review analysis",
        "fix repair resolve solve correct",
        "rewrite rewrote rebuild rebuilt rework overhaul redesign revise",
        "organise organize arrange coordinate plan",
        "present speak spoke talk give gave",
        "hire recruit",
        "keep kept maintain",
        "change alter adjust modify",
        "choose chose select pick decide",
        "show display demonstrate",
        "find found identify discover detect locate spot notice surface",
        "propose suggest recommend",
        "answer respond reply handle",
        "common frequent usual typical",
        "get got obtain gain acquire",
        "give gave provide supply offer",
        "need require",
        "join merge combine unify consolidate",
        "split divide separate",
        "collect gather compile",
        "simplify streamline ease",
        "prevent avoid stop",
        "track monitor follow",
        "work collaborate partner cooperate",
        "company firm business organisation organization",
        "problem issue fault defect bug error",
        "app application",
        "main key core primary",
        "customer client",
        "year annual annually yearly",
        "day daily",
        "week weekly",
        "month monthly",
        "people person staff employee colleague member",
        "cost spend spent expense",
        "delay latency lag",
        "time duration",
        "win won earn receive",
        "about around roughly approximately nearly almost",
        "no zero without",
        "old legacy former previous outdated",
        "share rate proportion percentage",
        "fix patch",
        "check scan inspect verify test screen",
        "add incorporate include introduce integrate",
        "replace swap substitute",
        "install fit mount",
        "handle process deal",
        "secure obtain win won land gain attract",
        "finish complete",
        "update refresh revise upgrade modernise modernize",
        "buy bought purchase procure source",
        "advise counsel guide",
        "care look tend",
        "document record log",
        "explain describe",
        "measure quantify",
        "research study investigate",
        "schedule plan",
        "begin began start initiate open",
        "open launch",
        "recover reclaim recoup",
        "retain keep kept",
        "send sent dispatch ship",
        "student pupil learner",
        "shop store outlet",
        "supplier vendor",
        "error mistake",
        "course class",
        "workshop session",
        "guide handbook manual",
        "process procedure workflow routine",
        "paper article",
        "site location",
        "night nightly overnight",
        "hour hourly",
        "quarter quarterly",
        "early ahead",
        "late overdue delayed",
    )
]
# They add no meaning where the source's verb has become a noun: `inspected`, `carried out inspections`.
LIGHT_VERBS = "carry perform conduct produce make made do did provide deliver give gave complete achieve".split()
NEUTRAL = """
    use using usage work total worth cover span
    result resulting achieve through via across per within during between throughout including based
    enable allow let thereby thus thanks whose being having both percent cent times million thousand him hers s role serve
    der die das den dem des ein eine einen einem einer und mit von für auf bei im zu zur zum durch um sowie dabei
    """.split()
IRREGULAR_PAST = frozenset(
    """
    became began bought brought built chose cut did drew drove fought found gave got grew had held kept laid led left lent made
    met oversaw paid put ran read rebuilt rewrote rose sat saw sent set shrank sold sought spent split spoke spun stood taught
    thought told took undertook upheld was went won wrote
    """.split()
)
BASE_VERBS = frozenset(
    """
    advise analyse analyze automate believe bring build care coach coordinate create cut define deliver design develop do drive
    enjoy explain focus grow have help improve keep lead like live love maintain make manage mentor negotiate operate organise
    organize own plan prefer reduce review run sell ship solve speak specialise specialize spend study support teach test train
    turn use want work write present handle oversee supervise learn research report
    """.split()
)
VERBS_THAT_ARE_NOUNS = frozenset(
    "care design focus lead plan report research review study support test use work".split()
)
# They keep their capital inside a sentence, though the dictionary has them in lower case.
NAMES_THAT_ARE_WORDS = frozenset(
    """
    android angular apple arabic azure chinese dart dutch english excel flutter french german go google italian japanese java
    kafka linux microsoft notion oracle polish portuguese python rails react ruby russian rust scrum spanish spark spring swift
    tableau turkish unity unix windows
    """.split()
)
# Ordinary words that the dictionary lacks.
TRADE_WORDS = frozenset("analytics backend frontend fullstack cybersecurity roadmapping copywriting onboarding".split())
