"""The words that documents bring themselves, in English and German."""

from aida.primitives.dates import parse_date

_PHRASES = {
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
    "joint": ("Joint profile", "Gemeinsames Profil"),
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
    "months": (
        "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
        "Jan. Feb. März Apr. Mai Juni Juli Aug. Sept. Okt. Nov. Dez.",
    ),
}


def phrase(name: str, lang: str) -> str:
    return _PHRASES[name][lang == "de"]


def month_and_year(day: str, lang: str) -> str:
    found = parse_date(day)
    return f"{phrase('months', lang).split()[found.month - 1]} {found.year}" if found.month else str(found.year)
