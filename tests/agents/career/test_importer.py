import io
import json
import zipfile
from pathlib import Path

import pypdf
import pytest

FIXTURES = Path(__file__).parents[2] / "sources/resumes/fixtures"
RESUME = (FIXTURES / "resume.json").read_text(encoding="utf-8")
LINKEDIN = {path.name: path.read_text(encoding="utf-8") for path in (FIXTURES / "linkedin").iterdir()}
ROLE = "kb/experiences/zoe-ozturk-northwind-gmbh-senior-data-analyst.yaml"


def exported(space, flags=""):
    return json.loads(space.run(f"career export zoe-ozturk {flags}").stdout)


def zipped(files):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(f"Export/{name}", text)
    return stream.getvalue()


def scan():
    writer = pypdf.PdfWriter()
    writer.add_blank_page(595, 842)
    writer.write(stream := io.BytesIO())
    return stream.getvalue()


@pytest.fixture
def imported(space):
    space.write({"r.json": RESUME}).run("career import r.json")
    return space


def test_json_resume_comes_back_exactly(imported):
    assert exported(imported) == json.loads(RESUME)
    assert imported.json("career validate")["findings"] == []


@pytest.mark.parametrize("name", ["resume.json", "rendercv.yaml", "linkedin"])
def test_neither_a_second_import_nor_that_of_the_export_changes_anything(space, name):
    space.run(f"career import '{FIXTURES / name}'")
    before = space.write({"out.json": json.dumps(exported(space))}).snapshot()
    for again in (f"'{FIXTURES / name}'", "out.json"):
        assert space.json(f"career import {again}")["changes"] == []
    assert space.snapshot() == before


def test_rendercv(space):
    space.run(f"career import '{FIXTURES / 'rendercv.yaml'}'")
    resume = exported(space)
    assert resume["work"][0]["highlights"] == ["Cut the monthly close from 9 days to 4"]
    assert resume["awards"] == [
        {"title": "Freight Guild Fellowship (2020 – 2023)"},
        {"title": "Analyst of the year", "awarder": "Northwind", "date": "2022"},
    ]


def test_linkedin(space):
    space.write({"in.zip": zipped(LINKEDIN)}).run("career import in.zip")
    resume = exported(space)
    assert [one["url"] for one in resume["basics"]["profiles"]] == [
        "https://zoe.example.org",
        "https://blog.example.org/zoe",
    ]
    assert resume["work"][0] == {
        "name": "Northwind GmbH",
        "position": "Senior Data Analyst",
        "summary": "Ran reporting for the fleet.",
        "highlights": ["Cut the monthly close from 9 days to 4", "Trained 30 planners in SQL"],
        "location": "Köln",
        "startDate": "2020-03",
    }
    assert (resume["work"][1]["startDate"], resume["work"][1]["endDate"]) == ("2016-09", "2020-02")
    assert resume["publications"][0]["releaseDate"] == "2019-11-21"
    assert resume["certificates"][0]["x-aida"] == {"expires": "2024-01", "number": "007"}
    assert {"kb/skills/zoe-ozturk-c-plus-plus.yaml", "kb/skills/zoe-ozturk-c-sharp.yaml"} < space.snapshot().keys()


@pytest.mark.parametrize(
    "save",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: f'Notes:\n"Some fields may be empty, by your settings."\n\n{text}',
        lambda text: text.replace(",", ";").replace("Fabrikam; Inc", "Fabrikam, Inc"),
        lambda text: text.replace("Mar 2020", "Mar-20").replace("2016-09", "09/2016"),
        lambda text: text.encode("utf-16"),
        lambda text: f"```csv\n{text}```\n",
    ],
)
def test_a_table_saved_another_way_is_the_same_record(space, save):
    space.run(f"career import '{FIXTURES / 'linkedin'}'")
    space.write({f"in/{name}": save(text) if name == "Positions.csv" else text for name, text in LINKEDIN.items()})
    report = space.json("career import in")
    assert (report["changes"], report["questions"]) == ([], [])


def test_a_differing_value_is_a_question_and_keeping_is_final(imported):
    before = imported.write({"r.json": RESUME.replace("0221 555", "0221 777")}).snapshot()
    (question,) = imported.json("career import r.json --yes", 3)["questions"]
    assert (question["field"], question["stored"], question["new"]) == ("phone", "0221 555 0142", "0221 777 0142")
    imported.resume({question["id"]: "keep"})
    assert imported.json("career import r.json")["questions"] == []
    assert imported.snapshot() == before


