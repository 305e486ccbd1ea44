"""English documents: their phrases, and the grammar that puts a record's text in the third person."""

import re
from dataclasses import dataclass
from datetime import date
from types import MappingProxyType
from typing import NamedTuple

from aida.primitives.core.dates import ENGLISH_MONTHS
from aida.primitives.language.casing import article, as_skill, capitalised, lowered, uncapitalised
from aida.primitives.language.cv_language import FIRST_PERSON, CvLanguage, Person, name_parts
from aida.primitives.language.numbers import COUNTING_WORDS, NUMBER_WORDS, TENS, UNDER_TWENTY
from aida.primitives.language.vocabulary import BASE_VERBS, IRREGULAR_PAST, VERBS_THAT_ARE_NOUNS

_PHRASES = {
    "profile": "Profile",
    "experience": "Experience",
    "volunteer": "Volunteering",
    "education": "Education",
    "project": "Projects",
    "skill": "Skills",
    "other skills": "Other",
    "languages": "Languages",
    "certification": "Certifications",
    "publication": "Publications",
    "talk": "Talks",
    "award": "Awards",
    "present": "present",
    "grade": "Grade: ",
    "courses": "Courses: ",
    "and": " and ",
    "as well as": " as well as ",
    "tandem": "Job-sharing application",
    "coverage": "Who covers what",
    "requirement": "Requirement",
    "complement": "What we add to each other",
    "both": "Both",
    "time": "Time model",
    "days": "Days",
    "share": "Share",
    "together": "Together",
    "weekdays": "Mon Tue Wed Thu Fri Sat Sun",
    "proposed days": "The days are a proposal.",
    "proposed shares": "The shares and days are a proposal.",
    "handover": "Handover",
    "cover": "Absence",
    "history": "Working together",
    "intro": "Speaker introduction",
    "short": "Short",
    "medium": "Medium",
    "long": "Long",
    "spoken": "For the host to read aloud",
    "full weekdays": "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    "quotes": "“ ”",
    "is": " is ",
    "works": " works",
    "at": " at ",
    "as": "as ",
    "in project": "in the project ",
    "there": "there",
    "told talk": "gave the talk {} at {}",
    "told publication": "published {} ({})",
    "told award": "received the award {} from {}",
    "told certification": "earned the certification {} from {}",
    "speaks on": " will speak on ",
    "is speaking": " is speaking",
    "our speaker": "Our speaker today is ",
    "welcome": "Please welcome ",
    "studies": "{subject} {study} ",
    "studied": "{subject} studied ",
    "trains": "{subject} {study} ",
    "trained": "{subject} studied ",
    "earned a doctorate": "{subject} earned a doctorate in ",
    "lives": "{subject} {live} in ",
    "knows": "{possessive} skills include ",
    "worked as": "{subject} {have} worked as ",
    "also worked as": "{subject} {have} also worked as ",
    "earlier worked as": "earlier, {subject} worked as ",
    "earlier": "earlier, ",
    "where": ", where ",
    "results": "results{} include: ",
    "percent": "{}%",
    "decimal mark": ".",
    "letter greeting": "Dear hiring team,",
    "letter for": "We would like to share your “{}” position, and are applying for it together.",
    "letter open": "We would like to share a position with you, and are applying together.",
    "letter equal": "We would each work {} of a full week",
    "letter unequal": "{} would work {} of a full week and {} {}",
    "letter overlap": ", and would both be there on {}",
    "letter unequal overlap": "; on {} we would both be there",
    "letter coverage": "The next page shows which of us covers what you ask for, and how we would divide the week.",
    "letter week": "The table below shows how we would divide it.",
    "letter invitation": "We would be glad to meet you and tell you more.",
    "letter I apply": "I am applying for the position of {}.",
    "letter I apply open": "I am applying for the position that you advertise.",
    "letter I invite": "I would be glad to meet you and tell you more.",
    "letter subject": "Application",
    "letter joint subject": "Joint application",
    "letter position": " for the position of {}",
    "letter reference": "Your reference: {}",
    "letter enclosure": "Enclosure: CV",
    "letter enclosures": "Enclosures: two CVs",
    "I am": "I am ",
    "I am since": "since {}, I have been ",
    "born": "Born ",
    "in": " in ",
    "in part": "In part: ",
    "letter closing": "Kind regards,",
}
_AMOUNT_WORDS = {
    **{word: str(number) for word, number in COUNTING_WORDS.items()},
    **{f"{ten}-{one}": str(NUMBER_WORDS[ten] + NUMBER_WORDS[one]) for ten in TENS for one in UNDER_TWENTY[1:10]},
    "dozen": "12",
    **dict.fromkeys(("half", "halved", "halving"), "50%"),
    **dict.fromkeys(("twice", "doubled", "doubling"), "2x"),
    **dict.fromkeys(("tripled", "tripling"), "3x"),
}


