"""CVs, tandem sets and intros through the command line, from the demo's people."""

import json
import re
import shutil
from pathlib import Path

import docx
import pypdf
import pytest

import aida
from evals.career.documents.reading import text_of
from tests.agents.career.writer import as_claude, writer
from tests.support.models import claude_reply, use_claude
from tests.support.site import html_page
from tests.support.workspace import LOCAL

CV = "career cv zoe-oeztuerk"
TANDEM = "career tandem zoe-oeztuerk tariq-benali"
JOB = "--job jobs/head-of-data.txt"
ALL_FORMATS = "--format md --format pdf --format docx"
CV_FILE = "documents/zoe-oeztuerk-cv.md"
JOINT_FILE = "documents/zoe-oeztuerk-and-tariq-benali-joint.md"
HELPED = "Helped to move the Python services to Kubernetes with no downtime"


@pytest.fixture(autouse=True)
def demo_people(space):
    for folder in ("kb", "jobs"):
        shutil.copytree(Path(aida.__file__).parent / "demo" / "workspace" / folder, space.root / folder)


def add(space, folder, name, /, **fields):
    kind = folder.removesuffix("s")
    owner = {} if kind in ("profile", "organization") else {"people": ["zoe-oeztuerk"]}
    space.write({f"kb/{folder}/{name}.yaml": json.dumps({"id": name, "type": kind, **owner, **fields})})


def add_long_career(space):
    for number in range(8):
        deeds = [
            f"Catalogued store {number}{n} of the archive, box by box, and wrote a finding aid for it" for n in range(7)
        ]
        years = {"start": str(2000 + number), "end": str(2001 + number)}
        add(space, "experiences", f"old-{number}", title=f"Archivist {number}", achievements=deeds, **years)


def texts(space, report):
    return [text_of(space.root / file) for document in report["documents"] for file in document["files"]]


def test_a_cv_is_tailored_and_says_what_is_unmet(space):
    report = space.json(f"{CV} {JOB}")
    text = space.read(CV_FILE)
    assert "Experience with Snowflake" in report["unmet"]
    assert "Streaming pipelines with Kafka" not in report["unmet"]
    assert "Snowflake" not in text
    assert "**Data engineering:** Kafka" in text
    assert "- Cut the delay" in text
    assert text.index("Apr 2022 – present") < text.index("Feb 2019") < text.index("Oct 2014")
    stored = json.loads(space.read(report["documents"][0]["trace_file"]))
    assert (stored["version"], stored["trace"]) == (1, report["documents"][0]["trace"])


def test_a_skill_that_a_group_lists_is_not_listed_again(space):
    add(space, "skills", "zoe-airflow", title="airflow")
    add(space, "skills", "zoe-rust", title="Rust")
    space.json(CV)
    skills = space.read(CV_FILE).partition("## Skills")[2]
    assert (skills.lower().count("airflow"), skills.count("Rust")) == (1, 1)


def test_every_employer_heads_its_roles_once_one_does(space):
    space.json(CV)
    assert re.findall(r"^### (.*)", space.read(CV_FILE), re.MULTILINE)[:2] == [
        "Harbourline Freight",
        "Quillon Analytics",
    ]


def test_a_docx_table_gives_names_more_room_than_days(space):
    space.json(f"{TANDEM} --format docx")
    week = docx.Document(space.root / JOINT_FILE.replace(".md", ".docx")).tables[-1]
    assert week.columns[0].width > 2 * week.columns[1].width


def test_a_requirement_that_is_half_met_is_named(space):
    space.write({"job.txt": "Requirements\n- Kafka and Snowflake\n- Kafka or Pulsar\n"})
    (warning,) = space.json(f"{CV} --job job.txt")["warnings"]
    assert warning.endswith("shows Snowflake.")


def test_an_advert_from_a_url(space, site):
    site.pages["/job"] = html_page("Diver", "You have experience with Welding.")
    assert space.json(f"{CV} --job {site.url}/job {LOCAL}")["unmet"] == ["You have experience with Welding"]
    assert "cannot be read" in space.refused(f"{CV} --job {site.url}/gone {LOCAL}")


