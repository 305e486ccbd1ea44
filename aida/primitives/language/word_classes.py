"""English words by their part in a sentence, for reading one without a parser."""

AUXILIARIES = frozenset(
    """
    is are was were has have had can cannot could will would shall should may might must do does did isn't aren't
    wasn't weren't hasn't haven't can't won't don't doesn't didn't shouldn't mustn't
    """.split()
)
ADVERBS = frozenset("always never only also now still currently usually often no not just all then".split())
PLAIN_VERBS = frozenset(
    """
    accept allow become became begin began belong contain cost expire get go went grew happen include keep last live
    led made make meet need occur pay ran receive remain require run start stay take took use won work wrote
    """.split()
)
IMPERATIVES = frozenset(
    """
    add ask avoid call change check choose click configure consider copy create define delete disable download drop edit
    enable ensure enter find follow go install learn let look make navigate open paste pick place please press put read
    refer remember remove replace restart run save search see select set specify start suppose try type update use visit write
    """.split()
)
SUBORDINATORS = frozenset(
    "if when whenever unless once while although though because after before until without".split()
)
PREPOSITIONS = frozenset("in on at by for with from to as since during under of per via according".split())
CONNECTIVES = frozenset("however also thus therefore currently now today so but and note generally normally".split())
PERSONAL_PRONOUNS = frozenset("it he she they its his her their".split())
REFERRING_WORDS = frozenset(
    "this these that those such here otherwise both each either another then instead which".split()
)
