import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aida.api import career
from aida.primitives.career.record.editor import Editor
from aida.primitives.career.record.entities import Skill
from aida.primitives.career.record.record import load_record
from aida.primitives.career.record.transcript import enter
from aida.primitives.changes.draft import Draft
from aida.primitives.changes.person import Audience
from aida.primitives.core.options import Options
from tests.support.models import claude_error, claude_reply, tagged, use_claude
from tests.support.terminal import Terminal

ROLE, PROFILE = "kb/experiences/job.yaml", "kb/profiles/zoe.yaml"
FILES = {
    PROFILE: "id: zoe\ntype: profile\nname: Zoë\n",
    "kb/organizations/northwind.yaml": "id: northwind\ntype: organization\nname: Northwind\n",
    ROLE: "# My first job\nid: job\ntype: experience\npeople: [zoe]\ntitle:   Analyst  # as on the contract\n"
    "organization: northwind\nstart: 2019\nend: 2022\n",
}
BEGIN = "career interview zoe --today 2022-12-01"


def hold(space, answers, command=BEGIN):
    """Answers by field, from a list where one is asked after again; skips the rest. Returns the questions and the report."""
    report, asked = space.json(command, None), []
    while report["status"] == "paused":
        asked += report["questions"]
        replies = {}
        for question in report["questions"]:
            name = "conflict" if "stored" in question else question.get("field", "save")
            reply = ({"save": "yes"} | answers).get(name, "skip")
            replies[question["id"]] = reply.pop(0) if isinstance(reply, list) else reply
        report = space.resume(replies, None)
    return asked, report


def exported(space):
    return json.loads(space.run("career export zoe").stdout)


def test_from_nothing_to_a_record(space):
    space.run("career init Zoë")
    answers = {
        "experience": "I'm a data analyst at Northwind since March 2019",
        "education": "MSc in Physics, University of Bonn, 2016 to 2018",
        "achievements": "Cut the monthly close from 9 days to 4",
        "skills": "SQL and Python",
        "email": "it's zoe@example.org.",
    }
    asked, report = hold(space, answers)
    resume = exported(space)
    assert resume["work"] == [
        {
            "name": "Northwind",
            "position": "data analyst",
            "startDate": "2019-03",
            "highlights": [answers["achievements"]],
        }
    ]
    assert ([one["name"] for one in resume["skills"]], resume["basics"]["email"]) == (
        ["Python", "SQL"],
        "zoe@example.org",
    )
    role = space.read("kb/experiences/zoe-northwind-data-analyst.yaml")
    assert role.index("achievements:") < role.index("sources:"), "a cut diff must show the values"
    assert "end" not in [one.get("field") for one in asked], "`since` has said that it goes on"
    assert report["score_before"] == 0 < report["score_after"] == space.json("career review zoe")["score"]
    assert space.json("career validate")["findings"] == []


def test_a_vague_answer_is_followed_up_and_saved_with_its_source(space):
    asked, _ = hold(space.write(FILES), {"achievements": ["Made the reports faster.", "By about 40%"]})
    question = "At Northwind (Analyst), 2019 to 2022: what changed because of your work, and by how much?"
    assert asked[0]["text"] == question
    assert space.read(ROLE) == FILES[ROLE] + (
        "achievements:\n  - Made the reports faster, by about 40%\n"
        f'sources:\n  - field: achievements\n    date: 2022-12-01\n    question: "{question}"\n'
    )


def test_nothing_is_saved_without_a_yes(space):
    hold(space.write(FILES), {"achievements": "Hired 3 people", "save": "no"})
    assert space.read(ROLE) == FILES[ROLE]


@pytest.mark.parametrize(("choice", "end"), [("keep", "2022"), ("replace", "2021")])
def test_a_conflict_shows_both_values_and_is_asked_once(space, choice, end):
    space.write(FILES | {ROLE: FILES[ROLE].replace("start: 2019\n", "")})
    asked, report = hold(space, {"start": "2019 to 2021", "conflict": choice})
    assert [(one["stored"], one["new"]) for one in asked if one.get("kind") == "destructive"] == [("2022", "2021")]
    assert exported(space)["work"] == [
        {"name": "Northwind", "position": "Analyst", "startDate": "2019", "endDate": end}
    ]
    assert report["asked"] == len(asked) - 2


