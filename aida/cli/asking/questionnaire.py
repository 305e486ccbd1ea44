"""One round of questions: their order, going back, and the end. Nothing is acted on before the round is over."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from aida.cli.asking.layout import say_keys, say_rule, say_wrapped
from aida.cli.asking.lists import PAGE, Listing
from aida.cli.asking.notes import Notes
from aida.cli.asking.prompts import Move, Stop, read_key
from aida.cli.asking.single import ask
from aida.cli.show.changes import kind_of, kinds_of
from aida.cli.terminal import say
from aida.primitives.changes.person import ACT_NOW
from aida.primitives.core.questions import SKIP, Answer, Question
from aida.primitives.core.text import count

if TYPE_CHECKING:
    from aida.primitives.changes.proposal import Proposal

# After one of these, further questions about the note are moot.
_RETIRING = ("archive", "delete", "merge")
Answers = Iterator[dict[str, Answer]]


class Questionnaire:
    def __init__(self, questions: Sequence[Question], changes: Mapping[str, "Proposal"], notes: Notes) -> None:
        self._questions, self._changes, self._notes = {one["id"]: one for one in _ordered(questions)}, changes, notes
        self._answers: dict[str, Answer] = {}
        """An answer that the person has gone back over stands until they give another."""
        self._steps: list[list[str]] = []
        """The questions passed, by the key or the line that answered them."""
        self._reopened: list[str] = []
        """The questions that the person has just gone back to. Stopping there withdraws their answers."""
        self._wants_info = False
        self._listing: tuple[str, Listing] | None = None

    def answers(self) -> Answers:
        wanted = [one for one in self._questions.values() if not _is_info(one)]
        if len(wanted) > PAGE and len({*map(kind_of, wanted)}) > 1:
            say_wrapped(f"To settle: {kinds_of(wanted)}.", bold=True)
        try:
            yield from self._go_through()
        except (Stop, KeyboardInterrupt, EOFError):
            say()
            withdrawn: dict[str, Answer] = {name: {"choice": SKIP} for name in self._reopened}
            self._answers |= withdrawn
            yield withdrawn | self._skipping(self._moot(self._answers))

    def _go_through(self) -> Answers:
        while True:
            passed = {name for step in self._steps for name in step}
            closed = passed | self._moot(passed)
            left = [one for name, one in self._questions.items() if name not in closed]
            wanted = [one for one in left if self._wants_info or not _is_info(one)]
            reply = self._ask(wanted, len(closed)) if wanted else self._conclude(len(left))
            if reply is Move.BACK:
                self._reopened = self._steps.pop()
            elif reply is Move.ONWARD:
                yield self._skipping(set(self._questions))
                return
            elif isinstance(reply, dict):
                self._steps.append(list(reply))
                self._reopened = []
                self._answers |= reply
                yield reply
                if any(_leads_on(self._questions[name], answer) for name, answer in reply.items()):
                    yield self._skipping(self._moot(self._answers))
                    yield ACT_NOW
                    return

    def _ask(self, wanted: list[Question], done: int) -> dict[str, Answer] | Move:
        question, group = wanted[0], kind_of(wanted[0])
        alike = [one for one in wanted if group and kind_of(one) == group]
        about = question.get("about", {})
        number, total = (about["number"], about["of"]) if "number" in about else (done + 1, done + len(wanted))
        title = " · ".join(filter(None, [f"{number}/{total}" * (total > 1), group and f"{group}, {len(alike):,} left"]))
        if self._listing and self._listing[0] == group:
            listed = self._listing[1].ask({one["id"] for one in alike}, title, can_go_back=bool(self._steps))
            if listed is Move.SWITCH:
                self._listing = None
            if isinstance(listed, Move):
                return listed
            return {name: answer | self._notes.seen(self._questions[name]) for name, answer in listed.items()}
        earlier = self._answers.get(question["id"])
        moves = [*[Move.BACK] * bool(self._steps), *[Move.ONWARD] * bool(earlier)]
        moves += [*[Move.SKIP_KIND] * (len(alike) > 1), *[Move.SWITCH] * (len(alike) > PAGE and "group" in question)]
        title += f" · you answered: {earlier.get('choice', 'in words')}" if earlier else ""
        reply = ask(question, self._changes, self._notes, title, moves)
        if reply is Move.SWITCH:
            members = [one for one in self._questions.values() if one.get("group") == group]
            self._listing = group, Listing(members, self._notes)
        elif reply is Move.SKIP_KIND:
            standing = {one["id"]: self._answers.get(one["id"], {"choice": SKIP}) for one in alike}
            return standing | {question["id"]: {"choice": SKIP}}
        elif earlier and reply is Move.ONWARD:
            return {question["id"]: earlier | self._notes.seen(question)}
        return reply if isinstance(reply, Move) else {question["id"]: reply | self._notes.seen(question)}

    def _conclude(self, info: int) -> Move | None:
        """The last chance to go back."""
        if not info and len(self._answers) < 2:
            return Move.ONWARD
        say_rule("")
        tally = Counter(_word_for(answer) for answer in self._answers.values())
        if tally:
            say_wrapped(f"Your answers: {', '.join(f'{n:,} {kind}' for kind, n in tally.most_common())}.", bold=True)
        if info:
            say_wrapped(f"Not asked: {count(info, 'question')} on what the check rates as info.")
        keys = [("Enter", "go on"), *[("b", "back")] * bool(self._steps), *[("i", "ask those too")] * bool(info)]
        say_keys(keys)
        meanings: dict[str, str | Move] = {"enter": Move.ONWARD, "c-j": Move.ONWARD} | ({"i": "info"} if info else {})
        reply = read_key(meanings | dict.fromkeys(["b", "up"] * bool(self._steps), Move.BACK))
        if isinstance(reply, Move):
            return reply
        self._wants_info = True
        return None

    def _moot(self, passed: Mapping[str, Answer] | set[str]) -> set[str]:
        """A question that has an answer already is not: the person must be able to change that."""
        retired = {self._questions[name]["file"] for name in passed if self._answers[name].get("choice") in _RETIRING}
        return {name for name, one in self._questions.items() if one["file"] in retired and name not in self._answers}

    def _skipping(self, names: set[str]) -> dict[str, Answer]:
        return {name: {"choice": SKIP} for name in names - self._answers.keys()}


def _ordered(questions: Sequence[Question]) -> list[Question]:
    """Follow-ups, then by rank. A kind stays together, where its weightiest member belongs."""

    def rank(question: Question) -> list[int]:
        private = question.get("private", {})
        return [-1] if private.get("is_follow_up") else private.get("rank", [0])

    kinds: defaultdict[tuple[int, str], list[Question]] = defaultdict(list)
    for question in sorted(questions, key=lambda one: rank(one)[0]):
        kinds[rank(question)[0], kind_of(question) or question["id"]].append(question)
    return [question for members in kinds.values() for question in sorted(members, key=rank)]


def _is_info(question: Question) -> bool:
    return bool(question.get("private", {}).get("is_info"))


def _leads_on(question: Question, answer: Answer) -> bool:
    return bool(question.get("private", {}).get("leads_on")) and answer.get("choice") != SKIP


def _word_for(answer: Answer) -> str:
    choice = str(answer.get("choice", ""))
    return choice if choice.isalpha() else "other"