def test_pages_drop_the_least_relevant_lines_but_no_job(space):
    add_long_career(space)
    space.write({"job.txt": "Requirements\n- Streaming pipelines with Kafka\n"})
    report = space.json(f"{CV} --job job.txt --pages 1 --include old-0 --format pdf")
    (text,) = texts(space, report)
    assert len(pypdf.PdfReader(space.root / report["documents"][0]["files"][0]).pages) == 1
    assert all(f"Archivist {number}" in text for number in range(8))
    assert all(f"store 0{number}" in text for number in range(7))
    assert "Cut the delay" in text
    dropped = [one for one in report["omitted_lines"] if "old-" in one["entity"]]
    assert text.count("Catalogued") + len(dropped) == 56


def test_too_many_roles_for_the_pages(space):
    for number in range(40):
        add(
            space,
            "experiences",
            f"job-{number}",
            title=f"Temp {number}",
            start=str(1970 + number),
            end=str(1971 + number),
        )
    assert "Raise --pages" in space.json(f"{CV} --pages 1", 1)["warnings"][0]


def test_exclude(space):
    add(space, "projects", "kite", title="Kite", achievements=["Flew it", {"text": "Crashed it", "tags": ["oops"]}])
    report = space.json(f"{CV} --exclude oops,zoe-oeztuerk-quillon")
    assert report["omitted"] == ["kb/experiences/zoe-oeztuerk-quillon.yaml"]
    assert re.findall("Flew|Crashed|Quillon", space.read(CV_FILE)) == ["Flew"]
    assert "oops" in space.refused(f"{CV} --exclude ooops")


def test_special_characters_come_out_as_typed(space):
    typed = 'C++ C# $5 *a* <b> @me _x_ a_b #1 [x] `y` \\n "q" -- office https://example.org/a_b?x=1&y=2'
    add(space, "profiles", "hoa", name="Nguyễn Thị Hoa", achievements=[typed])
    for text in texts(space, space.json(f"career cv hoa {ALL_FORMATS}")):
        assert "Nguyễn Thị Hoa" in text
        assert typed in " ".join(text.split())


def test_control_characters_are_left_out(space):
    space.write({"kb/profiles/ada.yaml": 'id: ada\ntype: profile\nname: Ada\nheadline: "Baker\\x01"\n'})
    assert all("Baker" in text for text in texts(space, space.json(f"career cv ada {ALL_FORMATS}")))


def test_a_script_with_no_font_is_an_error_for_the_pdf_alone(space):
    name = "Ada \U00016fe1"  # Nüshu's iteration mark, which no usual font has
    space.write({"kb/profiles/ada.yaml": f"id: ada\ntype: profile\nname: {name}\n"})
    assert "No font" in space.refused("career cv ada --format pdf")
    assert all(name in text for text in texts(space, space.json("career cv ada --format md --format docx")))


def test_german(space):
    add(space, "projects", "kite", title="Kite", achievements=["Built a kite for the children"])
    report = space.json(f"{CV} --lang de")
    assert all(part in texts(space, report)[0] for part in ("## Berufserfahrung", "Okt. 2014", "heute", "- Senkte die"))
    assert "kb/projects/kite.yaml" in report["warnings"][0]
    long = space.json("career intro zoe-oeztuerk --lang de")["long"]
    assert "Dort senkte sie" in long
    assert "kite" not in long


def test_evidence_is_matched_in_the_adverts_language(space):
    space.write({"job.txt": "Requirements\n- Experience with the hiring and mentoring of engineers\n"})
    space.run(f"{TANDEM} --job job.txt --lang de")
    assert "mentoring of engineers | Gewann und förderte" in space.read(JOINT_FILE.replace(".md", "-de.md"))


def test_a_joint_profile_without_an_advert_is_one_page(space):
    joint = space.json(f"{TANDEM} --format pdf")["documents"][2]
    assert len(pypdf.PdfReader(space.root / joint["files"][0]).pages) == 1


def test_the_users_templates(space):
    space.run(f"{CV} --format docx")
    styled = docx.Document(space.root / "documents/zoe-oeztuerk-cv.docx")
    styled.styles["Normal"].font.name = "Georgia"
    typst = '#let doc = json(bytes(sys.inputs.document))\n#set document(title: "CV")\nMine: #doc.title'
    space.write({"templates/cv.md.j2": "Mine: {{ title }}", "templates/document.typ": typst})
    styled.save(space.root / "templates/cv.docx")
    markdown, pdf, word = texts(space, space.json(f"{CV} {ALL_FORMATS}"))
    assert markdown.strip() == pdf.strip() == "Mine: Zoë Öztürk"
    assert word.count("Zoë Öztürk") == 1
    assert docx.Document(space.root / "documents/zoe-oeztuerk-cv.docx").styles["Normal"].font.name == "Georgia"


