"""The same career in several common layouts, each as Markdown, DOCX and PDF."""

import io
import json
import re

import docx
import pytest
import typst

from aida.primitives.core.errors import FileError
from aida.sources.resumes.documents import markdown_lines, read_lines
from aida.sources.resumes.layout import read_layout
from aida.sources.resumes.sections import read_event

CLOSE = "Cut the monthly close from 9 days to 4"
LONG = (
    "Rebuilt the nightly load of the depots' timetables, which had failed once a week for years, together with two "
    "Fabrikam planners, so that it now ends before 6 in the morning"
)
LAYOUTS = {
    "title first": f"""# Zoë Öztürk
Data analyst
Köln, Germany | zoe@example.org | +49 221 555 0142
## Experience
### Senior Data Analyst\tMar 2020 – present
Northwind GmbH\tKöln
- {CLOSE}
- {LONG}
### Data Analyst\tSep 2016 – Feb 2020
Fabrikam\tLeeds
Built the sales reports for the north.
## Education
### MSc in Physics\t2014 – 2016
University of Bonn
## Skills
SQL, C++, .NET
""",
    "employer first, no headings": f"""ZOË ÖZTÜRK
Email: zoe@example.org · Phone: +49 221 555 0142
**WORK EXPERIENCE**
**Northwind GmbH**, Köln
Senior Data Analyst | 03/2020 - Present
- {CLOSE}
- {LONG}
**Fabrikam**, Leeds
Data Analyst | 09/2016 - 02/2020
Built the sales reports for the north.
**EDUCATION**
University of Bonn
M.Sc. Physics, 2014-2016
**TECHNICAL SKILLS**
- SQL
- C++
- .NET
""",
    "German, dates on the left": f"""# Lebenslauf
## Persönliche Daten
Name: Zoë Öztürk
E-Mail: zoe@example.org
Telefon: +49 221 555 0142
Geboren: 03.05.1990
## Berufserfahrung
seit 03/2020\tSenior Data Analyst, Northwind GmbH, Köln
- {CLOSE}
- {LONG}
09/2016 – 02/2020\tData Analyst bei Fabrikam, Leeds
Built the sales reports for the north.
## Ausbildung
2014 – 2016\tMSc Physics, University of Bonn
## Kenntnisse
SQL; C++; .NET
""",
    "one line each": f"""# Zoë Öztürk — Data analyst
zoe@example.org • +49 221 555 0142
## Employment history
**Senior Data Analyst at Northwind GmbH, Köln (March 2020 to now)**
- {CLOSE}
- {LONG}
**Data Analyst at Fabrikam, Leeds (September 2016 to February 2020)**
Built the sales reports for the north.
## Education
- MSc in Physics at the University of Bonn (2014–2016)
## Skills
SQL · C++ · .NET
""",
}


def as_docx(text):
    document = docx.Document()
    for line in text.replace("**", "").splitlines():
        if heading := re.match(r"(#+) (.*)", line):
            document.add_heading(heading[2], len(heading[1]) - 1)
        elif line[0].isdigit() and "\t" in line:
            for cell, words in zip(document.add_table(1, 2).rows[0].cells, line.split("\t"), strict=True):
                cell.text = words
        else:
            document.add_paragraph(line.removeprefix("- "), "List Bullet" if line.startswith("- ") else None)
    document.save(stream := io.BytesIO())
    return stream.getvalue()


def as_pdf(text):
    source = ["#set text(hyphenate: false)"]
    for line in text.replace("**", "").splitlines():
        cells = (f"#{json.dumps(cell, ensure_ascii=False)}" for cell in re.sub(r"^(#+|-) ", "", line).split("\t"))
        source.append(("- " if line.startswith("- ") else "") + " #h(1fr) ".join(cells))
    return typst.compile("\n\n".join(source).encode(), ignore_system_fonts=True)


def entries(resume, kind):
    return [one.fields for one in resume.entries if one.kind == kind]


def read(text):
    return read_layout(markdown_lines(text), "cv.md")


@pytest.mark.parametrize(("ending", "write"), [("md", str.encode), ("docx", as_docx), ("pdf", as_pdf)])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_same_career(layout, ending, write):
    resume = read_layout(read_lines(write(LAYOUTS[layout]), f"cv.{ending}"), f"cv.{ending}")
    contact = [resume.profile.fields[name] for name in ("name", "email", "phone")]
    assert contact == ["Zoë Öztürk", "zoe@example.org", "+49 221 555 0142"]
    assert entries(resume, "experience") == [
        {"title": "Senior Data Analyst", "organization": "Northwind GmbH", "location": "Köln", "start": "2020-03"}
        | {"achievements": [CLOSE, LONG]},
        {"title": "Data Analyst", "organization": "Fabrikam", "location": "Leeds", "start": "2016-09"}
        | {"end": "2020-02", "summary": "Built the sales reports for the north."},
    ]
    (degree,) = entries(resume, "education")
    assert degree.pop("title") in ("MSc", "M.Sc.")
    assert degree == {"subject": "Physics", "organization": "University of Bonn", "start": "2014", "end": "2016"}
    assert [one["title"] for one in entries(resume, "skill")] == ["SQL", "C++", ".NET"]


