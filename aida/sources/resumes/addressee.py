"""Whom an advert asks applicants to write to, as far as its wording leaves no doubt."""

import re
from dataclasses import replace
from itertools import dropwhile

from aida.primitives.career.writing.letterhead import Addressee
from aida.primitives.language.english import is_everyday

_WORD = r"[A-ZÀ-Þ][^\W\d_]*(?:['’-][^\W\d_]+)*"
_FORM = r"(?P<form>Frau|Herrn?|Mrs?\.?|Ms\.?|Miss)"
_TITLES = r"(?:(?:Prof|Dr)\.? )"
_SURNAME = rf"(?:(?:von|van|der|de|zu) )*{_WORD}"
_ADDRESSED = re.compile(rf"\b{_FORM} (?P<name>{_TITLES}*{_SURNAME}(?: (?!Tel|E-Mail){_SURNAME})?)")
_INTRODUCED = re.compile(
    rf"(?:\b(?:to|an|bei|(?i:contact|kontakt|ansprechp\w+|attn\.?):?)\s)(?P<name>{_TITLES}*{_WORD} {_SURNAME})"
    r"(?=\s*(?:[,.(;]|$)| (?:by|at|on|bis|unter)\b)",
    re.MULTILINE,
)
_ABOUT_APPLYING = re.compile(
    r"(?i)\bapply|applicat|\bcv\b|r[eé]sum[eé]|contact|bew[ei]rb|unterlagen|ansprech|kontakt|frage"
)
_TOWN = re.compile(
    rf"(?:[A-Z]{{1,2}}-)?\d{{4,5}} {_WORD}(?: (?:am|an der|im|{_WORD}))*"
    rf"|{_WORD}(?: {_WORD})* [A-Z]{{1,2}}\d[A-Z\d]? \d[A-Z]{{2}}|(?P<state>[A-Z]{{2}} \d{{5}}(?:-\d{{4}})?)"
)
_STREET = re.compile(r"\D{3,40} \d{1,4} ?[a-z]?(?:[-–]\d+)?|(?:Unit |Suite )?\d{1,5}\w? \D{3,40}")
_COMPANY = re.compile(
    rf"(?:(?!(?:Die|Der|Das|The|At|Bei) ){_WORD} (?:& )?){{1,4}}(?:GmbH(?: & Co\. KG)?|AG|SE|eG|KG|Ltd|Inc|LLC|plc)\b"
)
_LABELLED_COMPANY = re.compile(r"(?im)^(?:company|employer|organi[sz]ation|unternehmen|arbeitgeber): ([^(|,\n]{2,60})$")
_REFERENCE = re.compile(
    r"(?i:\b(?:kenn(?:ziffer|nummer)|referenz(?:nummer)?|zeichen|reference(?: number)?|ref|req(?:uisition)?"
    r"|job[ -](?:id|number|no)|quoting))"
    r"\b[.:# ]+((?=[\w/-]*\d)[A-Z\d][\w/-]*\w)"
)
_PRONOUNS = {"Frau": "she", "Mrs": "she", "Ms": "she", "Miss": "she", "Herr": "he", "Herrn": "he", "Mr": "he"}


def find_addressee(text: str) -> Addressee:
    contact, pronoun = _contact(text)
    above, address = _address(text)
    is_person = contact and contact in above
    is_named_above = (
        above[:1].isupper() and len(above.split()) < 7 and not is_person and not _ABOUT_APPLYING.search(above)
    )
    reference = _REFERENCE.search(text)
    organization = above if is_named_above else _organization(text)
    return Addressee(organization, contact, pronoun, address, reference[1] if reference else "")


def typed_addressee(typed: str, found: Addressee) -> Addressee:
    """From `Acme GmbH; Frau Dr. Ina Roth; Hauptstraße 1; 10115 Berlin`. The reference stays the advert's."""
    parts = [part.strip() for part in re.split(r"[;\n]", typed) if part.strip()]
    named = next(filter(None, map(_ADDRESSED.match, parts)), None)
    organization, *address = [part for part in parts if not named or part != named.string] or [found.organization]
    contact, pronoun = (found.contact, found.pronoun)
    if named:
        contact, pronoun = named.string[named.start("name") :], _PRONOUNS[named["form"].rstrip(".")]
    address = [part for part in address if part != contact]
    return replace(
        found, organization=organization, contact=contact, pronoun=pronoun, address=tuple(address) or found.address
    )


def _contact(text: str) -> tuple[str, str]:
    """The last that is named where the advert speaks of applying."""
    lines = text.splitlines()
    for number in reversed(range(len(lines))):
        near = "\n".join(lines[max(0, number - 1) : number + 1])
        if not _ABOUT_APPLYING.search(near):
            continue
        if found := _ADDRESSED.search(lines[number]):
            return found["name"], _PRONOUNS[found["form"].rstrip(".")]
        for found in _INTRODUCED.finditer(near):
            # A firm or a town is named elsewhere too, and a department in everyday words.
            if text.count(found["name"]) == 1 and not is_everyday(found["name"].split()[-1]):
                return found["name"], ""
    return "", ""


def _address(text: str) -> tuple[str, tuple[str, ...]]:
    """What stands before the last street and town, and those two."""
    parts = ["", "", "", *(part.strip() for part in re.split(r"[,|·\n]", text))]
    for number in reversed(range(3, len(parts))):
        if town := _TOWN.match(parts[number]):
            start = number - (2 if town["state"] else 1)
            if _STREET.fullmatch(parts[start]):
                return parts[start - 1], (parts[start], ", ".join([*parts[start + 1 : number], town[0]]))
    return "", ()


def _is_spoken_of_as_a_firm(name: str, text: str) -> bool:
    """One works at a firm, but in a town, as a smith and for the team."""
    if not name[:1].isupper() or len(name.split()) > 5:
        return False
    word = rf"{re.escape(name)}(?!\w)"
    as_firm = (
        rf"\b(?i:we are|we['’]re|at|join|about|wir sind|bei|über) {word}|(?:^|\. ){word} (?:is|ist) (?:an?|eine?)\b"
    )
    return bool(re.search(as_firm, text, re.MULTILINE)) and not re.search(rf"\b(?i:in|as|an?|the|als) {word}", text)


def _organization(text: str) -> str:
    """A labelled one; the one firm that is named; or the first item under the title, as in `Voltaro · Berlin`, or alone."""
    if labelled := _LABELLED_COMPANY.search(text):
        return labelled[1].strip()
    _, under, *_ = [*dropwhile(lambda line: "://" in line, text.splitlines()), "", ""]
    firms = {found[0] for found in _COMPANY.finditer(text)}
    if len(firms) == 1:
        return firms.pop()
    if _is_spoken_of_as_a_firm(under, text):
        return under
    first = re.split(r" [|·] |, ", under)[0]
    is_named_again = first and text.count(first.split()[0]) > 1
    return first if re.search(" [|·] ", under) and is_named_again and not is_everyday(first.partition("-")[0]) else ""
