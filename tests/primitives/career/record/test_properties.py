"""The record's promises, for any entity. Property 6, on the length of an interview, is with the interviewer's tests."""

import re
from datetime import date

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from pydantic import ValidationError

from aida.primitives.career.record.completeness import FIELD_WEIGHTS, PART_WEIGHTS, completeness
from aida.primitives.career.record.editor import Conflict, Editor, is_same
from aida.primitives.career.record.entities import ID_PATTERN, MODELS, Experience, path_of
from aida.primitives.career.record.gaps import find_conflicts, find_gaps
from aida.primitives.career.record.graph_index import reindexing
from aida.primitives.career.record.record import Record, load_record, read_record
from aida.primitives.career.record.storage import new_id, read_entity, to_yaml
from aida.primitives.changes.draft import Draft
from aida.primitives.core.yaml_file import YamlFile

TODAY = date(2026, 6, 1)
TRICKY = [
    "no",
    "007",
    "3.80",
    "1e3",
    "a: b",
    "a #b",
    "- x",
    "null",
    "2019-03",
    "&a",
    "*a",
    "'",
    " a ",
    "a\nb",
    "1_000",
    "~",
]
texts = (st.sampled_from(TRICKY) | st.text(min_size=1, max_size=20)).filter(str.strip)
translated = texts | st.fixed_dictionaries({"en": texts, "de": texts})


def dates(first=date(1990, 1, 1), last=date(2025, 12, 31)):
    return st.builds(lambda day, size: day.isoformat()[:size], st.dates(first, last), st.sampled_from([4, 7, 10]))


VALUES = {
    **dict.fromkeys(("title", "summary", "headline", "location", "subject", "level", "pitch"), translated),
    **dict.fromkeys(("email", "phone", "venue", "grade", "number"), texts),
    "start": dates(last=date(2009, 12, 31)),
    "end": dates(first=date(2010, 1, 1)),
    "date": dates(),
    "organization": st.just("firm"),
    "skills": st.just(["sql"]),
    "tags": st.lists(texts, min_size=1, max_size=2),
    "achievements": st.lists(translated | st.just({"text": "Cut 5%", "private": True}), min_size=1, max_size=2),
    "languages": st.lists(st.fixed_dictionaries({"language": texts}), min_size=1, max_size=2),
    "links": st.lists(st.fixed_dictionaries({"url": texts}), min_size=1, max_size=2),
}


@st.composite
def entities(draw, kinds=tuple(MODELS), name="it"):
    kind = draw(st.sampled_from(kinds))
    known = MODELS[kind].model_fields
    fields = draw(st.fixed_dictionaries({}, optional={key: one for key, one in VALUES.items() if key in known}))
    fields |= (
        {"people": ["zoe", "ali"] if kind == "tandem" else ["zoe"]} if "people" in known else {"name": draw(texts)}
    )
    return MODELS[kind].model_validate(fields | {"id": name, "type": kind})


@st.composite
def records(draw):
    kinds = tuple(kind for kind in FIELD_WEIGHTS if kind != "profile")
    own = [draw(entities(("profile",), "zoe")), draw(entities(("organization",), "firm"))]
    own += [
        draw(entities(("skill",), "sql")),
        *(draw(entities(kinds, f"e{n}")) for n in range(draw(st.integers(0, 4)))),
    ]
    return record_of(own)


def record_of(own):
    return Record({one.id: one for one in own}, {one.id: path_of(one) for one in own})


def stored(tmp_path_factory, files):
    root = tmp_path_factory.mktemp("record")
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(text.encode())
    return Draft(root)


def files_of(own):
    return {path_of(one): to_yaml(one) for one in own}


def scored_fields(record):
    """Each with whether the file has it. `outcome` is no field of a file."""
    for entity in record.entities.values():
        for field in FIELD_WEIGHTS.get(entity.type, {}).keys() - {"outcome"}:
            yield entity, field, field in entity.to_data()


@given(entities())
def test_1_an_entity_written_and_read_again_is_equal(entity):
    assert read_entity(to_yaml(entity).encode(), "it.yaml") == entity


