"""The English that the fact gate and the third person rest on."""

import re


def _any(*patterns: str) -> list[re.Pattern[str]]:
    return [re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE) for pattern in patterns]


NUMBER_WORDS = {
    **{
        word: str(number)
        for number, word in enumerate("two three four five six seven eight nine ten eleven twelve".split(), 2)
    },
    "fifteen": "15",
    "twenty": "20",
    "thirty": "30",
    "forty": "40",
    "fifty": "50",
    "hundred": "100",
    "dozen": "12",
    **dict.fromkeys(("half", "halved", "halving"), "50%"),
    **dict.fromkeys(("twice", "doubled", "doubling"), "2x"),
    **dict.fromkeys(("tripled", "tripling"), "3x"),
}
# A rewording may use a word of one of these groups only if the source uses one of the same group.
CLAIMS = _any(
    r"led|leads?|leading|leadership|headed|heading|directed|directing|managed|managing|manages|ran|runs?|running|oversaw|overseeing"
    r"|supervis\w+|spearhead\w+|owned|owning|drove|championed|in charge|responsible|leit\w+|führte",
    r"founded|founding|co-?founde[dr]|founder|invented|pioneer\w+|gründ\w+",
    r"architected|designed|designing|designs?",
    r"single-handedly|alone|solely|sole|independently",
    r"expert\w*|master\w*|speciali[sz]\w+|authority",
    r"senior|principal|chief",
    r"won|winning|award\w*|prize\w*",
    r"best|world-class|renowned|acclaimed|top|largest|biggest|record|industry-leading",
    r"all|entire|every|whole|company-wide|global|worldwide|enterprise-wide",
    r"significant\w*|dramatic\w*|substantial\w*|massive\w*|major|huge\w*",
    r"eliminat\w+|remov\w+|eradicat\w+|ended",
    r"(?:over|more than|at least) \W?\d[\d,.]*\w?",
    r"dozens|hundreds|thousands|millions|billions",
)
# If the source uses a word of one of these groups, so must the rewording.
HEDGES = _any(
    r"help\w*|assist\w*|contribut\w+|supported|supporting|participat\w+|took part"
    r"|part of|member of|co-\w+|jointly|half mit|unterstütz\w+",
    r"(?:about|around|roughly|nearly|almost|approximately|some|up to|close to) \W?\d[\d,.]*\w?",
    r"prototyp\w+|pilot\w*|proof of concept|trial\w*",
    r"propos\w+|suggest\w+|planned to",
)
SYNONYMS = [
    group.split()
    for group in (
        "build built develop create implement make made write wrote written set produce engineer author construct",
        "cut reduce lower decrease shrink shrank shorten trim drop fell fall bring brought down reduction less fewer save",
        "increase raise grow grew grown boost lift rise rose growth expand",
        "improve enhance optimise optimize speed accelerate faster refine streamline",
        "launch ship release deliver roll rollout introduce deploy start establish",
        "move migrate port transfer shift switch migration convert",
        "teach taught train coach mentor instruct guide",
        "lead led head direct manage run ran oversee oversaw supervise",
        "help assist contribute support participate part",
        "analyse analyze study examine investigate assess evaluate review analysis",
        "fix repair resolve solve correct",
        "rewrite rewrote rebuild rebuilt rework overhaul redesign revise",
        "organise organize arrange coordinate plan",
        "present speak spoke talk give gave",
        "customer client user",
        "year annual annually yearly",
        "day daily",
        "week weekly",
        "month monthly",
        "people person staff employee colleague member",
        "cost spend expense",
        "time duration",
        "win won earn receive secure",
        "about around roughly approximately nearly almost",
    )
]
NEUTRAL = """
    use using work result resulting achieve through via across per within now previously currently today including based
    percent cent times million thousand him himself herself hers focus experience role serve well s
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
    turn use want work write
    """.split()
)
