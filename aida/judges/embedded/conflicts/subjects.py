"""Whether two claims are about one thing. Often only a title or a heading says what that is."""

import posixpath
import re
from functools import lru_cache

from aida.judges.embedded.conflicts.wording import Wording, cached_terms, terms_of
from aida.primitives.language.english import is_everyday, is_word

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
    subscription contract account database release launch role feature method file user monthly annual per port
    timeout
    """
)
_ACRONYMS = terms_of("api sla url cpu ram ceo cto id ui db ci")
_CONTRASTS = terms_of("staging production development test prod dev sandbox windows linux macos android ios free pro")


def share_subject(one: Wording, other: Wording) -> bool:
    """False when the wording, the titles or the headings show two different subjects."""
    if one.claim.attribute or other.claim.attribute:
        return _facts_agree(one, other)
    if words_subject_differently(one, other) and not (one.subject & other.terms or other.subject & one.terms):
        return False
    if _has_own_name(one, other) and _has_own_name(other, one):
        return False
    if names_its_subject(one, other):
        return True
    mine, theirs = _own_setting(one, other), _own_setting(other, one)
    if not (mine and theirs):
        return True
    if _are_siblings(one, other) or (mine & _CONTRASTS and theirs & _CONTRASTS):
        return False
    shared = (one.subject | other.subject) & one.terms & other.terms
    if not shared - _GENERIC and (one.is_definite or other.is_definite or not one.subject | other.subject):
        return False
    if (one.title_terms | other.title_terms) & DOCUMENT_WORDS or _mentions(one, other) or _mentions(other, one):
        return True
    # "The warranty" is that of its note's subject. "Sessions" are everybody's, unless each note is about a named thing.
    return (len(shared) > 1 or not (one.is_definite and other.is_definite)) and not (
        _is_named(one) and _is_named(other)
    )


def words_subject_differently(one: Wording, other: Wording) -> bool:
    """Each subject has a word that the other claim lacks: two things, or two names for one."""
    return bool(one.subject - other.known - DOCUMENT_WORDS and other.subject - one.known - DOCUMENT_WORDS)


def _has_own_name(this: Wording, that: Wording) -> bool:
    return any(name <= this.subject | this.condition and not name <= that.known for name in this.names)


def _is_named(this: Wording) -> bool:
    words = re.findall(r"[^\W\d]+", this.claim.title)
    is_proper = len(words) > 1 and all(word[0].isupper() and not is_everyday(word) for word in words)
    return is_proper or not all(map(is_word, words))


def _own_setting(this: Wording, that: Wording) -> frozenset[str]:
    return _setting(this, that) - that.known - _setting(that, this)


def names_its_subject(one: Wording, other: Wording) -> bool:
    """Whether both sentences hold one proper name, or one of them names what only the other's title does."""
    for this, that in ((one, other), (other, one)):
        if any(name <= this.subject and name <= that.terms and not name <= _ACRONYMS for name in this.names):
            return True
        own = this.title_terms - that.title_terms - _GENERIC
        if own and (own <= that.terms or own & that.subject):
            return True
    return False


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
    mine, theirs = _own_setting(one, other), _own_setting(other, one)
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
    if not (mine and theirs):
        return False
    if mine[-1] == theirs[-1]:
        # A "Backup policy" and a "Retention policy" may well speak of one thing.
        return mine[-1] == "plan" or not terms_of(mine[-1]) & DOCUMENT_WORDS or one.is_definite or not one.subject
    return (
        len(mine) == len(theirs) and mine[0] == theirs[0] and not terms_of(f"{mine[-1]} {theirs[-1]}") & DOCUMENT_WORDS
    )


def _mentions(this: Wording, that: Wording) -> bool:
    title = that.title_terms - DOCUMENT_WORDS
    return bool(title) and title <= cached_terms(this.claim.context)