@pytest.mark.parametrize(("name", "content"), [("cv.md.j2", "{{ nope }}"), ("cv.typ", "#nope"), ("cv.docx", "nope")])
def test_a_broken_template_is_named(space, name, content):
    space.write({f"templates/{name}": content})
    assert name in space.refused(f"{CV} {ALL_FORMATS}")


def test_a_second_run_changes_nothing(space):
    space.run(f"{CV} {ALL_FORMATS} --today 2027-01-04")
    assert space.json(f"{CV} {ALL_FORMATS} --today 2027-01-04")["changes"] == []


@pytest.mark.parametrize(("answer", "is_kept"), [("no", True), ("yes", False)])
def test_an_edited_document_is_not_overwritten_without_asking(space, answer, is_kept):
    space.run(CV)
    space.run(f"{CV} --exclude zoe-oeztuerk-quillon")
    space.write({CV_FILE: space.read(CV_FILE) + "My own line\n"})
    (question,) = space.json(f"{CV} --yes", 3)["questions"]
    assert "My own line" in space.read(CV_FILE)
    space.resume({question["id"]: answer})
    assert ("My own line" in space.read(CV_FILE)) == is_kept


def test_out_outside_the_root(space):
    out = space.root.parent / "sent"
    space.run(f"{CV} --out {out} --dry-run")
    assert not out.exists()
    space.run(f"{CV} --out {out}")
    space.run(f"{CV} --out {out} --exclude zoe-oeztuerk-quillon")
    (out / "zoe-oeztuerk-cv.md").write_text("Mine")
    assert "not overwritten" in space.refused(f"{CV} --out {out}")
    assert (out / "zoe-oeztuerk-cv.md").read_text() == "Mine"


def test_a_newer_trace_file_is_refused(space):
    space.write({"documents/zoe-oeztuerk-cv.trace.json": '{"version": 2}'})
    assert "newer aida" in space.refused(CV)


def test_the_joint_profile(space):
    space.write({"job.txt": "Requirements\n- Streaming pipelines with Kafka\n- Experience with Snowflake\n"})
    assert space.json(f"{TANDEM} --job job.txt")["unmet"] == ["Experience with Snowflake"]
    text = space.read(JOINT_FILE)
    assert re.search(r"\| Streaming pipelines with Kafka \| Cut the delay .* \| – \|", text)
    assert "Snowflake" not in text
    assert "| Together | 1 | 1 | 2 | 1 | 1 | 6 | 120% |" in text
    assert "is an analytics product manager at Marrow & Finch, where he " in text
    assert "Absence" not in text
    assert "schedule" in space.refused(f"{TANDEM} --shares 80,40")


def test_a_new_tandem_is_stored_and_its_days_are_a_proposal(space):
    (space.root / "kb/tandems/zoe-and-tariq.yaml").unlink()
    report = space.json(f"{TANDEM} --shares 50,30")
    assert "80%" in report["warnings"][0]
    assert "The days are a proposal." in space.read(JOINT_FILE)
    assert "tariq-benali: 30" in next((space.root / "kb/tandems").iterdir()).read_text()
    assert "two different" in space.refused("career tandem zoe-oeztuerk zoe-oeztuerk")


def test_an_intro_reads_as_prose(space):
    report = space.json("career intro zoe-oeztuerk --talk 'Lower cloud bills'")
    assert "cloud spend" in report["short"]
    assert all("“Lower cloud bills”" in report[size] for size in ("short", "medium", "long", "spoken"))
    assert 70 <= len(report["spoken"].split()) <= 140
    assert report["long"].count("Harbourline Freight") == 1
    assert not re.search(r"She also [^.]*\. She also", report["long"])


def test_a_thin_record_is_not_padded(space):
    add(space, "profiles", "sam", name="Sam Thin", headline="Baker")
    report = space.json("career intro sam")
    assert report["medium"] == "Sam Thin is a baker."
    assert "Add a summary" in report["warnings"][0]


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("the Python services", "40 Python services", "number 40"),
        ("with no downtime", "with no downtime at Maersk", "Maersk"),
        ("Python services", "Python and Rust services", "Rust"),
        ("Helped to move", "Led the move of", "claims more"),
    ],
)
def test_the_gate_stops_what_claude_invents(space, site, monkeypatch, old, new, reason):
    use_claude(monkeypatch, site, as_claude(writer(old, new, doubted="Led the move")))
    report = space.json(CV)
    assert reason in next(one["reason"] for one in report["stopped"] if one["source"] == HELPED)
    assert f"- {HELPED}\n" in space.read(CV_FILE)
    assert not any(new in text for text in texts(space, report))