def test_an_employer_in_lower_case_is_the_known_one(space):
    hold(
        space.write(FILES | {ROLE: FILES[ROLE].replace("organization: northwind\n", "")}), {"organization": "northwind"}
    )
    assert exported(space)["work"][0]["name"] == "Northwind"


def test_a_skipped_question_does_not_open_the_next_interview(space):
    first = space.write(FILES).json(BEGIN, 3)["questions"][0]
    space.resume({first["id"]: "skip"}, 3)
    assert space.resume({"q2": "Stop."})["asked"] == 2
    assert space.json(BEGIN, 3)["questions"][0]["field"] != first["field"]


def test_an_answer_that_an_edit_overtook_is_reported(space):
    report = space.write(FILES).json(BEGIN, 3)
    while (question := report["questions"][0])["field"] != "email":
        report = space.resume({question["id"]: "skip"}, 3)
    (question,) = space.resume({question["id"]: "zoe@example.org"}, 3)["questions"]
    space.write({PROFILE: FILES[PROFILE] + "email: z@example.net\n"})
    assert "zoe@example.org" in space.resume({question["id"]: "stop"}, 1)["lapsed"][0]["reason"]
    assert exported(space)["basics"]["email"] == "z@example.net"


def test_a_long_list_of_skills_is_not_gone_through(space):
    skills = {f"kb/skills/s{n}.yaml": f"id: s{n}\ntype: skill\npeople: zoe\ntitle: Tool {n}\n" for n in range(9)}
    profile = "headline: a\nsummary: b\nemail: c\nphone: d\nlocation: e\nurl: f\n"
    asked, _ = hold(space.write(FILES | skills | {PROFILE: FILES[PROFILE] + profile}), {})
    assert [one["field"] for one in asked].count("evidence") == 2


def test_a_job_adds_its_unmet_requirements(space):
    space.write(
        FILES | {"job.md": "# Platform engineer\n## Requirements\n- Experience with Kubernetes\n- Fluent Japanese\n"}
    )
    answers = {"requirement": ["At Northwind I ran 40 services on Kubernetes", "No, I don't speak it"]}
    asked, _ = hold(space, answers, f"{BEGIN} --job job.md")
    first, second = (one["text"] for one in asked if one.get("field") == "requirement")
    assert ("Kubernetes" in first, "Japanese" in second) == (True, True)
    assert exported(space)["work"][0]["highlights"] == ["I ran 40 services on Kubernetes"]
    assert "speak" not in space.read(PROFILE)


def test_pausing_at_a_terminal_loses_no_answer(space):
    terminal = Terminal(space.write(FILES), BEGIN)
    terminal.expect("1/10").expect(">").type("Hired 3 people").expect("achievements: Hired 3 people").expect(">")
    assert terminal.type("k").expect("2/10").expect(">").type("q").finish() == 3
    terminal = Terminal(space, "resume").expect("2/10").expect(">").type("stop")
    assert terminal.expect("+  - Hired 3 people").expect(">").type("y").finish() == 0
    assert exported(space)["work"][0]["highlights"] == ["Hired 3 people"]


REPLIES = [
    "skip",
    "hmm",
    "31.02.2020",
    "2019 to 2021",
    "Analyst at Fabrikam, 2015",
    "a, b",
    "by 4%",
    "no",
    "- ;",
    "x: [#",
]


@settings(max_examples=8)
@given(
    st.lists(st.sampled_from(REPLIES) | st.text(min_size=1, max_size=30).filter(str.strip), min_size=12, max_size=12)
)
def test_property_6_at_most_ten_questions(tmp_path_factory, replies):
    root, asked = tmp_path_factory.mktemp("root"), []

    class Respondent:
        def answer(self, questions, changes):
            for question in questions:
                if question["choices"]:
                    yield {question["id"]: {"choice": question["choices"][0]}}
                else:
                    asked.append(question)
                    yield {question["id"]: {"text": replies[len(asked)].strip()}}

    career.init(root, "Zoë")
    outcome = career.interview(root, "zoe", Options(today="2022-12-01"), Audience(person=Respondent()))
    assert len(asked) == outcome.report["asked"] <= 10
    assert [one for one in career.validate(root)["findings"] if one["severity"] == "error"] == []