class Pronouns(NamedTuple):
    subject: str
    object: str
    possessive: str
    reflexive: str


_PRONOUNS = {
    "she": Pronouns("she", "her", "her", "herself"),
    "he": Pronouns("he", "him", "his", "himself"),
    FIRST_PERSON: Pronouns("I", "me", "my", "myself"),
    "they": Pronouns("they", "them", "their", "themselves"),
}
_ADVERB = r"(?:(?:\w+(?<!pp)ly|also|still|now|often|never|then) )?"
_MODALS = ("can", "could", "will", "would", "should", "may", "might", "must")
_CONTRACTIONS = {"m": "am", "ve": "have", "d": "would", "ll": "will"}
_SINGULAR = {"am": "is", "be": "is", "are": "is", "were": "was", "have": "has", "don't": "doesn't", "haven't": "hasn't"}
_PERSON_NOUN = re.compile(
    r"(?:[\w/&-]+ ){0,5}?\w*(?:er|or|ist|ant|ent|ect|ian|yst|lead|graduate|nurse|professional|expert|coach)"
    r",? (?:with|who|in|for|at|focus\w*|speciali\w+)\b",
    re.IGNORECASE,
)
_ADJECTIVES = ("responsible", "passionate", "eager", "interested", "based", "involved", "committed")
_PRAISE = ("experienced", "seasoned", "skilled", "certified", "qualified", "dedicated", "motivated", "registered")
_OBJECT_FOLLOWS = re.compile(r" (?:the|an?|their|our|my|its|them|it|new|\d+)\b")
# In a project, `Deployed to 400 students` is said of the project and not of the person.
_SAID_OF_THE_THING = re.compile(r"(?!Contributed|Worked|Helped|Collaborated)[\w-]+ (?:with|to|in|on|at|for|as|using)\b")
_CONNECTIVE = re.compile(r"(?:Also|And|Plus|Additionally|In addition|Furthermore|Moreover|Besides)(?P<comma>,?) ")


