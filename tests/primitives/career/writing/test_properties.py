"""Properties 9 to 12 of the career record: relevance order, three documents, tracing, and rising lengths."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st

from aida.api import career
from aida.primitives.career.record.entities import MODELS, Tandem, path_of
from aida.primitives.career.record.record import Record
from aida.primitives.career.record.storage import to_yaml
from aida.primitives.career.writing.cv import CvComposer
from aida.primitives.career.writing.facts import Facts, Fit
from aida.primitives.career.writing.intro import compose_intro
from aida.primitives.career.writing.selection import IncludeExclude, least_wanted_first
from aida.primitives.career.writing.time_model import time_model
from evals.career.documents.reading import is_borne_out, text_of, untraced_lines, words, words_in_order

DEEDS = st.builds(
    "{} {}".format,
    st.sampled_from(["Built", "I cut", "Helped to move", "I maintain", "Ownership of", "Ich baute"]),
    st.sampled_from(
        ["the C++ parser", "12 shops for $5", "a_b and *c*", "<b> tags", "die Kasse", "a very " + "long " * 40 + "list"]
    ),
)
LANGUAGES = st.sampled_from(["en", "de"])


def maybe(*values):
    return st.sampled_from([None, *values])


@st.composite
def people(draw, person="ada"):
    profile = {
        "name": draw(st.sampled_from(["Ada", "Zoë Öztürk", "Dr. Nguyễn Thị Hoa"])),
        "pronouns": draw(maybe("she/her", "they/them")),
        "headline": draw(maybe("Baker", "Head of Data")),
        "summary": draw(maybe("I bake bread. I enjoy early mornings.", "Baker with ten years in Lyon")),
        "location": draw(maybe("Graz")),
    }
    data = [
        {"id": person, "type": "profile", **profile},
        {"id": f"{person}-firm", "type": "organization", "name": "Crumb & Co"},
    ]
    for number in range(draw(st.integers(0, 3))):
        role = {
            "title": draw(st.sampled_from(["Engineer", "Shift lead"])),
            "organization": draw(maybe(f"{person}-firm")),
            "start": f"201{number}",
            "end": draw(maybe(f"201{number + 1}-06")),
            "achievements": draw(st.lists(DEEDS, max_size=4, unique=True)),
        }
        data.append({"id": f"{person}-{number}", "type": "experience", "people": [person], **role})
    if draw(st.booleans()):
        data.append({"id": f"{person}-skill", "type": "skill", "people": [person], "title": "C#"})
    return [MODELS[one["type"]].model_validate(one) for one in data]


def facts_of(entities, lang="en"):
    record = Record({one.id: one for one in entities}, {one.id: path_of(one) for one in entities})
    return Facts(record, entities[0], lang)


def saved(folder, entities):
    root = Path(folder).resolve()
    for entity in entities:
        (root / path_of(entity)).parent.mkdir(parents=True, exist_ok=True)
        (root / path_of(entity)).write_text(to_yaml(entity), encoding="utf-8")
    return root


@given(people(), st.data())
def test_selection_is_ordered_by_relevance(entities, data):
    facts = facts_of(entities)
    fit = Fit({(one.entity, one.field): data.draw(st.floats(0, 1)) for one in facts.evidence()})
    order = least_wanted_first(facts, fit, IncludeExclude())
    left_out = order[: data.draw(st.integers(0, len(order)))]
    trace = [(one["entity"], one["field"]) for one in CvComposer(facts, fit, left_out).compose().trace()]
    for role in (one for one in entities if one.type == "experience"):
        kept = [fit.scores[key] for key in trace if key[0] == path_of(role) and key[1].startswith("achievements")]
        dropped = [fit.scores[key] for key in left_out if key[0] == path_of(role)]
        assert kept == sorted(kept, reverse=True)
        assert max(dropped, default=0) <= min(kept, default=1)
        assert (path_of(role), "title") in trace


@settings(max_examples=5)
@given(people("ada"), people("bo"), LANGUAGES)
def test_a_tandem_is_three_documents_and_no_fact_moves(first, second, lang):
    with TemporaryDirectory() as folder:
        root = saved(folder, [*first, *second])
        documents = career.write(root, "tandem", ["ada", "bo"], lang=lang).report["documents"]
        assert [one["kind"] for one in documents] == ["cv", "cv", "joint"]
        assert len(list((root / "documents").glob("*.md"))) == 3
        for document, own in zip(documents, (first, second, first + second), strict=True):
            assert {one["entity"] for one in document["trace"]} <= set(map(path_of, own))


@settings(max_examples=8)
@given(people(), st.sampled_from(["cv", "intro"]), LANGUAGES)
def test_every_document_is_valid_and_every_line_traced(entities, kind, lang):
    with TemporaryDirectory() as folder:
        root = saved(folder, entities)
        (document,) = career.write(root, kind, ["ada"], lang=lang, formats=career.FORMATS).report["documents"]
        markdown, *others = (text_of(root / file) for file in document["files"])
        assert [words_in_order(markdown, text) for text in others] == [len(words(markdown))] * 2
        assert [one for one in document["trace"] if not is_borne_out(root, one, markdown)] == []
        assert untraced_lines(markdown, document["trace"])[0] == []


@given(people(), LANGUAGES, maybe("Bread"))
def test_intros_rise_in_length_and_are_in_the_third_person(entities, lang, talk):
    texts = compose_intro(facts_of(entities, lang), Fit(), talk).texts
    short, medium, long = (len(texts[size].split()) for size in ("short", "medium", "long"))
    assert 0 < short < medium < long
    assert all(entities[0].name in text and not re.search(r"\b(?:I|[Ii]ch|my)\b", text) for text in texts.values())


@given(st.integers(1, 100), st.integers(1, 100))
def test_the_days_add_up_to_the_shares(first, second):
    tandem = Tandem(id="t", type="tandem", people=["ada", "bo"], shares={"ada": first, "bo": second})
    days = time_model(tandem, "t.yaml").days
    assert [round(sum(days[one].values()) * 20) for one in ("ada", "bo")] == [first, second]