def test_the_checker_sees_neither_the_advert_nor_the_writer(space, site, monkeypatch):
    use_claude(monkeypatch, site, as_claude(writer("Helped to move", "Helped migrate")))
    space.json(f"{CV} {JOB}")
    (checked,) = (one.body.decode() for one in site.requests if b"<claims>" in one.body)
    assert "Helped migrate" in checked
    assert "Snowflake" not in checked


def test_a_second_advert_leaves_the_first_cv(space):
    space.write(
        {"a.txt": "Analyst\nRequirements\n- Fluent English\n", "b.txt": "Analyst\nRequirements\n- Fluent German\n"}
    )
    first, second, again = (space.json(f"{CV} --job {name}.txt")["documents"][0]["files"] for name in "abb")
    assert (first, second) == ([CV_FILE], again)
    assert len(list((space.root / "documents").glob("*.md"))) == 2


def test_sub_points_stay_nested(space):
    add(space, "profiles", "ada", name="Ada", achievements=["Rebuilt the reports\n- Milk forecast\n- Waste report"])
    space.json(f"career cv ada {ALL_FORMATS}")
    assert "- Rebuilt the reports\n  - Milk forecast\n  - Waste report\n" in space.read("documents/ada-cv.md")
    assert docx.Document(space.root / "documents/ada-cv.docx").paragraphs[-1].style.name == "List Bullet 2"
    assert "– Waste report" in text_of(space.root / "documents/ada-cv.pdf")


def test_a_faithful_rewording_is_used_and_traced(space, site, monkeypatch):
    use_claude(monkeypatch, site, as_claude(writer("Helped to move", "Helped migrate")))
    report = space.json(CV)
    (source,) = (one for one in report["documents"][0]["trace"] if one["text"].startswith("Helped migrate"))
    assert (report["judge"], report["stopped"], source["field"]) == ("claude", [], "achievements[1]")
    assert source["text"] in space.read(CV_FILE)


def test_an_intro_in_a_judges_words(space, site, monkeypatch):
    use_claude(monkeypatch, site, as_claude(writer()))
    report = space.json("career intro zoe-oeztuerk")
    assert report["short"].startswith("Zoë Öztürk can say: I cut the delay")
    assert report["spoken"].endswith("Please welcome Zoë Öztürk.")
    assert any(one["field"] == "achievements[0]" for one in report["documents"][0]["trace"])


def test_an_intro_that_the_gate_empties_is_in_the_records_words(space, site, monkeypatch):
    use_claude(monkeypatch, site, as_claude(writer(doubted="can say")))
    report = space.json("career intro zoe-oeztuerk")
    assert report["stopped"]
    assert "can say" not in report["long"]
    assert "Harbourline Freight" in report["long"]


def test_a_judge_that_fails_leaves_the_records_words(space, site, monkeypatch):
    use_claude(monkeypatch, site, claude_reply("not JSON"))
    assert "The judge failed" in space.json(CV, 1)["warnings"][0]
    assert HELPED in space.read(CV_FILE)


@pytest.mark.parametrize("command", [f"{CV} {JOB}", f"{TANDEM} {JOB}", "career intro zoe-oeztuerk"])
def test_what_is_private_reaches_no_document_and_no_judge(space, site, monkeypatch, command):
    add(space, "organizations", "client", name="Hush Ltd", private=True)
    add(space, "projects", "one", title="Hush project", achievements=["Built the hush engine"], private=True)
    deeds = ["Wrote 3 reports", {"text": "Saved the hush account", "private": True}]
    role = {"title": "Adviser", "organization": "client", "start": "2023", "end": "2024", "summary": "I kept it hush."}
    add(space, "experiences", "two", **role, achievements=deeds, private=["summary", "end"])
    use_claude(monkeypatch, site, as_claude(writer()))
    report = space.json(f"{command} {ALL_FORMATS}")
    sent = b"".join(request.body for request in site.requests).decode()
    assert "3 reports" in sent
    for text in (sent, json.dumps(report), *texts(space, report)):
        assert not re.search("(?i)hush|555 0142|2023 – present|is an adviser", text)
