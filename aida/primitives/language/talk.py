"""Telling talk from text for a CV, in English and German, by the closed classes of words that only talk has."""

import re

from aida.primitives.language.word_classes import AUXILIARIES

_SPEAKER = frozenset(
    "i i'm i've i'd i'll im ive me my we we've we'd we're our ich mir mich mein meine wir unser".split()
)
_LISTENER = frozenset("you your you're let's lets du dir dich ihnen".split())
_POINTING = frozenset(
    """
    it it's its that that's this there there's here he she they him her them something anything nothing everything someone
    someone's anybody nobody what what's whatever which why how when where who das es da dort hier nichts etwas was wie
    """.split()
)
_NEGATION = frozenset("no not never none cannot dont cant didnt nope nein nicht nie kein keine keinen".split())
_ASIDE = frozenset(
    """
    yes yeah yep nah ok okay oh ah hm hmm umm uh erm ugh oops gosh lol haha wow sorry please thanks wait honestly really
    actually anyway obviously maybe perhaps probably guess suppose dunno idk brb sure skip hang hello hi
    ja nee naja na äh ähm ach puh tja bitte danke moment egal eigentlich vielleicht leider quatsch halt mal glaube
    """.split()
)
_GERMAN_VERBS = frozenset("ist war bin sind waren habe hab hat hatte haben kann muss will möchte soll weiß".split())
_PARTICLES = frozenset(
    "back on off up later again next now ago so too very just mostly but weiter zurück später nochmal aber".split()
)
_IRREGULAR_PAST = (
    "led ran built cut grew won wrote made set took brought sold taught drove kept got held began rebuilt rewrote oversaw "
    "met found gave put spoke rose fell sped shrank beat bought drew spent chose split"
)
_DEED = re.compile(
    rf"(?:(?:(?:at|in|for|as|by|with|since|during) [^,]{{1,40}}?,? )?(?:I|we)(?:['’]ve| have| was| were)?(?: also| \w+ly)? )?"
    rf"(?:[\w-]{{2,}}[^e\W]ed|{'|'.join(_IRREGULAR_PAST.split())}|responsible for) .+"
    r"|.*\b(?:ich|wir)\b.* \w*(?:ge\w+(?:t|en)|iert|(?:ver|er|be|ent|über)\w+(?:t|en))\b.*",
    re.IGNORECASE,
)
_QUESTION = re.compile(
    r"(?:what|which|why|how|who|where|wie|was|welche\w*|warum|wieso|wozu)\b(?! I\b)(?-i:(?! [A-Z]\w))(?! an? )"
    r"|(?:do|does|did|can|could|should|would|is|are|shall) (?:you|i|it|that|this|an?|we|my)\b|(?:soll|muss|darf) ich"
    r"|(?:meinen|können) sie|(?:i )?(?:don['’]?t|do not) (?:understand|follow)"
    r"|.*\bwhat (?:\w+ ){1,3}means?\b|(?:please )?explain|help$|hilfe$",
    re.IGNORECASE,
)
CORRECTION = re.compile(
    r"\b(?:no,? wait|wait,? no|actually|sorry|i mean|oops|typo|or rather|correction|scratch that|make that|no,"
    r"|nein|nee|quatsch|ich meine|korrektur|äh|beziehungsweise)(?!\w)",
    re.IGNORECASE,
)
_HEDGE = (
    r"(?:oh|ah|hm+|um+|uh|erm|well|so|ok(?:ay)?|yeah|honestly|obviously|basically|probably|maybe|officially|let['’]?s say"
    r"|(?:i )?(?:think|guess|suppose)|i['’]d say|na ?ja|also|äh+m?|ach|tja|eigentlich|vielleicht|(?:glaube|denke) ich)"
)
# A word in capitals, or before no comma, may belong to a name: `Well Engineer`.
_HEDGED = re.compile(
    rf"^(?:(?i:{_HEDGE})[,.…]+ |(?:{_HEDGE}|(?i:i (?:think|guess|suppose)|i['’]d say|probably|maybe)) )+"
    rf"|(?:,? (?:{_HEDGE}|I (?:think|guess|suppose)|I['’]d say))+(?=\.?$)"
)
_COMMANDS = {
    "back": r"(?:(?:can|could) (?:we|i) )?(?:go |nochmal |noch mal )?(?:back|zurück|undo|previous)"
    r"(?: (?:to|zur|one|a|question)\b.*)?",
    "stop": r"(?:let['’]?s |can we |i want to )?(?:stop|stopp|quit|aufhören)(?: (?:here|now|for|there)\b.*)?",
    "skip": r"(?:let['’]?s )?(?:skip|next|weiter|überspringen|nächste frage)(?: (?:this|that|it|one|question))*",
    "drop": r"drop(?: (?:it|that))?",
}


def _words(text: str) -> list[str]:
    """`IT` and `US` are names, so words in capitals are left as they are."""
    found = re.findall(r"[^\W\d]+(?:['’-][^\W\d]+)*", text)
    return [word if word.isupper() and len(word) > 1 else word.lower().replace("’", "'") for word in found]


def command_in(text: str) -> str | None:
    bare = re.sub(r"(?i)\b(?:please|bitte|sorry|wait|ok)\b|[,.!?]", "", text).strip()
    return next((name for name, pattern in _COMMANDS.items() if re.fullmatch(pattern, bare, re.IGNORECASE)), None)


def without_hedges(text: str) -> str:
    """`Oh, I suppose Leeds` is `Leeds`."""
    return _HEDGED.sub("", text)


def is_question(sentence: str) -> bool:
    return "?" in re.sub(r"\?\w", "", sentence) or bool(_QUESTION.match(sentence))


def is_chat(clause: str) -> bool:
    """It asks, hedges, turns to the listener, or says what the speaker did not do or feels."""
    words = _words(clause)
    is_denied = any(word.endswith("n't") for word in words) or (
        bool(_NEGATION & {*words}) and bool({*words} & (_SPEAKER | _POINTING) or words[0] in _NEGATION - {"no"})
    )
    is_comment = re.match(
        r"(?i)(?:and |but )?(?:it|that|this|there|they|he|she|my \w+|das|es|die \w+)(?:['’]s| is| was| were| are| war| ist)\b"
        r"|(?:but |aber |though |well\b(?!-)|um\W*$)|.*\bI (?:think|wish|hate|forget|believe|reckon)\b",
        clause,
    )
    return is_question(clause) or is_denied or bool(is_comment) or bool({*words} & (_ASIDE | _LISTENER))


def is_name(text: str) -> bool:
    """A noun phrase, such as a title, a firm or a tool. Within a name, capitals excuse a word: `Will & Sons`."""
    words = _words(text)
    if not words or "?" in text:
        return False
    if (
        len(words) > 1
        and all(word[0].isupper() for word in text.split() if len(word) > 3)
        and text.split()[-1][0].isupper()
    ):
        return not {*words} & (_SPEAKER | _ASIDE | _NEGATION | _GERMAN_VERBS | {"is", "was"})
    talk = _SPEAKER | _LISTENER | _POINTING | _NEGATION | _ASIDE | _GERMAN_VERBS | AUXILIARIES
    return not {*words} & talk and words[-1] not in _PARTICLES and words[0] not in _PARTICLES - {"back"}


def is_deed(sentence: str) -> bool:
    """It says what the speaker did."""
    return bool(_DEED.fullmatch(sentence))
