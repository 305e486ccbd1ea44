"""Importing a CV that is a document: its layout, its doubts, the review, and a model's reading."""

import io
import json
import unicodedata

import docx
import pytest
import typst

from aida.judges.resume import Entries, ResumeTask
from aida.judges.task import BadReplyError
from tests.agents.career.test_importer import FIXTURES, LINKEDIN
from tests.support.assistant import read_tasks, work_through
from tests.support.models import claude_reply, use_claude

CVS = FIXTURES / "cvs"
INA = [("Staff Engineer", "Alder Systems", "2019-10", None), ("Developer", "Birch Media", "2015-01", "2019-09")]
ODD = "# Ina Roth\n## Experience\nCrumbs, Baking, 2019 to 2022\n- Cut waste by 25%\n"


def roles(report):
    fields = [row["fields"] for row in report["understood"] if row["type"] == "experience"]
    return [tuple(one.get(name) for name in ("title", "organization", "start", "end")) for one in fields]


def work(space):
    return json.loads(space.run("career export ina-roth").stdout)["work"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("bulleted-employer.pdf", INA),
        ("dates-column.pdf", INA),
        ("title-comma.md", [("Engineering Manager, Data Platform", "Kranich Logistics GmbH", "2021-03", None)]),
        (
            "clinical-heading.docx",
            [
                ("Charge Nurse, Medical ICU", "Riverbend Medical Center", "2021-06", None),
                ("Staff Nurse, Surgical ICU", "St. Brigid Hospital", "2015-07", "2021-05"),
            ],
        ),
        (
            "lebenslauf.docx",
            [
                ("Teamleiter Business Intelligence", "Elbwerk Versicherung AG", "2020-04", None),
                ("Senior Data Scientist", "Nordkontor Handels GmbH", "2014-10", "2019-04"),
            ],
        ),
    ],
)
def test_roles(space, name, expected):
    assert roles(space.json(f"career import '{CVS / name}' --yes")) == expected


def test_the_details_of_a_lebenslauf(space):
    profile = space.json(f"career import '{CVS / 'lebenslauf.docx'}' --yes")["understood"][0]["fields"]
    assert [profile[name] for name in ("academic_title", "name", "born")] == ["Dr.", "Jonas Weidenfeld", "1984-05-14"]
    assert profile["address"] == {"address": "Lindenallee 12", "postalCode": "20259", "city": "Hamburg"}
    assert [one["language"] for one in profile["languages"]] == ["Deutsch", "Englisch"]


def test_addresses_behind_words(space):
    links = str(space.json(f"career import '{CVS / 'links.pdf'}' --yes")["understood"][0]["fields"]["links"])
    assert ("linkedin.com/in/ilse-marrow-example" in links, "github.com/ilse-marrow-example" in links) == (True, True)


def test_sub_bullets_stay_with_their_highlight(space):
    space.run(f"career import '{CVS / 'nested.yaml'}'")
    highlight = json.loads(space.run("career export ilse-marrow").stdout)["work"][0]["highlights"][0]
    assert highlight.split("\n- ")[1:] == ["Milk intake forecast for 14 depots", "Weekly waste report for 3 plants"]


SIDE = ["Skills", "SQL", "Python", "Rust", "Languages", "German", "English"]
MAIN = [
    "Experience",
    "Staff Engineer",
    "Alder Systems",
    "Oct 2019 – now",
    "Developer",
    "Birch Media",
    "Jan 2015 – Sep 2019",
]


def two_column_pdf():
    def column(lines):
        return "\n\n".join(f"= {one}" if one in ("Skills", "Languages", "Experience") else one for one in lines)

    return typst.compile(
        f"#text(24pt)[Ina Roth]\n#grid(columns: (1fr, 2fr), [{column(SIDE)}], [{column(MAIN)}])".encode(),
        ignore_system_fonts=True,
    )


def two_column_docx():
    document = docx.Document()
    document.add_paragraph("Ina Roth")
    for cell, lines in zip(document.add_table(1, 2).rows[0].cells, (SIDE, MAIN), strict=True):
        cell.text = "\n".join(lines)
    document.save(stream := io.BytesIO())
    return stream.getvalue()


