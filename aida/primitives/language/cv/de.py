"""German documents: their phrases, and enough grammar to put `Ich …` in the third person."""

import re
from datetime import date
from types import MappingProxyType

from aida.primitives.language.casing import lowered
from aida.primitives.language.cv_language import FIRST_PERSON, CvLanguage, Person, name_parts

_PHRASES = {
    "profile": "Profil",
    "experience": "Berufserfahrung",
    "volunteer": "Ehrenamt",
    "education": "Ausbildung",
    "project": "Projekte",
    "skill": "Kenntnisse",
    "other skills": "Weitere",
    "languages": "Sprachen",
    "certification": "Zertifikate",
    "publication": "Veröffentlichungen",
    "talk": "Vorträge",
    "award": "Auszeichnungen",
    "present": "heute",
    "grade": "Note: ",
    "courses": "Kurse: ",
    "and": " und ",
    "as well as": " sowie ",
    "tandem": "Bewerbung im Jobsharing",
    "coverage": "Wer was abdeckt",
    "requirement": "Anforderung",
    "complement": "Wie wir uns ergänzen",
    "both": "Beide",
    "time": "Zeitmodell",
    "days": "Tage",
    "share": "Anteil",
    "together": "Zusammen",
    "weekdays": "Mo Di Mi Do Fr Sa So",
    "proposed days": "Die Tage sind ein Vorschlag.",
    "proposed shares": "Anteile und Tage sind ein Vorschlag.",
    "handover": "Übergabe",
    "cover": "Vertretung",
    "history": "Zusammenarbeit",
    "intro": "Vorstellung",
    "short": "Kurz",
    "medium": "Mittel",
    "long": "Lang",
    "spoken": "Zum Vorlesen",
    "full weekdays": "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag",
    "quotes": "„ “",
    "is": " ist ",
    "works": " arbeitet",
    "at": " bei ",
    "as": "als ",
    "in project": "im Projekt ",
    "there": "dort",
    "told talk": "hielt den Vortrag {} bei {}",
    "told publication": "veröffentlichte {} ({})",
    "told award": "erhielt die Auszeichnung {} von {}",
    "told certification": "erwarb das Zertifikat {} bei {}",
    "speaks on": " spricht über ",
    "is speaking": " spricht",
    "our speaker": "Heute spricht ",
    "welcome": "Bitte begrüßen Sie ",
    "studies": "{subject} studiert ",
    "studied": "{subject} studierte ",
    "trains": "{subject} absolviert die Ausbildung ",
    "trained": "{subject} absolvierte die Ausbildung ",
    "earned a doctorate": "{subject} promovierte in ",
    "lives": "{subject} lebt in ",
    "knows": "{subject} hat Kenntnisse in ",
    "worked as": "{subject} war ",
    "also worked as": "{subject} war auch ",
    "earlier worked as": "zuvor war {subject} ",
    "earlier": "",
    "where": "",
    "results": "Zu den Ergebnissen{} zählt: ",
    "percent": "{} %",
    "decimal mark": ",",
    "letter greeting": "Sehr geehrte Damen und Herren,",
    "letter for": "wir möchten uns Ihre Stelle „{}“ teilen und bewerben uns gemeinsam als Tandem.",
    "letter open": "wir möchten uns bei Ihnen eine Stelle teilen und bewerben uns gemeinsam als Tandem.",
    "letter equal": "Wir würden jeweils {} einer vollen Woche arbeiten",
    "letter unequal": "{} würde {} einer vollen Woche arbeiten und {} {}",
    "letter overlap": " und wären am {} beide da",
    "letter unequal overlap": "; am {} wären wir beide da",
    "letter coverage": (
        "Die nächste Seite zeigt, wer von uns welche Ihrer Anforderungen abdeckt"
        " und wie wir die Woche aufteilen würden."
    ),
    "letter week": "Die Tabelle unten zeigt, wie wir sie aufteilen würden.",
    "letter invitation": "Wir freuen uns darauf, Sie kennenzulernen.",
    "letter I apply": "gern bewerbe ich mich auf Ihre Stelle „{}“.",
    "letter I apply open": "gern bewerbe ich mich auf die ausgeschriebene Stelle.",
    "letter I invite": "Über die Einladung zu einem Gespräch freue ich mich.",
    "letter subject": "Bewerbung",
    "letter joint subject": "Gemeinsame Bewerbung",
    "letter position": " auf die Stelle „{}“",
    "letter reference": "Kennziffer {}",
    "letter enclosure": "Anlage: Lebenslauf",
    "letter enclosures": "Anlagen: zwei Lebensläufe",
    "I am": "ich bin ",
    "I am since": "seit {} bin ich ",
    "born": "Geboren: ",
    "in": " in ",
    "in part": "Teilweise: ",
    "letter closing": "Mit freundlichen Grüßen",
}
_ONES = "ein zwei drei vier fünf sechs sieben acht neun".split()
_TEENS = "zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn".split()
_TENS = "zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig".split()
_AMOUNT_WORDS = {
    **{word: str(number) for number, word in enumerate([*_ONES[1:], *_TEENS], 2)},
    **{ten: f"{tens}0" for tens, ten in enumerate(_TENS, 2)},
    **{f"{one}und{ten}": f"{tens}{ones}" for tens, ten in enumerate(_TENS, 2) for ones, one in enumerate(_ONES, 1)},
    "hundert": "100",
    **dict.fromkeys(("hälfte", "halbiert", "halbierte", "halbierung"), "50%"),
    **dict.fromkeys(("zweimal", "verdoppelt", "verdoppelte", "verdopplung"), "2x"),
    **dict.fromkeys(("verdreifacht", "verdreifachte"), "3x"),
}
_FIRST_PERSON = re.compile(r"\b(?:ich|mir|mich|mein\w{0,2}|wir|uns|unser\w{0,2}|(?-i:I(?= [a-z])))\b", re.IGNORECASE)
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
_MONTHS = "Januar Februar März April Mai Juni Juli August September Oktober November Dezember".split()
# The noun for an activity, after any adjectives. Its ending gives its gender.
_ACTIVITY = re.compile(
    r"(?P<adjectives>(?:[\w-]+e (?:und )?)*?)(?:(?P<feminine>[A-ZÄÖÜ][\w-]*(?:ung|ion|yse|nahme|lege|suche|tur))"
    r"|Auf(?:- und Aus)?bau|(?:Aus|Um)bau|Betrieb|Entwurf|Einkauf|Verkauf|Vertrieb|Unterricht)(?= |$)"
)
_IS_RESULT = re.compile(r"\bum \d|\bvon \d.* auf \d")
# After these the perfect takes `sein`, or the line is a passive.
_NOT_OWN_DEED = re.compile(
    r"(?:worden|gewesen|befördert|ernannt|gewählt|ausgezeichnet|nominiert|beteiligt|gestiegen|gereist)$"
)