def test_replacing_keeps_comments(imported):
    commented = imported.read(ROLE).replace("2020-03-16", "2020-03-16  # by the contract")
    later = RESUME.replace("2020-03-16", "2020-04").replace("2023-08-31", "2024-06").replace('"native"', '"C2"')
    imported.write({ROLE: commented, "r.json": later})
    questions = imported.json("career import r.json", 3)["questions"]
    assert [one["field"] for one in questions] == ["end", "languages.0.fluency", "start"]
    imported.resume({one["id"]: "replace" for one in questions})
    assert "start: 2020-04  # by the contract\nend: 2024-06\n" in imported.read(ROLE)
    assert exported(imported)["languages"] == [{"language": "German", "fluency": "C2"}]


def test_a_whole_period_may_move(space):
    def resume(start, end):
        return json.dumps(
            {"basics": {"name": "Zoë Öztürk"}, "projects": [{"name": "Map", "startDate": start, "endDate": end}]}
        )

    space.write({"old.json": resume("2010", "2011"), "new.json": resume("2020", "2021")}).run("career import old.json")
    space.resume({one["id"]: "replace" for one in space.json("career import new.json", 3)["questions"]})
    assert exported(space) == json.loads(space.read("new.json"))


def test_an_employer_in_other_capitals_is_the_same(imported):
    imported.write({"r.json": RESUME.replace("Northwind", "NORTHWIND")})
    assert imported.json("career import r.json")["changes"] == []


def test_a_document_is_confirmed_first(space):
    before = space.write({"cv.md": "# Zoë Öztürk\n## Experience\nAnalyst at Northwind, 2019 to 2022\n"}).snapshot()
    (question,) = space.json("career import cv.md", 3)["questions"]
    assert space.snapshot() == before
    space.resume({question["id"]: "yes"})
    assert exported(space)["work"] == [
        {"name": "Northwind", "position": "Analyst", "startDate": "2019", "endDate": "2022"}
    ]


def test_what_is_private_is_exported_only_on_request(imported):
    profile = "kb/profiles/zoe-ozturk.yaml"
    imported.write({profile: imported.read(profile) + "private: [phone]\n"})
    assert ["phone" in exported(imported, flags)["basics"] for flags in ("", "--private")] == [False, True]


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("cv.yaml", "cv:\n  name: [Zoë\n", ["cv.yaml:2", "not valid YAML", "close brackets"]),
        ("r.json", RESUME[:-9], ["r.json:", "not valid JSON", "Mend"]),
        ("r.json", RESUME.replace("2023-08-31", "2023-02-31"), ["r.json:16", "`end`", "2023-02-31", "Write it as"]),
        ("r.json", RESUME.replace("2023-08-31", "2019"), ["r.json:16", "before it starts", "Correct"]),
        ("r.json", RESUME.replace('"name": "Zoë Öztürk",', ""), ["r.json:2", "`name` is missing", "Add"]),
        ("r.json", RESUME.replace('"Northwind GmbH"', '{"a": 1}'), ["r.json:13", "`organization`", "Write"]),
        ("in.zip", zipped({"holiday.csv": "a,b"}), ["in.zip", "no Profile.csv", "Ask LinkedIn"]),
        ("in.zip", b"PK nothing", ["in.zip", "cannot be read", "Download it again"]),
        (
            "in.zip",
            zipped(LINKEDIN | {"Honors.csv": 'Title,Issued On\nPrize,"Feb 30, 2020"\n'}),
            ["Honors.csv:2", "`date`", "Feb 30, 2020", "Write it as"],
        ),
        ("cv.pdf", scan(), ["cv.pdf", "scan", "OCR"]),
        ("cv.docx", zipped({"a": "b"}), ["cv.docx", "not a Word document", "Save it"]),
        ("cv.md", "Milk\nEggs\n", ["cv.md", "does not read as a CV", "headings"]),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 9 else "",
)
def test_bad_input_is_named_and_nothing_is_imported(space, name, content, words):
    message = space.write({name: content}).refused(f"career import {name} --yes")
    assert [word for word in words if word not in message] == [], message


def test_a_dangling_reference_is_a_finding_and_stops_an_import(imported):
    imported.write({ROLE: imported.read(ROLE).replace("organization: northwind-gmbh", "organization: northwind-gmhb")})
    (finding,) = imported.json("career validate", 1)["findings"]
    assert (finding["rule"], finding["file"], finding["field"]) == ("broken-reference", ROLE, "organization")
    assert imported.read(ROLE).splitlines()[finding["line"] - 1] == "organization: northwind-gmhb"
    assert "Did you mean" in imported.refused("career import r.json")