@pytest.mark.parametrize(("name", "make"), [("cv.pdf", two_column_pdf), ("cv.docx", two_column_docx)])
def test_two_columns(space, name, make):
    assert roles(space.write({name: make()}).json(f"career import {name} --yes")) == INA


def test_a_guess_is_a_doubt_and_a_plain_entry_is_none(space):
    assert "“Baking”" in space.write({"cv.md": ODD}).json("career import cv.md", 3)["doubts"][0]
    assert space.json(f"career import '{CVS / 'bulleted-employer.pdf'}'", 3)["doubts"] == []


def test_the_reading_is_corrected_before_anything_is_written(space):
    before = space.write({"cv.md": ODD}).snapshot()
    report = space.json("career import cv.md --review", 3)
    for answer in (
        {"choice": "edit", "entry": "2", "field": "title", "value": "Baker"},
        {"choice": "edit", "entry": "2", "field": "employer", "value": "Crumbs"},
        {"choice": "edit", "entry": "2", "field": "end", "value": "31.02.2020"},
        {"choice": "add", "value": "Cook at Ladle, 2015 to 2018"},
        {"choice": "add", "value": "Clerk at Files, 2012 to 2014"},
        {"choice": "drop", "entry": "4"},
    ):
        report = space.resume({report["questions"][0]["id"]: answer}, 3)
    assert space.snapshot() == before
    assert space.resume({report["questions"][0]["id"]: "yes"})["doubts"] == []
    assert [(one["position"], one["name"], one["endDate"]) for one in work(space)] == [
        ("Baker", "Crumbs", "2022"),
        ("Cook", "Ladle", "2018"),
    ]
    space.run("career import cv.md --yes", None)
    assert len(work(space)) == 2, "a corrected role is known again"


@pytest.mark.parametrize(
    ("field", "value", "is_taken"),
    [
        ("achievements", "Cut waste by 25%", True),
        ("achievements", "5%", False),
        ("summary", "Led a team", False),
        ("end", "2023", False),
    ],
)
def test_claude_may_give_only_what_stands_in_the_document(space, site, monkeypatch, field, value, is_taken):
    def entry(kind, **values):
        return {"kind": kind, "doubt": "", "values": [{"field": name, "value": one} for name, one in values.items()]}

    role = entry("experience", title="Baking", organization="Crumbs", start="2019", **{field: value})
    reply = {"reasoning": "", "entries": [entry("profile", name="Ina Roth"), role], "headings": ["Experience"]}
    use_claude(monkeypatch, site, lambda request: claude_reply(reply))
    report = space.write({"cv.md": ODD + "- Won a prize\n"}).json("career import cv.md --yes --judge claude")
    assert (roles(report)[0][0] == "Baking") == is_taken
    assert ("Won a prize" if is_taken else "could not read") in str(report["doubts"])


@pytest.mark.parametrize(
    ("name", "private", "is_sent"),
    [("Ína Roth", "[phone]", False), ("Ina Roth", "[]", True), ("Tom Weber", "[phone]", True)],
)
def test_a_cv_is_not_sent_if_anything_about_its_person_is_private(space, site, monkeypatch, name, private, is_sent):
    sent = []
    use_claude(monkeypatch, site, lambda request: sent.append(request) or claude_reply({}))
    profile = f"id: one\ntype: profile\nname: {name}\nphone: '+49 30 555 0100'\nprivate: {private}\n"
    space.write({"kb/profiles/one.yaml": profile, "cv.md": ODD.replace("\n", "\n030/5550100\n", 1)})
    said = space.run("career import cv.md --dry-run", None)
    assert bool(sent) == is_sent
    assert ("The judge claude is given the text of cv.md" in said.stderr) == is_sent
    assert ("no judge is sent it" in " ".join(said.stdout.split())) != is_sent