class German(CvLanguage):
    phrases = _PHRASES
    months = "Jan. Feb. März Apr. Mai Juni Juli Aug. Sept. Okt. Nov. Dez.".split()
    common_words = re.compile(
        r"\b(?:ich|der|die|das|den|dem|des|und|mit|von|für|auf|bei|im|zur|zum|eine?[nmrs]?|durch|um)\b", re.I
    )
    amount_words = _AMOUNT_WORDS
    first_person = "ich"
    pronouns = MappingProxyType({"she": "sie", "he": "er"})
    usable_achievements = "achievements in German"
    capitalises_nouns = True
    follows_din_5008 = True

    def clause(self, text: str, person: Person, *, is_over: bool = False, in_project: bool = False) -> str | None:
        is_own = person.pronoun == FIRST_PERSON
        if is_own and text.startswith("Ich "):
            return lowered(text.rstrip("."))
        predicate = german_predicate(text) or _of_noun_phrase(text) or _of_participle(text, "habe" if is_own else "hat")
        return predicate and f"{self.subject(person)} {predicate}"

    def phrase_about(self, name: str, person: Person) -> str:
        phrase = super().phrase_about(name, person)
        return re.sub(r"\b(ich \w+ier)t ", r"\1e ", phrase.replace("ich hat ", "ich habe "))

    def full_date(self, day: date) -> str:
        return f"{day.day}. {_MONTHS[day.month - 1]} {day.year}"

    def letter_date(self, day: date, town: str, country: str) -> str:
        return ", ".join(filter(None, [town, self.full_date(day)]))

    def addressed(self, name: str, pronoun: str) -> str:
        return {"she": "Frau ", "he": "Herrn "}.get(pronoun, "") + name

    def greeting(self, name: str, pronoun: str) -> str:
        titles, _, surname = name_parts(name)
        form = {"she": "geehrte Frau", "he": "geehrter Herr"}.get(pronoun)
        return " ".join(filter(None, ["Sehr", form, titles, surname])) + "," if form else f"Guten Tag {name},"

    def can_be_listed(self, text: str) -> bool:
        return not _FIRST_PERSON.search(text)

    def without_connective(self, text: str) -> str:
        also = "(?i:außerdem|zudem|zusätzlich|darüber hinaus|daneben)"
        # The verb stays in second place, so the subject moves before it.
        text = re.sub(rf"^{also} (\w+) ich |^Ich (\w+) {also} ", r"Ich \1\2 ", text)
        return re.sub(rf"^{also}[,:]? (?=[A-ZÄÖÜ])", "", text)

    def without_subject(self, text: str) -> str | None:
        found = re.match(r"Ich (?=\w+e )(?!(?:habe|wurde)\b)", text)
        return text[found.end() :] if found else None

    def is_requirement(self, text: str) -> bool:
        return bool(re.search("(?i)erfahrung|kenntnis", text))

    def can_share_its_verb(self, clause: str) -> bool:
        # `führte … ein` is another verb than `führte`.
        return not re.search(
            r" (?:ab|an|auf|aus|bei|durch|ein|fest|her|mit|nach|um|vor|weiter|zu\w*)(?:$|,| und )", clause
        )

    def at_employer(self, name: str) -> str:
        # A legal form, or a compound's last noun, gives the name a gender, and so it needs an article.
        if re.match(r"(?:Die|Der|Das|The|Deutsche|\w+(?:ische|liche)[rs]?) ", name):
            return " bei "
        if re.search(r" (?:g?GmbH|AG|KG|KGaA|OHG|SE|eG)$|^\w*(?:[Uu]niversität|[Ss]chule|[Kk]linik|[Kk]asse) ", name):
            return " bei der "
        return " beim " if re.match(r"\w*(?:[Kk]linikum|[Gg]ymnasium|[Ii]nstitut|[Kk]rankenhaus) ", name) else " bei "

    def around_school(self, name: str) -> tuple[str, str]:
        # The article depends on the name's gender, which only these words show.
        is_feminine = re.search(r"(?i)universit|schule|akademie|^(?:TU|FH|LMU|RWTH|ETH)\b", name)
        return (" an der ", "") if is_feminine else (" (", ")")

    def after_opening(self, clause: str, subject: str) -> tuple[str, str]:
        # The verb keeps second place, so the subject moves behind it.
        verb, rest = clause[len(subject) + 1 :].split(" ", 1)
        return f" {verb} {subject} ", rest

    def with_also(self, subject: str, predicate: str) -> tuple[str, str] | None:
        if re.search(r"\b(?:also|auch|außerdem)\b", predicate):
            return None
        joining, rest = self.after_opening(f"{subject} {predicate}", subject)
        return f"außerdem{joining}", rest