def test_what_is_typed_without_quotes_keeps_its_digits():
    text = "id: it\ntype: education\npeople: zoe\ngrade: 3.80  # of 4\ntitle: &t R&D\nsubject: *t\n"
    for typed in (text, text.replace("&t ", "").replace("*t", "R&D")):
        degree = read_entity(typed.encode(), "it.yaml")
        assert (degree.grade, degree.title, degree.subject) == ("3.80", "R&D", "R&D")


def test_a_usual_file_needs_only_the_fast_parser(monkeypatch):
    monkeypatch.setattr("aida.primitives.career.record.storage.YamlFile", None)
    text = b"id: it\ntype: education\npeople: [zoe]\ngrade: 3.80\ntitle: R&D\nstart: 2019-04\nend: 2020-01-05\n"
    assert read_entity(text, "it.yaml").end == "2020-01-05"


FAULTS = {
    "start": "2019-02-30",
    "end": "2019.13",
    "colour": "red",
    "title": "[a, b]",
    "people": "[Zoë]",
    "kind": "hobby",
    "private": "[x]",
}


@given(entities(("experience",)), st.sampled_from(sorted(FAULTS)))
def test_2_an_invalid_entity_fails_with_file_line_and_field(entity, field):
    sound = to_yaml(entity)
    if field in entity.to_data():
        sound = re.sub(rf"^{field}:.*\n(?:  .*\n)*", "", sound, flags=re.MULTILINE)
    (error,) = read_entity(f"{sound}{field}: {FAULTS[field]}\n".encode(), "it.yaml")
    assert (error.file, error.line, error.field) == ("it.yaml", sound.count("\n") + 1, field)
    assert error.remedy


@given(*[dates(date(2019, 11, 1), date(2020, 2, 28))] * 2)
def test_3_start_is_not_after_end_at_any_precision(start, end):
    fields = {"id": "it", "type": "experience", "people": ["zoe"], "start": start, "end": end}
    shared = min(len(start), len(end))
    if start[:shared] <= end[:shared]:
        assert Experience.model_validate(fields).end == end
    else:
        with pytest.raises(ValidationError, match="before it starts"):
            Experience.model_validate(fields)


@given(records(), st.sets(st.sampled_from(["firm", "sql", "zoe"])))
def test_4_the_index_equals_the_files_and_names_broken_references(tmp_path_factory, record, deleted):
    own = [one for one in record.entities.values() if one.id not in deleted]
    files = stored(tmp_path_factory, files_of(own))
    index = YamlFile(reindexing(files)[0].edits[0].after.decode(), "index").data
    targets = {"people": "zoe", "organization": "firm", "skills": "sql"}
    references = {(one.id, field, to) for one in own for field, to in targets.items() if field in one.to_data()}
    assert {(row["id"], row["type"], row["file"]) for row in index["entities"]} == {
        (one.id, one.type, path_of(one)) for one in own
    }
    assert {tuple(row.values()) for row in index["broken"]} == {one for one in references if one[2] in deleted}
    assert {tuple(row.values()) for row in index["relations"]} == {one for one in references if one[2] not in deleted}


@given(st.lists(st.sampled_from(["zoe", "ali", "nobody", "firm"]), max_size=3))
def test_5_a_tandems_two_people_exist_and_differ(tmp_path_factory, people):
    files = {f"kb/profiles/{name}.yaml": f"id: {name}\ntype: profile\nname: {name}\n" for name in ("zoe", "ali")}
    files["kb/organizations/firm.yaml"] = "id: firm\ntype: organization\nname: Firm\n"
    files["kb/tandems/pair.yaml"] = f"id: pair\ntype: tandem\npeople: {people}\n"
    _, faults, broken = read_record(stored(tmp_path_factory, files))
    expected = set() if sorted(people) == ["ali", "zoe"] else {("kb/tandems/pair.yaml", 3, "people")}
    assert {(error.file, error.line, error.field) for error in faults + broken} == expected


@given(records())
def test_7_every_missing_field_is_a_gap_and_no_filled_one_is(record):
    gaps = {(gap.entity.id, gap.field) for gap in find_gaps(record, record.person("zoe"), TODAY)}
    for entity, field, is_there in scored_fields(record):
        if (entity.type, field) != ("profile", "skills"):
            assert ((entity.id, field) in gaps) != is_there


