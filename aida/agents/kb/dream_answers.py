"""What each answer in a dream does."""

from collections.abc import Callable
from functools import partial

from aida.agents.kb.fixer import ACTIONS as REPAIR_ACTIONS
from aida.agents.kb.questions import Action, Reply, act_on_answers
from aida.agents.kb.state import KbInputs, Left, latest_base, left_by, open_base
from aida.agents.runtime.state import Context, Lapsed, State
from aida.primitives.changes.change import Change
from aida.primitives.changes.trail import StaleError
from aida.primitives.kb.claims.sentences import unwrapped
from aida.primitives.kb.dream import disputes, retiring
from aida.primitives.kb.dream.agenda import EXTENSION, losers, rewrite_question
from aida.primitives.kb.dream.merging import merging
from aida.primitives.kb.dream.tags import retagging
from aida.primitives.kb.repairs.field_repairs import setting_fields
from aida.primitives.kb.repairs.upkeep import LayoutAction, layout_actions

_Deferred = dict[str, dict[str, str | None]]
"""By choice: the notes that it was made for, each with the note that should link to it, if the person named one."""


def settle_answers(state: State, context: Context[KbInputs]) -> tuple[State, list[Lapsed], Left]:
    """Archiving, deleting and reconnecting each need the whole link graph, so they are done once for all their notes."""
    deferred: _Deferred = {"reconnect": {}, "archive": {}, "delete": {}, "merge": {}}
    since = context.run.trail.position
    deferring = {"note": partial(_about_a_note, deferred), "duplicate": partial(_about_a_duplicate, deferred)}
    update, lapsed = act_on_answers(state, context, {**_ACTIONS, **deferring})
    left: Left = []

    def present(choice: str) -> dict[str, str | None]:
        now = {context.run.trail.name_now(path, since): source for path, source in deferred[choice].items()}
        return {path: source for path, source in now.items() if context.run.files.exists(path)}

    def apply(changes: list[Change]) -> None:
        for change in changes:
            context.run.accept(context.run.propose(change).id)

    # Of two answers about one note, the one that loses less holds.
    spared = {*present("archive"), *present("reconnect"), *present("merge")}
    if doomed := [path for path in present("delete") if path not in spared]:
        apply(disputes.unflagging(open_base(context), doomed))
        deletion = retiring.deleting(open_base(context), doomed)
        apply(deletion.changes)
        left = left_by(deletion)
    if orphans := present("reconnect"):
        changes, unlinked = retiring.reconnecting(open_base(context), orphans)
        apply(changes)
        apply(retiring.into_an_index(open_base(context), unlinked))
    if paths := list(present("archive")):
        archival = retiring.archiving(open_base(context), paths)
        apply(archival.changes)
        left += left_by(archival)
    return update, lapsed, left


def _about_a_note(deferred: _Deferred, reply: Reply) -> None:
    path, context = reply.files[0], reply.context
    data, today = context.run.files.read(path) or b"", context.options.day
    base = latest_base(context)
    archive = base.profile.archive
    if reply.choice == "keep":
        reply.dismiss()
    elif reply.choice == "extend":
        field = reply.arguments.get("field")
        fields = {field: reply.answer.get("date", str(today + EXTENSION))} if field else {"reviewed": str(today)}
        reply.apply([setting_fields(base, path, data, fields)])
    elif reply.choice != "archive" or not (path.startswith(f"{archive}/") or path in deferred["archive"]):
        if reply.choice == "archive":
            reply.apply([retiring.marking_archived(base, path, data)])
        deferred[reply.choice][path] = _source(reply)


def _source(reply: Reply) -> str | None:
    if "from" not in reply.answer:
        return None
    found = reply.base.resolver.wiki(reply.files[0], reply.answer["from"])
    if (
        len(found) != 1
        or found[0] not in reply.base.notes
        or found[0] == reply.files[0]
        or not reply.base.in_scope(found[0])
    ):
        raise StaleError(f"`{reply.answer['from']}` names no single other note")
    return found[0]


def _about_a_duplicate(deferred: _Deferred, reply: Reply) -> None:
    if reply.choice == "keep":
        reply.dismiss()
    elif reply.choice == "merge":
        reply.apply([merging(reply.base, *reply.files)])
        deferred["merge"][reply.files[1]] = None
    else:
        deferred["delete"][reply.files[0]] = None


def _about_a_contradiction(reply: Reply) -> None:
    places = disputes.restored(reply.files, reply.arguments)
    if reply.choice == "dismiss":
        reply.dismiss()
    elif reply.choice == "flag":
        reply.apply([disputes.flagging(reply.base, places)])
    else:
        _settle_for(reply, places)


def _settle_for(reply: Reply, places: list[disputes.Place]) -> None:
    """A terminal has asked for the new sentences already. Anyone else is asked next."""
    given, closed = reply.answer.get("follow_ups"), []
    for number, (loser, others) in enumerate(losers(places, reply.choice)):
        try:
            if given and "closed" not in reply.question["private"]["follow_ups"][reply.choice][number]:
                _replace(reply, loser, others, given[number].get("text"))
            elif isinstance(ask := rewrite_question(reply.base, loser, others, reply.choice), str):
                closed.append(ask)
            elif not given:
                reply.follow_ups.append(ask)
        except StaleError as error:
            closed.append(str(error))
    if closed:
        raise StaleError("; ".join(closed))


def _rewrite(reply: Reply) -> None:
    loser, *others = disputes.restored(reply.files, reply.arguments)
    _replace(reply, loser, others, reply.choice)


def _replace(reply: Reply, loser: disputes.Place, others: list[disputes.Place], text: str | None) -> None:
    if text and text != unwrapped(loser.quote):
        reply.apply([disputes.rewriting(reply.base, loser, others, text)])


def _on_yes(change: Callable[[Reply], Change | None]) -> Action:
    return lambda reply: reply.apply([change(reply)]) if reply.choice == "yes" else reply.dismiss()


def _layout_action(change: LayoutAction) -> Action:
    return _on_yes(lambda reply: change(reply.base, reply.files[0], reply.arguments))


_ACTIONS: dict[str, Action] = REPAIR_ACTIONS | {
    "contradiction": _about_a_contradiction,
    "rewrite": _rewrite,
    "retag": _on_yes(lambda reply: retagging(reply.base, reply.files[0], reply.arguments["tags"])),
    **{name: _layout_action(change) for name, change in layout_actions().items()},
}
