"""English and German words that mark the parts of a CV entry. They weigh in beside place and look; none is required."""

import re

JOB_WORD = re.compile(
    r"\b(?:engineer|developer|manager|director|lead(?:er)?|head|analyst|designer|consultant|intern|officer|scientist"
    r"|architect|founder|researcher|assistant|specialist|teacher|nurse|coordinator|president|owner|editor|administrator"
    r"|associate|programmer|accountant|technician|lecturer|professor|fellow|writer|advis[eo]r|supervisor|trainee"
    r"|apprentice|coach|volunteer|planner|representative|executive|clerk|tutor|mentor|partner|c[etfoi]o|vp|senior|junior"
    r"|chief|internship|instructor|member|student|operator|agent|contractor|freelancer|secretary|therapist|postdoc)\b"
    r"|(?:leiter|entwickler|berater|ingenieur|referent|arbeiter|praktikant|analyst|manager|student|lehrer|assistent"
    r"|techniker|führer|pfleger|helfer|mechaniker|administrator|architekt|verkäufer|meister)(?:in)?\b"
    r"|(?:kauf(?:mann|frau)|kraft|praktikum|leitung|angestellter?|aushilfe)\b",
    re.IGNORECASE,
)
LEGAL_FORM = re.compile(r"\b(?:Inc|Ltd|LLC|LLP|g?GmbH|mbH|AG|SE|KG|[Pp]lc|Corp|e\. ?V|B\.V|S\.A)\b\.?")
FIRM_WORD = re.compile(
    r"\b(?:company|corporation|group|labs?|laboratory|institute?|college|school|hospital|cent(?:er|re)|bank|agency|studios?"
    r"|solutions|technologies|foundation|council|firma|self-employed|selbstst\w+)\b|universit|klinik|hochschule",
    re.IGNORECASE,
)
SCHOOL_WORD = re.compile(
    r"univers|coll[eè]g|kolleg|school|institut|academy|g[yi]mna[sz]i|schule|akademie|polytech|\b(?:TU|FH|ETH|MIT)\b",
    re.IGNORECASE,
)
_COUNTRIES = (
    r"U\.?S\.?A?\.?|UK|United \w+|England|Scotland|Ireland|Germany|Deutschland|Austria|Österreich|Switzerland|Schweiz"
    r"|France|Spain|Italy|Portugal|(?:The )?Netherlands|Belgium|Sweden|Norway|Denmark|Finland|Poland|Turkey|Türkiye"
    r"|Canada|Mexico|Brazil|India|China|Japan|(?:South )?Korea|Singapore|Australia|New Zealand|Israel|Nigeria|Country"
)
PLACE = re.compile(
    rf"(?:(?:[^\W\d][\w.'-]* ?){{1,3}}, )?(?:{_COUNTRIES})|(?:[^\W\d][\w.'-]* ?){{1,3}}, (?!AG|SE|KG)[A-Z]{{2}}"
    r"|(?i:\(?(?:remote|hybrid|on-?site)\)?)"
)
TERMS_OF_WORK = re.compile(r"(?:full|part)[- ]time|contract|permanent|vollzeit|teilzeit", re.IGNORECASE)
BREAK = re.compile(
    r"(?:parental|maternity|paternity) leave|career break|sabbatical|elternzeit|\w*karenz", re.IGNORECASE
)
EMPLOYER_LABEL = r"company|employer|organi[sz]ation|institution|firma|arbeitgeber|unternehmen|\w*einrichtung"
TITLE_LABEL = r"position|(?:job )?title|role|funktion|tätigkeit|beruf|degree|abschluss"
PLACE_LABEL = r"location|ort"
COMPOUND_OPENERS = frozenset(
    "self non cross multi real high low open full end long short large well third first user data cloud on".split()
)
