"""Evidence without a language model. Code compares languages, degrees and listed names; all else must follow by inference."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from aida.judges.embedded.job_match import core, likeness, names_in, terms_of
from aida.judges.embedded.models import NLI_LARGE
from aida.judges.embedded.nli import Nli
from aida.primitives.career.record.entities import Experience
from aida.primitives.career.writing.facts import is_break
from aida.primitives.career.writing.matching import Finding
from aida.primitives.career.writing.quantities import in_digits
from aida.primitives.career.writing.statements import Statement
from aida.primitives.core.progress import Progress
from aida.primitives.language import qualifications as ladders
from aida.primitives.language.keywords import keywords
from aida.primitives.language.languages import capitals_mark_names

_SURE = 2.5
_WORTH_ASKING_AGAIN = 1.0
# To the model, almost any work gives "some experience" of its field. So a line that is unlike the demand must also
# reach these odds, by its kind, in stricter words. A title says less of the work, and need only make it likely.
_SURE_FROM_AFAR = {"achievements": 3.5, "summary": 3.5, "about": 3.5, "experience": 0.0, "headline": 0.0}
_CANDIDATES = 4
_FURTHER_DEEDS = 3
_MOST_CANDIDATES = 6
_MOST_SHOWN = 3
_LEAST_LIKENESS = 0.15
_WORTH_A_LOOK = 0.3
_USUAL_FLUENCY = 4
_LONG_LIST = 4
_OR = re.compile(r"\b(?:or|oder|bzw|such as|like|e\.g|z\. ?B)\b|(?<=\w{3})/(?=\w{3})")
_AND = re.compile(r"\b(?:and|und|sowie)\b|[,;&(]")
_JOINED = re.compile(r",? (?:and|und|sowie|as well as) |; ")
# Outside brackets, these open a demand of its own, which an alternative in another does not answer.
_FURTHER_DEMAND = re.compile(
    r"(?:,? (?:sowie|as well as) |; |,? (?:and|und) (?=(?:\w+ )?(?:experience|knowledge|familiarity|Erfahrung|Kenntnis)))"
    r"(?![^(]*\))"
)
_BOTH = re.compile(r"(?<!-) (?:and|und) ")
# What follows a demand without being one: a wish, or a remark to the reader.
_WISH = re.compile(
    r"(?i)(?:[,;] ?| ?\(| [–—-] )(?:ideally|preferably|idealerweise|vorzugsweise)\b[^;)]*\)?"
    r"|(?:; |\. (?-i:(?=[A-Z]))| \()[^;.()]*\b(?:preferred|a plus|a bonus|bevorzugt|von Vorteil|wünschenswert)\)?$"
    r"|(?: [–—]|\.) (?:you|we|this|du|wir|das)\b.*"
)
# They name the paper, or join the words of a name, and so need not stand in the record.
_FORMAL = re.compile(
    r"(?i)\b(?:current|valid|active|certifi\w+|licen[cs]e|professional|work(?:ing)?|gültige?[rs]?|zertifi\w+"
    r"|ist|sind|mit|von|für|im|der|die|das|eine?[mnrs]?)\b"
)
_ABOUT_SPEAKING = re.compile(
    r"(?i)spoken|written|speak(?:er)?|communicate\b|level|language|command|niveau|schrift|mindestens|\(.*?\)"
    r"|kommunizier\w+|sprichst|sprechen"
)
_FRAME = "I have some experience with"
_SKILLS = ("skill", "keywords", "skills")
_LISTED = (*_SKILLS, "certification")
# A talk's title does not say that it is one.
_KIND_WORDS = {"talk": "Public speaking, conference talk", "publication": "Publication in a journal"}


def find_evidence(
    requirements: Sequence[str], record: Sequence[Statement], rejected: Sequence[list[int]], progress: Progress
) -> Iterator[Finding]:
    demands = [" ".join(ladders.YEARS.sub(" ", in_digits(_WISH.sub("", one))).split()) or one for one in requirements]
    demands = [re.sub(r"\b(?:and|und) ?/ ?(?=or\b|oder\b)", "", one) for one in demands]
    texts = [*(one.name for one in record), *(_KIND_WORDS.get(one.kind) or one.name for one in record)]
    rows = np.maximum(*np.split(likeness(demands, texts, progress), 2, axis=1))
    nli, trusts_capitals = Nli(NLI_LARGE, progress), capitals_mark_names(" ".join(requirements))
    with progress.task("Looking for evidence", len(requirements)) as advance:
        for requirement, demand, row, out in zip(requirements, demands, rows, rejected, strict=True):
            order = [int(one) for one in np.argsort(-row, kind="stable") if one not in out and not record[one].is_void]
            likely = [one for one in order if row[one] >= _LEAST_LIKENESS and record[one].kind != "languages"]
            years = ladders.years_asked(in_digits(_WISH.sub("", requirement)))
            # A long line is less like a short demand than a bare skill is. But a far one must not stand for years.
            deeds = [one for one in order if record[one].kind == "achievements" and not years]
            likely = list(dict.fromkeys([*likely[:_CANDIDATES], *deeds[:_FURTHER_DEEDS], *likely]))
            search = _Search(
                demand,
                {one: record[one] for one in order},
                likely,
                nli,
                trusts_capitals,
                _CANDIDATES if years else _MOST_CANDIDATES,
                {one for one in order if row[one] >= _WORTH_A_LOOK},
            )
            found = search.languages() or search.school() or search.degree()
            found = found or (search.years(years) if years else search.anything())
            if not years and not found.evidence:
                found = search.in_parts() or found
            if years and not found.years_asked:  # as in `a degree and five years in finance`
                found = replace(
                    found, status="partial" if found.evidence else "unmet", reason="Its years were not judged."
                )
            alike = [one for one in order[:2] if row[one] >= _WORTH_A_LOOK and found.status != "met"]
            yield replace(found, evidence=found.evidence[:_MOST_SHOWN], alike=alike)
            advance(1)


@dataclass
class _Search:
    demand: str
    """The requirement without its years."""
    record: dict[int, Statement]
    """The statements that may serve, the most alike first."""
    likely: list[int]
    nli: Nli
    trusts_capitals: bool
    most_asked: int
    alike: set[int]

    def languages(self) -> Finding | None:
        asked = ladders.languages_named(self.demand)
        rest = _ABOUT_SPEAKING.sub("", self.demand)
        others = (word for word in re.findall(r"\w{5,}", core(rest)) if not ladders.fluency(word))
        if not asked or not all(map(ladders.languages_named, others)):  # `German tax law` asks for no language
            return None
        spoken = (number for number, one in self.record.items() if one.kind == "languages")
        held = {name: one for one in spoken for name in ladders.languages_named(self.record[one].fact.text)}
        shown, lacking = [], []
        for name, written in asked.items():
            own_part = next(part for part in _AND.split(self.demand) if written[1] in part)
            wanted = ladders.fluency(own_part) or ladders.fluency(self.demand) or _USUAL_FLUENCY
            if name in held and (ladders.fluency(self.record[held[name]].fact.text) or _USUAL_FLUENCY) >= wanted:
                shown.append(held[name])
            else:
                lacking.append(f"{name.capitalize()} at that level")
        return self._finding(shown, lacking)

    def school(self) -> Finding | None:
        """Whoever has a university's degree has what a school's leaving certificate stands for."""
        if not ladders.asks_for_school_alone(self.demand):
            return None
        schooling = {number: one.name for number, one in self.record.items() if one.kind == "education"}
        higher = [number for number, name in schooling.items() if (ladders.degree_held(name) or 0) >= ladders.BACHELOR]
        return Finding("met", higher) if higher else None

    def degree(self) -> Finding | None:
        if (level := ladders.degree_asked(self.demand)) is None:
            return None
        titles = {
            number: title
            for number, one in self.record.items()
            if one.kind == "education" and (ladders.degree_held(title := one.name) or 0) >= level
        }
        # A state exam is often listed among the certificates.
        papers = [number for number, one in self.record.items() if one.kind == "certification"]
        papers = [one for one in papers if ladders.degree_held(self.record[one].name) == level]
        if certified := self._listing(self.demand, ["certification"]) or self._entailing(
            papers, f"I have: {self.demand}."
        ):
            return Finding("met", certified)
        if not titles:
            return self._finding([], ["a finished degree of that level"])
        parts = re.split(r"\b(?:or|oder|bzw)\b|[,/()]", ladders.DEGREE_WORDS.sub(" ", self.demand))
        if not (subjects := [subject for part in parts if (subject := " ".join(part.split()).strip(" .-"))]):
            return Finding("met", list(titles))
        same = [number for number, title in titles.items() if any(_has_words(title, one) for one in subjects)]
        for subject in subjects:
            same = same or self._entailing(list(titles), f"I have studied or trained in {subject}.")
        return self._finding(same, [])

    def years(self, asked: int) -> Finding:
        """Each role is looked at on its own, since each may add its time."""
        roles = [number for number, one in self.record.items() if one.kind == "experience" and not is_break(one.owner)]
        if not keywords(_FORMAL.sub("", core(self.demand))):
            return Finding("met" if roles else "unmet", roles, years_asked=asked, counted=roles)
        found, counted = self.anything(), list[int]()
        for role in roles if found.evidence else []:
            own = {number: one for number, one in self.record.items() if role in (number, one.head)}
            likely = list(dict.fromkeys([role, *(one for one in self.likely if one in own)]))[:3]
            in_role = replace(self, record=own, likely=likely).anything()
            counted += in_role.evidence[:1] if in_role.status == found.status else []
        dated = [one for one in found.evidence if isinstance(self.record[one].owner, Experience)]
        # A degree that may stand in for the years is too easily inferred from `educational background`.
        others = [one for one in found.evidence if self.record[one].kind not in ("education", "certification")]
        if found.evidence and not others:
            return Finding("unmet", reason="No role is sure to show it.", years_asked=asked)
        return replace(found, evidence=counted or dated or others, years_asked=asked, counted=counted)

    def anything(self) -> Finding:
        """Each part of `A and B` is looked for on its own, if one has a name. Nothing like a name will do instead of it."""
        names, has_alternatives = self._names(), bool(_OR.search(self.demand))
        if names and has_alternatives and len(demands := _FURTHER_DEMAND.split(self.demand)) > 1:
            return self._each_of(demands)
        pieces = self._pieces(names, has_alternatives=has_alternatives)
        shown, lacking = list[list[int]](), []
        # Where the record has none of the names, the rest is too easily inferred from the field of work alone.
        is_foreign = bool(names) and not any(names.keys() & _terms(one.line.text) for one in self.record.values())
        for piece in (piece.removeprefix(". ").strip(" )-") for piece in pieces if terms_of(core(piece))):
            own = [name for term, name in names.items() if term in terms_of(piece)]
            # In `a warehouse (Snowflake or BigQuery)`, only the names are the alternatives.
            if names and not own and re.search(r"\(|\b(?:such as|like|e\.g|z\. ?B)\b", self.demand):
                continue
            # One word out of a long list, such as `rules`, is too vague to be inferred.
            is_bare = not own and len(pieces) > _LONG_LIST and len(piece.split()) == 1
            found = self._listing(piece, _LISTED) if is_bare else self._showing(piece, own)
            if is_foreign:
                found = [one for one in found if set(keywords(piece)) & set(keywords(self.record[one].line.text))]
            if found:
                shown.append(found)
            elif names:
                is_named = any(terms_of(" ".join(own)) <= _terms(one.line.text) for one in self.record.values())
                lacking.append(piece if is_named else " ".join(own))
        ranked = [*(found[0] for found in shown), *(one for found in shown for one in found[1:])]
        return self._finding(list(dict.fromkeys(ranked)), lacking)

    def _each_of(self, demands: list[str]) -> Finding:
        searches = [replace(self, demand=one) for one in demands]
        found = [one.languages() or one.anything() for one in searches]
        ranked = [*(one.evidence[0] for one in found if one.evidence), *(n for one in found for n in one.evidence[1:])]
        lacking = [f"“{demand}”" for demand, one in zip(demands, found, strict=True) if one.status != "met"]
        if not lacking:
            return Finding("met", list(dict.fromkeys(ranked)))
        reason = f"Nothing in the record shows all of {', '.join(lacking)}."
        return Finding("partial" if ranked else "unmet", list(dict.fromkeys(ranked)), reason)

    def _pieces(self, names: dict[str, str], *, has_alternatives: bool) -> list[str]:
        if not (names and has_alternatives):
            return _AND.split(self.demand) if names else [self.demand]
        pieces = []
        for piece in re.split(rf"{_OR.pattern}|[,(]", self.demand):
            parts = _BOTH.split(piece)  # two names need not stand in one line
            pieces += parts if all(names.keys() & terms_of(part) for part in parts) else [piece]
        return pieces

    def in_parts(self) -> Finding | None:
        """`A and B` without names. Only a line that has a word of the part is asked about."""
        parts = [core(part) for part in _JOINED.split(self.demand)]
        if self._names() or _OR.search(self.demand) or ladders.degree_asked(self.demand) or len(parts) < 2:
            return None
        # In `design and operation of plants`, the first word is nothing without the last.
        if len(parts[0].split()) < 2 and len(parts[1].split()) > 1:
            return None
        shown, lacking = list[int](), []
        for part in parts:
            near = [one for one in self.likely if set(keywords(part)) & set(keywords(self.record[one].name))]
            found = self._entailing(near[:2], _hypothesis(part))
            shown += found[:1]
            lacking += [] if found else [part]
        return self._finding(list(dict.fromkeys(shown)), lacking) if shown else None

    def _showing(self, piece: str, names: list[str]) -> list[int]:
        wanted = terms_of(" ".join(names))
        holders = [number for number, one in self.record.items() if wanted <= _terms(one.line.text)]
        candidates = [one for one in (holders if names else self.likely) if self.record[one].kind != "languages"]
        listed = self._listing(piece, _LISTED)
        asked = " ".join(names) if names and (listed or _OR.search(self.demand)) else piece
        listed = listed or self._listing(asked, _LISTED)
        told = self._entailing([one for one in candidates if one not in listed], _hypothesis(asked))
        if names:
            # To the model, whoever tried a tool and turned it down has some experience with it.
            adopted = [(self.record[one].as_sentence(), f"We adopted {' '.join(names)} and used it.") for one in told]
            told = [
                one
                for one, found in zip(told, self.nli.infer(adopted, None), strict=True)
                if found.contradiction < _SURE
            ]
        return [*told, *listed]

    def _listing(self, piece: str, kinds: Sequence[str]) -> list[int]:
        """The skills and certificates that are named in its very words."""
        return [number for number, one in self.record.items() if one.kind in kinds and _has_words(one.line.text, piece)]

    def _names(self) -> dict[str, str]:
        """Where every noun has a capital, the record's own skills show which are names."""
        skills = (terms_of(one.fact.text) for one in self.record.values() if one.kind in _SKILLS and not _is_group(one))
        known = {term for own in skills if len(own) == 1 for term in own}
        if self.trusts_capitals:  # `dbt` is a name though it has none
            known = {term for term in known if not re.search("[aeiouy]", term) and len(term) > 2}
        listed = {word.casefold(): word for word in re.findall(r"[\w+#]+", self.demand) if word.casefold() in known}
        return names_in(self.demand, trusts_capitals=self.trusts_capitals) | listed

    def _finding(self, shown: list[int], lacking: list[str]) -> Finding:
        # Alternatives hold for the whole only if no `and` joins a further demand to them.
        is_choice = _OR.search(self.demand) and not re.search(r"(?<!- )\b(?:and|und|sowie)\b", self.demand)
        if shown and (not lacking or is_choice):
            return Finding("met", shown)
        reason = f"Nothing in the record shows {', '.join(lacking)}." if lacking else "No line is sure to show it."
        return Finding("partial" if shown else "unmet", shown, reason)

    def _entailing(self, numbers: list[int], hypothesis: str) -> list[int]:
        """Two at a time, until one follows: the model is slow."""
        for start in range(0, min(len(numbers), self.most_asked), 2):
            some = numbers[start : start + 2]
            found = self.nli.infer([(self.record[one].as_sentence(), hypothesis) for one in some], None)
            odds = {number: one.entailment for number, one in zip(some, found, strict=True)}
            if sure := [one for one in some if self._is_sure(one, hypothesis, odds[one])]:
                return sorted(sure, key=lambda one: self.record[one].kind != "achievements")
        return []

    def _is_sure(self, number: int, hypothesis: str, odds: float) -> bool:
        """A deed that nearly follows is asked about in other words, and the mean counts. So is a far line, where both do."""
        statement = self.record[number]
        is_close = _WORTH_ASKING_AGAIN <= odds < _SURE and statement.kind == "achievements"
        least = None if number in self.alike else _SURE_FROM_AFAR.get(statement.kind)
        if not hypothesis.startswith(_FRAME) or not (is_close or (odds >= _SURE and least is not None)):
            return odds >= _SURE
        (again,) = self.nli.infer([(statement.as_sentence(), hypothesis.replace(_FRAME, "My work involved"))], None)
        return max(odds, (odds + again.entailment) / 2) >= _SURE and (least is None or again.entailment >= least)


