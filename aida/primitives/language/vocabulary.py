"""Word lists for the third person and for capitals."""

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