def claude(findings):
    def reply(request):
        if "<answer>" not in request.json["messages"][-1]["content"]:
            return claude_reply({"reasoning": "", "question": f"Tell me: {tagged(request, 'question')}"})
        quotes = [
            {"entry": entry[0] if entry else "this", "field": field, "quotes": quote.split("…")}
            for field, quote, *entry in findings
        ]
        return claude_reply({"reasoning": "", "intent": "answer", "findings": quotes, "follow_up": ""})

    return reply


def test_claude_reads_one_answer_into_the_fields_that_its_words_back(space, site, monkeypatch):
    backed = [("achievements", "cut errors by 2.5%"), ("location", "köln"), ("skills", "dbt"), ("skills", "C++")]
    use_claude(monkeypatch, site, claude(backed))
    answers = {"achievements": "In Köln I used dbt and C++ to cut errors by 2.5%", "education": "stop"}
    asked, _ = hold(space.write(FILES), answers, f"{BEGIN} --judge claude")
    resume = exported(space)
    assert asked[0]["text"].startswith("Tell me: At Northwind")
    assert (resume["work"][0]["highlights"], resume["work"][0]["location"]) == (["cut errors by 2.5%"], "Köln")
    assert [one["name"] for one in resume["skills"]] == ["C++", "dbt"]


@pytest.mark.parametrize(
    "reply",
    [
        *(
            claude([one])
            for one in [("achievements", "led a team of 12"), ("achievements", "ired 3"), ("email", "Hired")]
        ),
        claude_error(400),
    ],
)
def test_when_claude_fails_the_answer_is_taken_as_typed(space, site, monkeypatch, reply):
    use_claude(monkeypatch, site, reply)
    hold(space.write(FILES), {"achievements": "Hired 3 people", "education": "stop"}, f"{BEGIN} --judge claude")
    assert exported(space)["work"][0]["highlights"] == ["Hired 3 people"]


SECRETS = {
    "fields": {
        PROFILE: FILES[PROFILE]
        + "location: SECRET\nphone: SECRET\nbreaks: [SECRET]\nprivate: [location, phone, summary]\n",
        ROLE: FILES[ROLE] + "summary: SECRET\nprivate: [summary]\n",
    },
    "achievement": {ROLE: FILES[ROLE] + "achievements:\n  - {text: SECRET, private: true}\n"},
    "role": {ROLE: FILES[ROLE].replace("Analyst", "SECRET") + "private: true\n"},
    "employer": {"kb/organizations/northwind.yaml": "id: northwind\ntype: organization\nname: SECRET\nprivate: true\n"},
    "partner": {
        "kb/profiles/ali.yaml": "id: ali\ntype: profile\nname: SECRET\nprivate: true\n",
        "kb/tandems/pair.yaml": "id: pair\ntype: tandem\npeople: [zoe, ali]\n",
        PROFILE: FILES[PROFILE] + "headline: a\nsummary: b\nemail: c\n",
    },
}


@pytest.mark.parametrize("name", SECRETS)
def test_what_is_private_is_in_no_request(space, site, monkeypatch, name):
    use_claude(monkeypatch, site, claude([]))
    answers = dict.fromkeys(("achievements", "outcome", "skills", "headline"), "Hired 3 people")
    answers |= {"summary": "SECRET"} if name == "fields" else {}
    hold(space.write(FILES | SECRETS[name]), answers, f"{BEGIN} --judge claude")
    assert site.requests
    assert [request.json for request in site.requests if b"SECRET" in request.body] == []


STORY = (
    "So right now I'm at Brightwell Foods, been there since spring 2019, I started as brand manager and got promoted "
    "to head of marketing last year. Sales went up 30%, no wait, it was 23%"
)


def test_claude_reads_a_story_into_two_roles_and_takes_the_correction(space, site, monkeypatch):
    first = {"title": "brand manager", "start": "spring 2019", "end": "last year"}
    second = {"title": "head of marketing", "start": "last year", "achievements": "Sales went up…23%"}
    findings = [
        (field, quote, f"new experience {number}")
        for number, role in enumerate((first, second), 1)
        for field, quote in (role | {"organization": "Brightwell Foods"}).items()
    ]
    use_claude(monkeypatch, site, claude(findings))
    space.run("career init Zoë")
    hold(space, {"experience": STORY}, f"{BEGIN} --judge claude")
    assert [(one["position"], one["startDate"], one.get("highlights")) for one in exported(space)["work"]] == [
        ("brand manager", "2019", None),
        ("head of marketing", "2021", ["Sales went up 23%"]),
    ]


