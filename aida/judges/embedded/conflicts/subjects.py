"""Whether two claims are about one thing. Often only a title or a heading says what that is."""

import posixpath
import re
from functools import lru_cache

from aida.judges.embedded.conflicts.wording import Wording, cached_terms, terms_of

DOCUMENT_WORDS = terms_of(
    """
    note notes page doc docs document overview summary introduction intro detail details description fact facts info
    information general misc faq guide handbook manual runbook playbook checklist policy process procedure rule rules
    reference spec plan list sheet memo minutes meeting sync review report update status log journal draft old new copy
    background context key basics onboarding operations ops wiki readme untitled usage setup settings configuration
    config kickoff profile current agenda decision decisions pricing question questions tips first second
    """
) - terms_of("basic")
"""They say what kind of text a note is, and nothing of its subject."""
_GENERIC = DOCUMENT_WORDS | terms_of(
    """
    service server project product team company customer client app application tool system command function option
    parameter value default version owner lead manager deadline budget date time name size limit rate total number
    subscription contract account database release launch role feature method file user monthly annual per
    """
)
_CONTRASTS = terms_of("staging production development test prod dev sandbox windows linux macos android ios free pro")


def share_subject(one: Wording, other: Wording) -> bool:
    """False when the wording, the titles or the headings show two different subjects."""
    if one.claim.attribute or other.claim.attribute:
        return _facts_agree(one, other)
    if one.subject - other.known - DOCUMENT_WORDS and other.subject - one.known - DOCUMENT_WORDS:
        return False
    if names_its_subject(one, other):
        return True
    mine, theirs = _setting(one, other) - other.known, _setting(other, one) - one.known
    mine, theirs = mine - _setting(other, one), theirs - _setting(one, other)
    if not (mine and theirs):
        return True
    specific = ((one.subject | other.subject) & one.terms & other.terms) - _GENERIC
    if _are_siblings(one, other) or (mine & _CONTRASTS and theirs & _CONTRASTS) or not specific:
        return False
    is_general = bool((one.title_terms | other.title_terms) & DOCUMENT_WORDS)
    return len(specific) > 1 or is_general or _mentions(one, other) or _mentions(other, one)


def names_its_subject(one: Wording, other: Wording) -> bool:
    """Whether both sentences hold one proper name, or one of them names what only the other's title does."""
    for this, that in ((one, other), (other, one)):
        if any(name <= this.subject and name <= that.terms and not name <= _ACRONYMS for name in this.names):
            return True
        own = this.title_terms - that.title_terms - _GENERIC
        if own and (own <= that.terms or own & that.subject):
            return True
    return False


_ACRONYMS = terms_of("api sla url cpu ram ceo cto id ui db ci")


def _facts_agree(one: Wording, other: Wording) -> bool:
    for fact, rest in ((one, other), (other, one)):
        if not fact.claim.attribute:
            continue
        # Under a title such as "Pricing" the heading is the subject.
        heading = fact.claim.headings[-1] if fact.claim.headings else ""
        subject = _label(fact.claim.row) or _label(fact.claim.title) or _label(heading)
        known = rest.known | _label(rest.claim.row) | _label(rest.claim.title) | _label(rest.statement)
        if not subject or (subject - _GENERIC or subject) - known:
            return False
        if not cached_terms(fact.claim.attribute) & rest.terms and not fact.values:
            return False
    mine, theirs = _setting(one, other) - other.known, _setting(other, one) - one.known
    if one.claim.row and other.claim.row:
        return not (
            mine
            and theirs
            and (_are_siblings(one, other) or not (one.title_terms | other.title_terms) & DOCUMENT_WORDS)
        )
    return not (
        one.claim.attribute
        and other.claim.attribute
        and mine - _label(other.claim.title)
        and theirs - _label(one.claim.title)
    )


@lru_cache(maxsize=20_000)
def _label(text: str) -> frozenset[str]:
    """The terms of a title or a heading. The 12 of "Sprint 12" and the B of "Plan B" count, a date does not."""
    undated = re.sub(r"\d{4}-\d\d(?:-\d\d)?|^[\d.]+\s", " ", text)
    terms = terms_of(undated) - DOCUMENT_WORDS
    marks = re.findall(r"(?<=\w[ -])(?:\d+|[A-Z])\b", undated) if terms or undated.startswith("Plan ") else []
    return terms | {mark.lower() for mark in marks}


def _setting(this: Wording, that: Wording) -> frozenset[str]:
    terms = _label(this.claim.title).union(*map(_label, this.claim.headings))
    folder, name = posixpath.split(this.claim.file)
    # clients/acme/contract.md and clients/globex/contract.md
    return terms | _label(posixpath.basename(folder)) if name == posixpath.basename(that.claim.file) else terms


def _are_siblings(one: Wording, other: Wording) -> bool:
    """Two of a kind, such as "Billing service" and "Search service"."""
    mine, theirs = (
        one.claim.title.lower().replace("-", " ").split(),
        other.claim.title.lower().replace("-", " ").split(),
    )
    if not (mine and theirs) or len(mine) != len(theirs):
        return False
    return mine[-1] == theirs[-1] or (
        mine[0] == theirs[0] and not terms_of(f"{mine[-1]} {theirs[-1]}") & DOCUMENT_WORDS
    )


def _mentions(this: Wording, that: Wording) -> bool:
    title = that.title_terms - DOCUMENT_WORDS
    return bool(title) and title <= cached_terms(this.claim.context)