@given(entities(("experience",)), st.sampled_from(["title", "summary", "location", "start", "end"]), st.data())
def test_8_a_differing_value_is_a_conflict_never_an_overwrite(tmp_path_factory, entity, field, data):
    old, new = entity.to_data().get(field), data.draw(VALUES[field] if field in ("start", "end") else texts)
    assume(old and not is_same(old, new) and not str(old).startswith(new))
    editor = Editor(stored(tmp_path_factory, files_of([entity])), record_of([entity]))
    editor.offer("it", field, new)
    assert (editor.conflicts, editor.changes()) == ([Conflict("it", field, old, new)], [])


def test_8_holds_for_a_default_that_the_file_spells_out(tmp_path_factory):
    files = {"kb/profiles/zoe.yaml": "id: zoe\ntype: profile\nname: Zoë\n"}
    files["kb/experiences/it.yaml"] = "id: it\ntype: experience\npeople: zoe\nkind: full-time\n"
    draft = stored(tmp_path_factory, files)
    editor = Editor(draft, load_record(draft))
    editor.offer("it", "kind", "volunteer")
    assert editor.conflicts == [Conflict("it", "kind", "full-time", "volunteer")]


@given(records(), st.data())
def test_13_completeness_is_a_share_that_rises_with_each_field(record, data):
    before = completeness(record, record.person("zoe"))
    empty = sorted((one.id, field) for one, field, is_there in scored_fields(record) if not is_there)
    assume(empty)
    name, field = data.draw(st.sampled_from(empty))
    entity = record.entities[name]
    record.entities[name] = entity.model_validate(entity.to_data() | {field: data.draw(VALUES[field])})
    assert 0 <= before < completeness(record, record.person("zoe")) <= 100


@given(entities(("profile",), "zoe"))
def test_13_completeness_is_weighted(person):
    weights = FIELD_WEIGHTS["profile"]
    share = sum(weight for field, weight in weights.items() if field in person.to_data()) / sum(weights.values())
    whole = sum(PART_WEIGHTS.values()) - PART_WEIGHTS["other"]
    assert completeness(record_of([person]), person) == pytest.approx(100 * share * PART_WEIGHTS["profile"] / whole)


@given(records(), st.lists(texts, max_size=2))
def test_14_gaps_come_most_urgent_first(record, unmet):
    gaps = [gap.to_json(record) for gap in find_gaps(record, record.person("zoe"), TODAY, unmet)]
    ranks = [(["high", "medium", "low"].index(gap["priority"]), -gap["urgency"]) for gap in gaps]
    assert ranks == sorted(ranks)


@given(
    st.lists(st.text(max_size=90) | st.sampled_from(["李明", "Zoë", "ZOE", "con", "🙂", "Дарья", "zoe-2"]), max_size=8)
)
def test_15_file_names_are_kebab_case_and_never_collide(names):
    taken = []
    for name in names + names:
        taken.append(new_id(name, taken))
    assert all(re.fullmatch(ID_PATTERN, one) and len(one) < 70 for one in taken)
    assert len(set(taken)) == len(taken)


def role(name, start, end=None, **more):
    return Experience(id=name, type="experience", people=["zoe"], start=start, end=end, **more)


def test_recent_roles_holes_and_overlaps():
    person = MODELS["profile"](id="zoe", type="profile", name="Zoë")
    roles = [role("old", "2010", "2015"), role("next", "2015", "2019-03"), role("now", "2021-01"), role("too", "2024")]
    record = record_of([person, *roles, role("side", "2022", kind="part-time", confirmed="2026-01")])
    gaps = find_gaps(record, person, TODAY)
    assert [gap.entity.id for gap in gaps if gap.field == "title"][-2:] == ["next", "old"]
    assert [gap.about for gap in gaps if gap.field == "timeline"] == ["March 2019 to January 2021"]
    assert {gap.entity.id for gap in gaps if gap.field == "end"} == {"now", "too"}
    assert [(one["entity"], one["other"]) for one in find_conflicts(record, person, TODAY)] == [
        ("kb/experiences/now.yaml", "kb/experiences/too.yaml")
    ]