class English(CvLanguage):
    phrases = _PHRASES
    months = tuple(name[:3] for name in ENGLISH_MONTHS)
    common_words = re.compile(r"\b(?:i|my|the|and|of|with|for|from|to|by|that|on|at|a|\w{3,}ed|\w{3,}ing)\b", re.I)
    amount_words = _AMOUNT_WORDS
    first_person = "I"
    pronouns = MappingProxyType({name: name for name in _PRONOUNS if name != FIRST_PERSON})
    usable_achievements = "achievements that begin with a verb"
    has_comma_between_long_clauses = True

    def clause(self, text: str, person: Person, *, is_over: bool = False, in_project: bool = False) -> str | None:
        if in_project and _SAID_OF_THE_THING.match(text):
            return None
        return Voice.of(person).clause(text, is_over=is_over)

    def description(self, text: str, person: Person) -> str | None:
        return Voice.of(person).description(text)

    def phrase_about(self, name: str, person: Person) -> str:
        voice = Voice.of(person)
        verbs = {verb: voice.verb(verb) for verb in ("have", "live", "study")}
        return self.phrases[name].format(**voice.pronouns._asdict(), **verbs)

    def full_date(self, day: date) -> str:
        return f"{day.day} {ENGLISH_MONTHS[day.month - 1]} {day.year}"

    def letter_date(self, day: date, town: str, country: str) -> str:
        return f"{ENGLISH_MONTHS[day.month - 1]} {day.day}, {day.year}" if country == "US" else self.full_date(day)

    def greeting(self, name: str, pronoun: str) -> str:
        titles, _, surname = name_parts(name)
        form = titles.partition(" ")[0] or {"she": "Ms", "he": "Mr"}.get(pronoun)
        return f"Dear {form} {surname}," if form else f"Dear {name},"

    def event_phrase(self, kind: str, title: str) -> str:
        phrase = super().event_phrase(kind, title)
        names_its_kind = re.search(r"(?i)\b(?:award|prize|medal|fellowship|scholarship)\b", title)
        return phrase.replace("the award", "the") if names_its_kind else phrase

    def without_connective(self, text: str) -> str:
        if (found := _CONNECTIVE.match(text)) and (found["comma"] or _is_past(_opening_word(text[found.end() :]))):
            text = capitalised(text[found.end() :])
        return re.sub(r"^(?:Also |Additionally )(?=I |we )|(?<=^I )(?:also|additionally) |(?<=^We )also ", "", text)

    def without_subject(self, text: str) -> str | None:
        found = re.match(r"I (?:(?:am|was) (?=responsible|part|in charge)|have (?=\w+ed\b))?(?=[a-z])", text)
        if not found or re.match(r"(?:am|was|have|had|can|do|did)\b", text[found.end() :]):
            return None
        return text[found.end() :]

    def is_slogan(self, headline: str) -> bool:
        return super().is_slogan(headline) or bool(re.match(r"\w+ing (?:the|an?|\w+s)\b", headline))

    def job_title(self, title: str) -> tuple[str, str]:
        needed = article(title)
        return needed, uncapitalised(title) if needed else title

    def skill(self, name: str) -> str:
        return as_skill(name)

    def around_school(self, name: str) -> tuple[str, str]:
        return " at the " if re.match(r"\w+ of ", name) else " at ", ""

    def with_also(self, subject: str, predicate: str) -> tuple[str, str] | None:
        is_auxiliary = _opening_word(predicate) in ("is", "are", "was", "were", "has", "have", "can")
        return None if is_auxiliary or re.search(r"\balso\b", predicate) else (f"{subject} also ", predicate)


LANGUAGE = English()