def test_contact_details_and_the_date_of_birth_are_read_here_and_not_sent(space):
    top = "Lindenweg 12, 50667 Köln | ina@example.org | [Call](tel:+492215550100)\nGeburtsdatum: 14.03.1990\n"
    end = "- Served 120000 guests\n## References\nTom Weber, tom@example.org, 0171 555 01 99\nLindenweg 12\n"
    paused = space.write({"cv.md": ODD.replace("\n", f"\n{top}", 1) + end}).json(
        "career import cv.md --judge assistant", 3
    )
    sent = read_tasks(space, paused)[0]["prompt"]
    assert [one for one in ("Lindenweg", "50667", "@example", "555", "1990") if one in sent] == []
    assert "Served 120000 guests" in sent
    profile = {"kind": "profile", "doubt": "", "values": [{"field": "name", "value": "Ina Roth"}]}
    report = work_through(space, paused, lambda task: {"reasoning": "", "entries": [profile], "headings": []})
    assert {name: report["understood"][0]["fields"][name] for name in ("email", "born", "location", "address")} == {
        "email": "ina@example.org",
        "born": "1990-03-14",
        "location": "Köln",
        "address": {"address": "Lindenweg 12", "postalCode": "50667", "city": "Köln"},
    }
    assert "tom@example.org" in report["doubts"][-1]


def test_without_the_embedded_model_a_cv_is_still_read(space, monkeypatch):
    monkeypatch.setenv("AIDA_MODEL_DIR", str(space.root))
    report = space.json(f"career import '{CVS / 'dates-column.pdf'}' --yes")
    assert (roles(report), "model is missing" in str(report["doubts"])) == (INA, True)


def test_linkedins_other_tables_are_read_or_named(space):
    more = {
        "Volunteering.csv": "Company Name,Role\nFood Bank,Driver\n",
        "PhoneNumbers.csv": "Extension,Number,Type\n,0221 555,Mobile\n",
        "Courses.csv": "Name\nLatin\n",
    }
    report = space.write({f"in/{name}": text for name, text in (LINKEDIN | more).items()}).json("career import in")
    resume = json.loads(space.run("career export zoe-ozturk").stdout)
    assert (resume["volunteer"][0]["position"], resume["basics"]["phone"]) == ("Driver", "0221 555")
    assert report["doubts"] == ["These tables are not read: Courses.csv."]


@pytest.mark.parametrize("rows", ['A,"Cook,x\nB,Baker,y\n', 'A,"Cook,x\nB,"Baker",y\n', "A,Co"])
def test_a_broken_table_is_refused_with_its_line(space, rows):
    space.write({"in/Profile.csv": LINKEDIN["Profile.csv"], "in/Positions.csv": "Company Name,Title,Location\n" + rows})
    assert "Positions.csv:2" in space.refused("career import in")


def test_a_value_that_yaml_cuts_is_a_warning(space):
    profile = 'id: ina\ntype: profile\nname: Ina # me\nheadline: "Our #2 cook"\nachievements:\n  - Ranked #1 of 12\n'
    (finding,) = space.write({"kb/profiles/ina.yaml": profile}).json("career validate")["findings"]
    assert (finding["line"], finding["severity"], "#1 of 12" in finding["message"]) == (6, "warning", True)


def test_an_empty_table_is_refused(space):
    space.write({"in/Profile.csv": LINKEDIN["Profile.csv"], "in/Positions.csv": ""})
    assert "it is empty" in space.refused("career import in")


def test_an_export_without_jobs_says_so(space):
    space.write({"in/Profile.csv": LINKEDIN["Profile.csv"], "in/Positions.csv": "Company Name,Title\n"})
    assert "Positions.csv holds no row" in space.json("career import in")["doubts"][0]


def test_decomposed_accents_are_the_same_record(space):
    text = '{"basics": {"name": "Zoë Roth"}, "work": [{"name": "Café Süd", "position": "Köchin"}]}'
    space.write({"mac.json": unicodedata.normalize("NFD", text), "r.json": text}).run("career import mac.json")
    assert json.loads(space.run("career export zoe-roth").stdout)["work"][0]["name"] == "Café Süd"
    report = space.json("career import r.json")
    assert (report["changes"], report["questions"]) == ([], [])


def test_a_refusal_names_each_fault_with_its_cause():
    dates = [{"field": "start", "value": str(year)} for year in range(1720, 1732)]
    entries = [
        {"kind": "profile", "values": [{"field": "name", "value": "Leo Euler"}], "doubt": ""},
        {"kind": "experience", "values": dates, "doubt": ""},
    ]
    verdict = Entries.model_validate({"reasoning": "", "entries": entries, "headings": []})
    with pytest.raises(BadReplyError, match="`1731` is not in the years 1900 to 2099"):
        ResumeTask(["Leo Euler", "1720 to 1731"]).check(verdict)
