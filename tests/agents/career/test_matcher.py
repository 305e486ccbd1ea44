"""Requirements and their evidence, through `career match`."""

import pytest

from tests.agents.career.people import MIGRATED, advert, lay_out
from tests.agents.career.writer import as_claude, writer
from tests.support.assistant import work_through
from tests.support.models import use_claude


@pytest.fixture(autouse=True)
def people(space):
    lay_out(space)


def rows(space, person, *requirements, flags=""):
    return space.json(f"career match {person} {advert(space, *requirements)} {flags}")["requirements"]


@pytest.mark.parametrize(
    ("person", "expected"),
    [
        (
            "mara",
            {
                "Production experience with Kubernetes": "unmet",
                "Kubernetes or Nomad": "unmet",
                "Public speaking": "met",
                "Kafka and Flink": "partial",
                "Go or Python": "met",
                "Flink and/or Kafka": "met",
                "You communicate fluently in English": "met",
                "Familiarity with Git, pull request workflows, and command-line interfaces": "unmet",
                "Aircraft design as well as a language (e.g. Python, Rust)": "partial",
                "SQL and Python as well as a scheduler such as Nomad": "partial",
                "Several years of professional experience (about 20 years)": "unmet",
                "Strong SQL, ideally on BigQuery": "met",
                "Python – you write it every day": "met",
                "Fluent English (our office language); French is a plus": "met",
                "Mentoring engineers and designing aircraft": "partial",
                "Fluent English and French": "partial",
                "5+ years of experience managing engineering teams": "met",
                "Twenty years of professional experience": "unmet",
                "Twelve years of professional experience": "partial",
                "PhD in computer science": "unmet",
            },
        ),
        (
            "priya",
            {
                "Current Ohio RN license": "met",
                "BSN required": "met",
                "High School Diploma or GED is required": "met",
                "High school diploma and a forklift licence": "unmet",
                "Master's degree in Nursing (MSN)": "unmet",
                "BLS and ACLS certification": "partial",
            },
        ),
    ],
)
def test_the_embedded_judge(space, person, expected):
    found = rows(space, person, *expected)
    assert {one["text"]: one["status"] for one in found} == expected
    assert all(bool(one["evidence"]) == (one["status"] != "unmet") for one in found)


def test_a_pin_and_a_rejection_hold_for_good(space):
    def shown(flags=""):
        (row,) = rows(space, "mara", "Fluent English", flags=flags)
        return row["status"], [one["field"] for one in row["evidence"]]

    assert shown("--reject '1=english'") == shown() == ("unmet", [])
    assert shown("--pin '1=420 nightly'") == ("met", ["achievements[1]"])
    assert shown("--reject '1=420 nightly'") == ("unmet", [])
    assert shown("--pin '1=420 nightly'") == ("met", ["achievements[1]"])
    space.run("career tandem mara priya --job job.txt")
    assert f"| Fluent English | {MIGRATED} (Kranich Logistics) | – |" in space.read("documents/mara-and-priya-joint.md")


@pytest.mark.parametrize(
    ("typed", "cause"), [("2=english", "from 1 to 1"), ("1=engineers", "2 public lines"), ("x", "names no")]
)
def test_a_pin_must_name_one_line(space, typed, cause):
    assert cause in space.refused(f"career match mara {advert(space, 'Fluent English')} --pin {typed}")


def test_a_review_asks_once(space):
    command = f"career match mara {advert(space, 'Fluent English')} --review"
    (question,) = space.json(command, 3)["questions"]
    space.resume({question["id"]: "reject"})
    assert space.json(command)["unmet"] == ["Fluent English"]


@pytest.mark.parametrize(("years", "status"), [(9, "met"), (12, "partial"), (20, "unmet")])
def test_code_counts_a_language_models_years(space, site, monkeypatch, years, status):
    def evidence(requirement, record):
        roles = [one["id"] for one in record if one["kind"] == "experience"]
        return {"status": "met", "evidence": roles[:1], "years_asked": years, "roles_counted": roles}

    use_claude(monkeypatch, site, as_claude(writer(evidence=evidence)))
    (row,) = rows(space, "mara", f"{years} years in engineering")
    assert (row["status"], row["years"]) == (status, 9.6)


@pytest.mark.parametrize("cited", [[], [99]])
def test_met_without_a_statement_is_no_verdict(space, site, monkeypatch, cited):
    use_claude(monkeypatch, site, as_claude(writer(evidence=lambda *_: {"status": "met", "evidence": cited})))
    report = space.json(f"career match mara {advert(space, 'Welding')}", 1)
    assert report["unmet"] == ["Welding"]
    assert "The judge failed" in report["warnings"][0]