@pytest.mark.parametrize(
    "section",
    [
        "### Northwind\n#### Director, Data\n2020 – 2023\n- Led\n#### Analyst\n2016 – 2020\n- Did\n### Baker, Crumbs Ltd, 2015",
        "Northwind\nDirector, Data\t2020 – 2023\n- Led\nAnalyst\t2016 – 2020\n- Did\nCrumbs Ltd\nBaker\t2015",
        "Northwind\t2016 – 2023\nDirector, Data\t2020 – 2023\n- Led\nAnalyst\t2016 – 2020\n- Did\nCrumbs Ltd — Baker\t2015",
    ],
)
def test_an_employer_may_be_named_once_above_several_roles(section):
    roles = entries(read(f"# Zoë\n## Experience\n{section}"), "experience")
    assert [(one["organization"], one["title"], one["start"]) for one in roles] == [
        ("Northwind", "Director, Data", "2020"),
        ("Northwind", "Analyst", "2016"),
        ("Crumbs Ltd", "Baker", "2015"),
    ]


def test_degrees_without_a_body_are_told_apart():
    text = "Zoë\n\nEducation\n---------\nUniversity of Texas at Austin\nPhD, Physics, 2020\nTU Wien\nBSc, Maths, 2014 (GPA 3.8)"
    assert entries(read(text), "education") == [
        {"title": "PhD", "subject": "Physics", "organization": "University of Texas at Austin", "end": "2020"},
        {"title": "BSc", "subject": "Maths", "organization": "TU Wien", "end": "2014", "grade": "3.8"},
    ]


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        ("Fellowship (2020 – 2023)", ("Fellowship (2020 – 2023)", "", None)),
        ("Dean's List · University of Bonn (Dec 2024)", ("Dean's List", "University of Bonn", "2024-12")),
        ("2021 | Best paper — Freight Days", ("Best paper", "Freight Days", "2021")),
        ("Top 30, Nov 21, 2019", ("Top 30", "", "2019-11-21")),
        ("Freight Days 2022", ("Freight Days 2022", "", None)),
    ],
)
def test_an_event_is_one_line(line, fields):
    assert tuple(read_event(line).values()) == fields


def test_an_unknown_section_is_kept():
    resume = read("# Zoë\n## Skills\nSQL\n## Boats\n- A dinghy")
    assert resume.profile.fields["sections"] == {"Boats": ["A dinghy"]}


def test_a_designers_markdown():
    resume = read(
        "# Sam\n*Designer* — Austin, TX\n## Summary of Qualifications\nTen years.\n## Experience\n"
        "### Contoso Ltd. — Lead\n*Jan. 2021 – Current | Remote*\n\nOwned the design system\n### Freelance\nSummer 2016\n"
        "## Education\n| Years | Degree | School |\n|---|---|---|\n| 2016 | BA Design | Harbour College |\n"
    )
    assert [resume.profile.fields[name] for name in ("headline", "location", "summary")] == [
        "Designer",
        "Austin, TX",
        "Ten years.",
    ]
    assert [one.fields for one in resume.entries] == [
        {"title": "Lead", "organization": "Contoso Ltd.", "location": "Remote", "start": "2021-01"}
        | {"summary": "Owned the design system"},
        {"title": "Freelance", "start": "2016", "end": "2016"},
        {"title": "BA", "subject": "Design", "organization": "Harbour College", "end": "2016"},
    ]


def test_an_unmarked_heading_ends_a_list_of_publications():
    resume = read("Sam\nPublications\n- Empty miles · A. Li, S. Roy · Freight Review (2020)\nMy Boats\n- A dinghy")
    assert entries(resume, "publication") == [
        {"title": "Empty miles", "authors": ["A. Li", "S. Roy"], "venue": "Freight Review", "date": "2020"}
    ]
    assert resume.profile.fields["sections"] == {"My Boats": ["A dinghy"]}


def test_an_impossible_date_is_named():
    with pytest.raises(FileError, match=r"cv.md.*Experience.*`31.02.2020` is not a day.*Correct it"):
        read("# Zoë\n## Experience\nAnalyst at Northwind, 31.02.2020 – 2022")


@pytest.mark.parametrize("ending", ["md", "docx", "pdf"])
def test_aidas_own_cv_reads_back(space, ending):
    bullets = {"highlights": [CLOSE, LONG]}
    work = [
        {"name": "Northwind", "position": "Head of Data", "startDate": "2022-03", "location": "Köln", **bullets},
        {"name": "Northwind", "position": "Analyst", "startDate": "2020-03", "endDate": "2022-02", "location": "Bonn"},
        {"name": "Crumbs", "position": "Baker", "startDate": "2018-01", "endDate": "2019-01", "location": "Leeds, UK"},
    ]
    projects = [
        {"name": "Routes", "startDate": "2024-01", "endDate": "2024-03", "keywords": ["Rust", "SQL"], **bullets},
        {"name": "depot-map", "startDate": "2023-01", "endDate": "2023-03", "url": "https://example.org/map"},
    ]
    school = {"institution": "University of Bonn", "studyType": "Bachelor of Science", "area": "Physics"}
    education = [school | {"startDate": "2014-10", "endDate": "2017-07", "score": "3.8/4.0", "courses": ["A", "B"]}]
    given = {"basics": {"name": "Zoë Öztürk"}, "work": work, "projects": projects, "education": education}
    space.write({"r.json": json.dumps(given)}).run("career import r.json")
    (document,) = space.json(f"career cv zoe-ozturk --format {ending}")["documents"]
    (space.root / "again").mkdir()
    space.run(f"career import {document['files'][0]} --root again --yes")
    assert json.loads(space.run("career export zoe-ozturk --root again").stdout) == given
