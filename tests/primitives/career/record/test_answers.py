"""Answers as people type them, read without a model."""

from datetime import date

import pytest

from aida.primitives.career.record.answers import read_answer
from aida.primitives.career.record.entities import Experience, Organization, Profile, Tandem
from aida.primitives.career.record.record import Record

TODAY = date(2026, 2, 10)
ENTITIES = [
    Profile(id="zoe", type="profile", name="Zoë"),
    Organization(id="northwind", type="organization", name="Northwind GmbH"),
    Experience(id="job", type="experience", people=["zoe"], organization="northwind", title="Analyst"),
    Tandem(id="pair", type="tandem", people=["zoe", "ali"]),
]
RECORD = Record({one.id: one for one in ENTITIES}, {})


def read(field, text, entity="job"):
    return read_answer(RECORD, "zoe", RECORD.entities[entity], field, text, TODAY)


def values(field, text, entity="job"):
    return {one.field: one.value for one in read(field, text, entity).values}


@pytest.mark.parametrize(
    ("field", "text", "expected"),
    [
        ("start", "I think it was in March 2019", {"start": "2019-03"}),
        ("start", "summer 2019", {"start": "2019"}),
        ("start", "Mar '19", {"start": "2019-03"}),
        ("start", "3/2019 - 11/2022", {"start": "2019-03", "end": "2022-11"}),
        ("start", "2019-21", {"start": "2019", "end": "2021"}),
        ("start", "2019 to 22", {"start": "2019", "end": "2022"}),
        ("start", "between 2019 and 2022", {"start": "2019", "end": "2022"}),
        ("start", "March to June 2019", {"start": "2019-03", "end": "2019-06"}),
        ("start", "joined in May 2019 and left in 2022", {"start": "2019-05", "end": "2022"}),
        ("start", "I was there until 2022", {"end": "2022"}),
        ("start", "three years ago", {"start": "2023"}),
        ("end", "yes", {"confirmed": "2026-02-10"}),
        ("end", "I'm still there, since 2019", {"confirmed": "2026-02-10"}),
        ("end", "2019 to now", {"confirmed": "2026-02-10"}),
        ("end", "no, I left two months ago", {"end": "2025-12"}),
        ("end", "it is over", {}),
        ("end", "I am not there any more", {}),
        ("title", "I was a data analyst.", {"title": "data analyst"}),
        ("title", "oh, I suppose Data Analyst", {"title": "Data Analyst"}),
        ("title", "Hmm... Data Analyst, I think.", {"title": "Data Analyst"}),
        ("title", "Well Engineer", {"title": "Well Engineer"}),
        ("title", "oh, I guess", {}),
        ("title", "hmm, not sure", {}),
        ("title", "well, never mind", {}),
        ("title", "ok so", {}),
        ("location", "Naja, eigentlich Bonn", {"location": "Bonn"}),
        ("end", "oh, yes", {"confirmed": "2026-02-10"}),
        ("title", "MSc.", {"title": "MSc"}),
        ("title", "M.Sc.", {"title": "M.Sc."}),
        ("title", "Hmm, I don't remember, sorry", {}),
        ("organization", "It was at Fabrikam Inc.", {"organization": "Fabrikam Inc."}),
        ("location", "I was based in Köln", {"location": "Köln"}),
        ("skills", "We mostly used SQL, C++ and .NET.", {"skills": ["SQL", "C++", ".NET"]}),
        ("skills", "AWS (S3, Lambda); dbt", {"skills": ["AWS (S3, Lambda)", "dbt"]}),
        ("achievements", "No outage in 3 years", {"achievements": ["No outage in 3 years"]}),
        ("achievements", "I don't have figures, but errors halved", {"achievements": ["errors halved"]}),
        ("achievements", "Cut costs 4%; hired 3", {"achievements": ["Cut costs 4%", "hired 3"]}),
    ],
)
def test_an_answer_about_a_role(field, text, expected):
    assert values(field, text) == expected


@pytest.mark.parametrize("text", ["31.02.2019", "03/04/2019", "a while ago"])
def test_an_unclear_date_is_asked_again(text):
    assert (read("start", text).values, "March 2019" in read("start", text).follow_up) == ([], True)


@pytest.mark.parametrize(
    "text", ["no", "No, never used it", "I haven't worked with Kubernetes", "never done that", "yes", "At Northwind"]
)
def test_a_denial_or_a_bare_yes_is_no_evidence(text):
    assert read("requirement", text, "zoe").values == []


def test_evidence_goes_to_the_role_that_it_names():
    reading = read("requirement", "Yes, at Northwind I ran 40 services on Kubernetes", "zoe")
    assert reading.values == [("job", "achievements", ["I ran 40 services on Kubernetes"])]


@pytest.mark.parametrize(
    ("field", "text", "expected"),
    [
        (
            "experience",
            "I work as a baker at Partner Foods in Leeds since 2019",
            {"title": "baker", "organization": "Partner Foods", "location": "Leeds", "start": "2019"}
            | {"confirmed": "2026-02-10"},
        ),
        ("experience", "I work at Northwind", {"organization": "Northwind"}),
        (
            "education",
            "I have a BSc in Physics from the University of Bonn in 2014",
            {"title": "BSc", "subject": "Physics", "organization": "University of Bonn", "end": "2014"},
        ),
        ("experience", "all sorts of things over the years really", None),
    ],
)
def test_a_new_entry(field, text, expected):
    assert values(field, text, "zoe").get(field) == expected


def test_time_at_home_is_no_job():
    assert values("timeline", "I was at home with the children", "zoe") == {
        "breaks": ["I was at home with the children"]
    }


def test_languages():
    languages = values("languages", "German (native), English C1, Serbo-Croatian and some French", "zoe")["languages"]
    assert [tuple(one.values()) for one in languages] == [
        ("German", "native"),
        ("English", "C1"),
        ("Serbo-Croatian",),
        ("French", "some"),
    ]


def test_a_tandems_time_model():
    assert values("shares", "60% each", "pair") == {"shares": {"zoe": 60, "ali": 60}}
    schedule = values("schedule", "Monday to Wed; Thursdays and Fri", "pair")["schedule"]
    assert schedule == {"zoe": ["mon", "tue", "wed"], "ali": ["thu", "fri"]}


@pytest.mark.parametrize(
    "field", ["achievements", "summary", "skills", "title", "requirement", "experience", "languages"]
)
@pytest.mark.parametrize(
    "text",
    [
        "what do you mean by feature store?",
        "honestly nothing much, that was 15 years ago",
        "I wish! It's been on my list since Northwind but I haven't got round to learning either",
        "Yes, but the company is Northwind Logistics, Data Platform is my team",
        "Das möchte ich nicht angeben.",
        "hang on, someone's at the door",
    ],
)
def test_talk_is_no_fact(field, text):
    assert values(field, text) == {}


@pytest.mark.parametrize(
    ("field", "text", "expected"),
    [
        ("achievements", "Hmm. We raised sales 30%, no wait, it was 23%.", ["We raised sales 23%."]),
        ("achievements", "I cut the close to 4. My boss was useless, don't put that in.", ["I cut the close to 4."]),
        ("achievements", "Ich habe die Rüstzeiten um 25 % gesenkt.", ["Ich habe die Rüstzeiten um 25 % gesenkt."]),
        ("start", "June 2022. No wait, July 2022", "2022-07"),
        ("skills", "Snowflake and dbt mostly, some Airflow", ["Snowflake", "dbt", "Airflow"]),
    ],
)
def test_a_fact_is_kept_without_its_chat(field, text, expected):
    assert values(field, text) == {field: expected}