@dataclass(frozen=True)
class Voice:
    """Puts text about one person in the third person."""

    first_name: str
    pronouns: Pronouns

    @classmethod
    def of(cls, person: Person) -> "Voice":
        name = person.first_name
        return cls(name, _PRONOUNS.get(person.pronoun or "", Pronouns(name, name, f"{name}’s", name)))

    def verb(self, base: str) -> str:
        """Agreeing with the subject."""
        if self.pronouns.subject == "I":
            return base
        if self.pronouns.subject == "they":
            return {"am": "are", "be": "are", "was": "were"}.get(base, base)
        if base in _MODALS or base.endswith("n't") or _is_past(base):
            return _SINGULAR.get(base, base)
        if re.search(r"[^aeiou]y$", base):
            return f"{base[:-1]}ies"
        return _SINGULAR.get(base) or base + ("es" if re.search(r"(?:[sxzo]|[cs]h)$", base) else "s")

    def clause(self, text: str, *, is_over: bool = False) -> str | None:
        """An English clause about the person, with its subject and no full stop; None if the text cannot be made one.

        `is_over` for a role that has ended, where `Build a …` cannot become `builds`."""
        text = text.strip().rstrip(".!")
        first = _opening_word(text)
        if re.match(rf"{re.escape(self.first_name)}\b", text):
            return None if self.pronouns.subject == "I" else self._converted(text)
        if self.pronouns.subject == "I" and re.search(r"(?i)\b(?:s?he|his|her)\b|^they\b", text):
            return None
        if re.match(r"(?:I|My|We|Our|She|He|They)\b", text):
            return self._converted(text if text.startswith("I") else lowered(text))
        if first in _ADJECTIVES:
            return self._converted(f"I {'was' if is_over else 'am'} {lowered(text)}")
        if (first in _PRAISE and _PERSON_NOUN.match(text)) or re.match(r"[\w-]+ (?:by|of)\b", text):
            return None
        is_present = first in BASE_VERBS and (
            first not in VERBS_THAT_ARE_NOUNS or _OBJECT_FOLLOWS.match(text, len(first))
        )
        if _is_past(first) or (is_present and not is_over):
            return self._converted(f"I {lowered(text)}")
        follows_a_setting = re.match(r"(?:At|In|As|Since|Before|After|While|For|With|When)\b.*\b(?:I|s?he) [a-z]", text)
        return self._converted(lowered(text)) if follows_a_setting else None

    def description(self, text: str) -> str | None:
        """For a summary such as `Data engineer with ten years in logistics`."""
        if (clause := self.clause(text)) or not _PERSON_NOUN.match(text):
            return clause
        noun = uncapitalised(text.rstrip("."))
        return self._converted(f"I am {article(noun)}{noun}")

    def _converted(self, text: str) -> str:
        text = re.sub(
            r"; ([a-z]+)(?= (?:\d|an? |the ))",
            lambda found: f"; I {found[1]}" if _is_past(found[1]) else found[0],
            text,
        )
        text = re.sub(r"\bI['’](m|ve|d|ll)\b", lambda found: f"I {_CONTRACTIONS[found[1]]}", text)
        text = re.sub(
            rf"(?<![\w/-])I ({_ADVERB})([a-z'-]+)",
            lambda found: f"{self.pronouns.subject} {found[1]}{self.verb(found[2])}",
            self._with_further_verbs_agreeing(text),
        )
        text = re.sub(
            r"\b[Ww]e ([a-z]+)\b",
            lambda found: f"the team {_TEAM.verb(found[1]) if _is_present(found[1]) else found[1]}",
            text,
        )
        _, of_them, their, themselves = self.pronouns
        swaps = {"my": their, "me": of_them, "myself": themselves, "our": "the team’s", "us": "the team"}
        return re.sub(
            r"(?<![./-])\b(?:[Mm]y|me|myself|[Oo]ur|us)\b(?![./-]\w)", lambda found: swaps[found[0].lower()], text
        )

    def _with_further_verbs_agreeing(self, text: str) -> str:
        """The `keep` of `I build platforms and keep them boring`."""
        main = re.search(rf"\bI {_ADVERB}([a-z]+)", text)
        if not main or _is_past(main[1]) or main[1] in _MODALS:
            return text
        # After `to` or `help`, a further verb may belong to the infinitive.
        infinitive = re.search(rf"\b(?:to|help(?: \w+)?) (?:{'|'.join(BASE_VERBS)})\b", text)

        def agreeing(found: re.Match[str]) -> str:
            word = found[1]
            is_verb = word not in VERBS_THAT_ARE_NOUNS or _OBJECT_FOLLOWS.match(text, found.end())
            is_own = found.start() > main.start() and not (infinitive and infinitive.start() < found.start())
            return self.verb(word) if (word in BASE_VERBS or word == "am") and is_verb and is_own else word

        return re.sub(r"(?:(?<=\band )|(?<=, ))([a-z]+)\b", agreeing, text)


_TEAM = Voice("", Pronouns("it", "it", "its", "itself"))


def _is_present(verb: str) -> bool:
    return verb in BASE_VERBS or verb in _SINGULAR


def _opening_word(text: str) -> str:
    """In lower case, past an adverb."""
    found = re.match(rf"(?i:{_ADVERB})([\w-]+)", text)
    return found[1].lower().removeprefix("co-") if found else ""


def _is_past(word: str) -> bool:
    word = word.removeprefix("co-")
    return word in IRREGULAR_PAST or (word.endswith("ed") and not word.endswith(("eed", "embed"))) or word == "agreed"
