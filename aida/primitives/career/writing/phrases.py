"""The words that documents bring themselves, in English and German."""

from aida.primitives.core.dates import parse_date

PHRASES = {
    "profile": ("Profile", "Profil"),
    "experience": ("Experience", "Berufserfahrung"),
    "volunteer": ("Volunteering", "Ehrenamt"),
    "education": ("Education", "Ausbildung"),
    "project": ("Projects", "Projekte"),
    "skill": ("Skills", "Kenntnisse"),
    "languages": ("Languages", "Sprachen"),
    "certification": ("Certifications", "Zertifikate"),
    "publication": ("Publications", "Veröffentlichungen"),
    "talk": ("Talks", "Vorträge"),
    "award": ("Awards", "Auszeichnungen"),
    "present": ("present", "heute"),
    "grade": ("Grade: ", "Note: "),
    "courses": ("Courses: ", "Kurse: "),
    "and": (" and ", " und "),
    "tandem": ("Job-sharing application", "Bewerbung im Jobsharing"),
    "coverage": ("Who covers what", "Wer was abdeckt"),
    "requirement": ("Requirement", "Anforderung"),
    "complement": ("What we add to each other", "Wie wir uns ergänzen"),
    "both": ("Both", "Beide"),
    "time": ("Time model", "Zeitmodell"),
    "days": ("Days", "Tage"),
    "share": ("Share", "Anteil"),
    "together": ("Together", "Zusammen"),
    "weekdays": ("Mon Tue Wed Thu Fri Sat Sun", "Mo Di Mi Do Fr Sa So"),
    "proposed days": ("The days are a proposal.", "Die Tage sind ein Vorschlag."),
    "proposed shares": ("The shares and days are a proposal.", "Anteile und Tage sind ein Vorschlag."),
    "handover": ("Handover", "Übergabe"),
    "cover": ("Absence", "Vertretung"),
    "history": ("Working together", "Zusammenarbeit"),
    "intro": ("Speaker introduction", "Vorstellung"),
    "short": ("Short", "Kurz"),
    "medium": ("Medium", "Mittel"),
    "long": ("Long", "Lang"),
    "spoken": ("For the host to read aloud", "Zum Vorlesen"),
    "full weekdays": (
        "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
        "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag",
    ),
    "quotes": ("“ ”", "„ “"),
    "is": (" is ", " ist "),
    "works": (" works", " arbeitet"),
    "at": (" at ", " bei "),
    "as": ("as ", "als "),
    "study": ("study", "studiert"),
    "studied": ("studied", "studierte"),
    "live": ("live", "lebt"),
    "in project": ("in the project ", "im Projekt "),
    "there": ("there", "dort"),
    "told talk": ("gave the talk {} at {}", "hielt den Vortrag {} bei {}"),
    "told publication": ("published {} ({})", "veröffentlichte {} ({})"),
    "told award": ("received the award {} from {}", "erhielt die Auszeichnung {} von {}"),
    "told certification": ("earned the certification {} from {}", "erwarb das Zertifikat {} bei {}"),
    "speaks on": (" will speak on ", " spricht über "),
    "is speaking": (" is speaking", " spricht"),
    "results": ("results", "Zu den Ergebnissen"),
    "knows": ("skills include", "hat Kenntnisse in"),
    "our speaker": ("Our speaker today is ", "Heute spricht "),
    "welcome": ("Please welcome ", "Bitte begrüßen Sie "),
    "months": (
        "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
        "Jan. Feb. März Apr. Mai Juni Juli Aug. Sept. Okt. Nov. Dez.",
    ),
}


def phrase(name: str, lang: str) -> str:
    return PHRASES[name][lang == "de"]


def percent(share: int, lang: str) -> str:
    return f"{share} %" if lang == "de" else f"{share}%"


def month_and_year(day: str, lang: str) -> str:
    found = parse_date(day)
    return f"{phrase('months', lang).split()[found.month - 1]} {found.year}" if found.month else str(found.year)