def test_german_offline(space):
    led, role = (
        "Lead a team of 11 engineers in two squads; hired 7 of them and promoted 3 to senior",
        "kb/experiences/mara-0.yaml",
    )
    space.write({role: space.read(role).replace("Lead a team of 11 engineers", led)})
    space.write(
        {
            "de.txt": "Leitung Daten (m/w/d)\nIhr Profil\n• Abgeschlossenes Studium der Informatik oder Mathematik\n"
            "• Mehrjährige Führungserfahrung\nBitte senden Sie Ihre Bewerbung an Frau Petra Sommer.\n"
        }
    )
    space.run("career tandem mara jonas --job de.txt --lang de")
    text = space.read("documents/mara-and-jonas-joint-de.md")
    assert "Mathematik | M.Sc., Computer Science · Lund University · 2012 | Diplom, Mathematik" in text
    assert f"Führungserfahrung | {led} (Kranich Logistics) | Fachliche und" in text
    assert "Sehr geehrte Frau Sommer," in text


def test_a_review_of_the_record_waits_for_an_assistant(space):
    paused = space.json(f"career review mara {advert(space, 'Welding')} --judge assistant", 3)
    report = work_through(space, paused, lambda task: writer()(task["prompt"]))
    assert any("Welding" in gap["why"] for gap in report["gaps"])


@pytest.mark.parametrize(("asked", "read"), [("lassen kunnen", ["lassen kunnen"]), ("forging", None)])
def test_a_language_model_reads_an_advert_that_has_no_list(space, site, monkeypatch, asked, read):
    space.write({"job.txt": "Smid\nWij zoeken mensen die lassen kunnen."})
    use_claude(monkeypatch, site, as_claude(writer(asked=[asked])))
    if read:
        assert [one["text"] for one in space.json("career match mara --job job.txt")["requirements"]] == read
    else:
        assert "no requirement" in space.refused("career match mara --job job.txt")


def test_only_roles_that_show_the_subject_count_and_a_far_line_is_no_evidence(space):
    present, earlier = "kb/experiences/mara-0.yaml", "kb/experiences/mara-1.yaml"
    streams = "Built and ran the Kafka event streams between our services"
    pivots = "Navigated two major product pivots, keeping the system stable and the team aligned"
    reports = "Led a team of engineers to deliver a financial reporting platform, cutting report time by 60%"
    space.write(
        {present: space.read(present).replace(MIGRATED, streams).replace("Lead a team of 11 engineers", pivots)}
    )
    space.write({earlier: space.read(earlier).replace("Mentored 6 engineers", reports)})
    years, trait = rows(
        space,
        "mara",
        "2 years of constructing and managing real-time data streams",
        "Exhibit flexibility in availability",
    )
    assert (years["status"], years["years"], [one["text"] for one in years["evidence"]]) == ("met", 5.8, [streams])
    assert trait["status"] == "unmet"


@pytest.mark.parametrize(
    ("requirement", "status"),
    [
        ("12 years of designing and running systems or equivalent educational background", "met"),
        ("Twelve years in Java or Kotlin, or a relevant degree", "met"),
        ("A master's degree or at least 12 years in engineering", "met"),
        ("12 Jahre Berufserfahrung oder ein abgeschlossenes Studium", "met"),
        ("12 years in Java or Kotlin and a degree", "partial"),
        ("12 years in engineering and a BSc or MSc", "partial"),
        ("A degree or equivalent, and 12 years in engineering", "partial"),
        ("A BSc or MSc with 12 years in engineering", "partial"),
        ("A BSc or MSc, 12 years in engineering", "partial"),
        ("15 years in engineering, or a degree and 12 years", "partial"),
    ],
)
def test_a_degree_stands_in_for_years_only_where_the_advert_says_so(space, site, monkeypatch, requirement, status):
    def evidence(_, record):
        roles, degrees = ([one["id"] for one in record if one["kind"] == kind] for kind in ("experience", "education"))
        return {"status": "met", "evidence": [roles[0], *degrees], "years_asked": 12, "roles_counted": roles}

    use_claude(monkeypatch, site, as_claude(writer(evidence=evidence)))
    (row,) = rows(space, "mara", requirement)
    assert (row["status"], "M.Sc." in row["evidence"][0]["text"]) == (status, status == "met")