def test_without_a_model_a_story_leads_to_one_field_at_a_time(space):
    space.run("career init Zoë")
    answers = {"experience": [STORY, "Head of marketing"], "organization": "Brightwell Foods", "start": "spring 2019"}
    asked, _ = hold(space, answers)
    assert [one["field"] for one in asked[:4]] == ["experience", "experience", "organization", "start"]
    assert exported(space)["work"] == [
        {"name": "Brightwell Foods", "position": "Head of marketing", "startDate": "2019"}
    ]


def say(space, *replies, command=BEGIN):
    """Types the replies in turn, then stops and saves. Returns the question that followed each."""
    report, shown = space.write(FILES).json(command, 3), []
    for reply in (*replies, "stop", "yes"):
        if report["questions"]:
            report = space.resume({report["questions"][0]["id"]: reply}, None)
            shown += report["questions"]
    return shown


@pytest.mark.parametrize(
    ("replies", "kept"),
    [
        (["keep"], ["Hired 3 people"]),
        (["drop"], None),
        ([{"choice": "edit", "value": "Hired and trained 3"}], ["Hired and trained 3"]),
        (["back", "Hired 4 people", "keep"], ["Hired 4 people"]),
        (["keep", "back", "Hired 4 people", "keep"], ["Hired 4 people"]),
    ],
)
def test_an_answer_is_read_back(space, replies, kept):
    shown = say(space, "Hired 3 people", *replies, command=f"{BEGIN} --read-back")
    assert shown[0]["noted"] == ["Analyst at Northwind, achievements: Hired 3 people"]
    assert exported(space)["work"][0].get("highlights") == kept


@pytest.mark.parametrize("word", ["back", "drop"])
def test_a_script_sees_what_was_noted_and_can_take_it_back(space, word):
    first, second, *_ = say(space, "Hired 3 people", word)
    assert (first["choices"], "Hired 3 people" in first["text"]) == (None, True)
    assert second["field"] == ("achievements" if word == "back" else first["field"])
    assert space.read(ROLE) == FILES[ROLE]


@pytest.mark.parametrize("text", ["what do you mean by that?", "I'm not sure what that means"])
def test_a_question_gets_an_explanation_and_is_no_fact(space, text):
    again, *_ = say(space, text)
    assert (again["field"], "better because of you" in again["text"]) == ("achievements", True)
    assert space.read(ROLE) == FILES[ROLE]


def test_an_explanation_does_not_use_up_the_follow_up(space):
    replies = ["what do you mean?", "oh, it was all a bit of a blur", "Cut billing errors by 25%"]
    hold(space.write(FILES), {"achievements": replies})
    assert "Cut billing errors by 25%" in space.read(ROLE)


def test_the_question_to_save_says_what_it_records(space):
    space.write(FILES)
    asked, _ = hold(space, {"achievements": "Cut waiting times by 20%"})
    assert asked[-1]["noted"] == ["Analyst at Northwind, achievements: Cut waiting times by 20%"]
    assert asked[-1]["text"].endswith(f"?\n  {asked[-1]['noted'][0]}")


def test_a_keyword_of_a_group_is_not_stored_again_as_a_skill(space):
    space.write(
        FILES | {"kb/skills/data.yaml": "id: data\ntype: skill\npeople: [zoe]\ntitle: Data\nkeywords: [Kafka]\n"}
    )
    files = Draft(space.root)
    editor = Editor(files, load_record(files))
    enter(editor, "zoe", {"entity": "zoe", "field": "skills", "value": ["kafka", "Go"], "source": {}, "replaces": None})
    assert [one.title for one in editor.record.of("zoe", Skill)] == ["Data", "Go"]


def test_the_plain_output_of_a_pause_shows_a_lone_question_whole(space):
    space.write(FILES)
    report, deed = space.json(BEGIN, 3), f"Cut waiting times by 20% in {'the north, ' * 12}and the far south"
    while report["questions"][0]["field"] != "achievements":
        report = space.resume({report["questions"][0]["id"]: "skip"}, 3)
    space.resume({report["questions"][0]["id"]: deed}, 3)
    assert deed in space.run("resume", 3).stdout
