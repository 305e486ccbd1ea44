"""German documents: their phrases, and enough grammar to put `Ich …` in the third person."""

import re
from types import MappingProxyType

from aida.primitives.language.cv_language import CvLanguage, Person

_PHRASES = {
    "profile": "Profil",
    "experience": "Berufserfahrung",
    "volunteer": "Ehrenamt",
    "education": "Ausbildung",
    "project": "Projekte",
    "skill": "Kenntnisse",
    "languages": "Sprachen",
    "certification": "Zertifikate",
    "publication": "Veröffentlichungen",
    "talk": "Vorträge",
    "award": "Auszeichnungen",
    "present": "heute",
    "grade": "Note: ",
    "courses": "Kurse: ",
    "and": " und ",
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
    "letter closing": "Mit freundlichen Grüßen",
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


class German(CvLanguage):
    phrases = _PHRASES
    months = "Jan. Feb. März Apr. Mai Juni Juli Aug. Sept. Okt. Nov. Dez.".split()
    common_words = re.compile(
        r"\b(?:ich|der|die|das|den|dem|des|und|mit|von|für|auf|bei|im|zur|zum|eine?[nmrs]?|durch|um)\b", re.I
    )
    negation = re.compile(r"\b(?:nicht|kein\w*|ohne)\b", re.IGNORECASE)
    first_person = "ich"
    pronouns = MappingProxyType({"she": "sie", "he": "er"})
    usable_achievements = "achievements in German"
    capitalises_nouns = True
    noun_endings = ("e", "n", "en", "s", "es")

    def clause(self, text: str, person: Person, *, is_over: bool = False, in_project: bool = False) -> str | None:
        predicate = german_predicate(text)
        return predicate and f"{self.subject(person)} {predicate}"

    def can_be_listed(self, text: str) -> bool:
        return not _FIRST_PERSON.search(text)

    def without_subject(self, text: str) -> str | None:
        found = re.match(r"Ich (?=\w+e )(?!(?:habe|wurde)\b)", text)
        return text[found.end() :] if found else None

    def is_requirement(self, text: str) -> bool:
        return bool(re.search("(?i)erfahrung|kenntnis", text))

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