LANGUAGE = German()


def german_predicate(text: str) -> str | None:
    """`senkte die Kosten` for `Ich senkte die Kosten` or `Senkte die Kosten`; None where that is not safe."""
    text = text.rstrip(".")
    if _OPENS_IN_THE_PAST.match(text) and not _ENDS_IN_PARTICIPLE.search(text):
        text = f"Ich {text[0].lower()}{text[1:]}"
    found = re.fullmatch(r"Ich (\w+) (.*)", text)
    if not found or _FIRST_PERSON.search(found[2]):
        return None
    verb, rest = found.groups()
    further_verbs = re.findall(r"(?:\bund|,) ([a-zäöüß]+e)\b", rest)
    if any(_third_person(one) != one for one in further_verbs if one not in ("die", "eine", "sowie")):
        return None
    return f"{_third_person(verb)} {rest}"


def _of_noun_phrase(text: str) -> str | None:
    """`übernahm die Einführung von SAP` for `Einführung von SAP`."""
    text = text.rstrip(".")
    found = _ACTIVITY.match(text)
    if not found or _FIRST_PERSON.search(text) or _ENDS_IN_PARTICIPLE.search(text) or re.match(r"(?:Die|Eine) ", text):
        return None
    if re.match(r"(?:Mitwirkung|Beteiligung|Teilnahme|Auszeichnung|Beförderung|\w*[Ee]rfahrung|\w+bildung zu)", text):
        return None
    verb = "erreichte" if _IS_RESULT.search(text) else "übernahm"
    return f"{verb} {'die' if found['feminine'] else 'den'} {lowered(text) if found['adjectives'] else text}"


def _of_participle(text: str, auxiliary: str) -> str | None:
    """`hat Moodle eingeführt` for `Moodle eingeführt`."""
    text = text.rstrip(".")
    if not _ENDS_IN_PARTICIPLE.search(text) or _NOT_OWN_DEED.search(text) or _FIRST_PERSON.search(text) or "," in text:
        return None
    opens_with_small_word = re.match(
        r"(?:D(?:ie|as|en)|Eine?n?|Neue[ns]?|An|Am|Bei|Im|In|Mit|Für|Als|Über|Rund) ", text
    )
    return f"{auxiliary} {lowered(text) if opens_with_small_word else text}"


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