def _is_group(statement: Statement) -> bool:
    """Such as `Cloud`, over a list of tools."""
    return statement.kind == "skill" and bool(getattr(statement.owner, "keywords", None))


def _initials(text: str) -> list[str]:
    """`BSN` for `Bachelor of Science in Nursing`."""
    runs = re.findall(r"\b[A-Z][a-z]+(?:,? (?:(?:of|in) )?[A-Z][a-z]+)+", text)
    return ["".join(re.findall("[A-Z]", part)) for run in runs for part in (run, *run.split(","))]


def _terms(text: str) -> set[str]:
    return terms_of(" ".join([text, *_initials(text)]))


def _has_words(text: str, demand: str) -> bool:
    wanted, held = _FORMAL.sub(" ", core(demand)), " ".join([text, *_initials(text)])
    # Stems drop the marks of `C++`, and `a` of `Klasse A`.
    marked = {term for term in terms_of(wanted) if len(term) < 3 or not term.isalnum()}
    return bool(terms_of(wanted)) and set(keywords(wanted)) <= set(keywords(held)) and marked <= terms_of(held)


def _hypothesis(demand: str) -> str:
    if re.match(r"(?:You|Sie|Du) ", demand):
        return f"I {demand.partition(' ')[2]}."
    bare = re.sub(r"(?i)^(?:(?:an?|of|in|with|mit|im|der|von|record) )+", "", core(demand) or demand)
    return f"{_FRAME} {bare}."
