"""What an applicant would mend by hand before sending: order, labels, links, wording, and the folder's name."""

import json

import pytest

from aida.judges.prose import ProseTask, Sentence
from aida.judges.task import BadReplyError
from tests.agents.career.people import TODAY, advert, lay_out
from tests.agents.career.writer import as_claude, writer
from tests.support.models import use_claude

ROLE = "kb/experiences/mara-0.yaml"


@pytest.fixture(autouse=True)
def people(space):
    lay_out(space)


def add(space, folder, name, **fields):
    entity = {"id": name, "type": folder.removesuffix("s"), "people": ["mara"], **fields}
    space.write({f"kb/{folder}/{name}.yaml": json.dumps(entity)})


def give(space, *deeds):
    space.write({ROLE: json.dumps(json.loads(space.read(ROLE)) | {"achievements": deeds})})


def test_must_haves_lead_then_the_main_result_and_helping_comes_after_doing(space, site, monkeypatch):
    deeds = {
        "main": "Grew the payroll product to 173 clients",
        "other": "Chaired the weekly planning",
        "wish": "Advised clients on Salesforce",
        "helped": "Helped the SRE set up Grafana dashboards",
        "brief": "Designed the Postgres schema",
        "must": "Ran the Kafka streams",
    }
    give(space, *deeds.values())
    asked = {"Dashboards": "helped", "Streams": "must", "20 years of databases": "brief", "A CRM": "wish"}
    *musts, wish = (f"- {one}" for one in asked)
    space.write({"job.txt": "\n".join(["Head of Data", "Must have:", *musts, "Nice to have:", wish])})

    def evidence(requirement, record):
        (line,) = (one for one in record if one["text"] == deeds[asked[requirement["text"]]])
        years = {"years_asked": 20, "roles_counted": [line["of"]]} if "20" in requirement["text"] else {}
        return {"status": "met", "evidence": [line["id"]], **years}

    use_claude(monkeypatch, site, as_claude(writer(evidence=evidence)))
    space.run(f"career cv mara --job job.txt {TODAY}")
    order = sorted(deeds, key=lambda name: space.read("documents/mara-cv.md").index(deeds[name]))
    assert (set(order[:2]), order[-1]) == ({"must", "brief"}, "other")


def test_events_are_in_date_order_with_their_links_and_loose_skills_have_a_label(space):
    add(space, "awards", "old", title="Kafka Prize", date="2018", url="https://example.org/prize")
    add(space, "awards", "new", title="Choir Medal", date="2022")
    add(space, "publications", "paper", title="On Joy", doi="10.1/joy", url="https://doi.org/10.1/joy")
    add(space, "skills", "scrum", title="scrum")
    space.run(f"career cv mara {advert(space, 'Kafka')}")
    text = space.read("documents/mara-cv.md")
    assert "- Choir Medal (2022)\n- Kafka Prize (2018) · https://example.org/prize\n" in text
    assert "- On Joy · https://doi.org/10.1/joy\n" in text
    assert "- **Other:** scrum\n" in text
    assert space.json(f"career verify mara documents/mara-cv.md {TODAY}")["findings"] == []


def test_the_folder_is_named_as_the_letter_names_the_job_and_is_found_again(space, site, monkeypatch):
    def reader(prompt):
        reply = writer(prose=lambda deeds: [(deeds[0]["id"], "I lead a team of 11 engineers.")])(prompt)
        return reply | {"organization": "Voltaro", "position": "Data Lead"} if "addressed_as" in reply else reply

    space.write({"job.txt": "About us\nVoltaro seeks a Data Lead.\nRequirements\n- Fluent English\n"})
    use_claude(monkeypatch, site, as_claude(reader))
    command = "career apply mara --job job.txt"
    assert space.json(f"{command} --motivation Why")["folder"] == "applications/voltaro-data-lead"
    assert space.json(f"{command} --judge embedded")["folder"] == "applications/voltaro-data-lead"
    assert space.json(f"{command} --to Acme --position Smith")["folder"] == "applications/acme-smith"
    assert space.read("applications/acme-smith/mara-motivation.txt") == "Why\n"


def test_the_first_two_headings_name_the_position_and_the_employer(space):
    head = "# [Data Lead](https://example.org/7)\n### Voltaro\n\nWe are **Voltaro**, and we make power.\n"
    space.write({"job.md": f"{head}\n### Requirements\n- Fluent English\n"})
    space.run("career apply mara --job job.md --motivation Why")
    letter = space.read("applications/voltaro-data-lead/mara-letter.md")
    assert "\nVoltaro\n" in letter
    assert "applying for the position of Data Lead." in letter


def test_an_intro_names_a_skill_once_and_tells_a_deed_without_its_connective(space):
    add(space, "skills", "again", title="kafka")
    give(space, "Additionally, cut costs by 9%")
    long = space.json("career intro mara")["long"]
    assert (long.casefold().count("kafka"), "Mara cut costs by 9%" in long) == (1, True)


def test_a_judges_short_intro_is_not_blamed_on_the_record(space, site, monkeypatch):
    give(space, *(f"Opened depot {n} on time and within its budget, with a crew hired in the town" for n in range(5)))
    add(space, "projects", "atlas", title="Atlas", achievements=["Mapped every road that the lorries of the firm use"])
    use_claude(monkeypatch, site, as_claude(writer()))
    (warning,) = (one for one in space.json("career intro mara")["warnings"] if "words" in one)
    assert warning.startswith("The judge's long text has only")


def test_advice_asks_only_for_what_the_record_lacks(space):
    add(space, "publications", "paper", title="On Joy")
    (space.root / "kb/talks/mara-4.yaml").unlink()
    (warning,) = (one for one in space.json("career intro mara")["warnings"] if "words" in one)
    assert ("a summary" in warning, "publications" in warning) == (True, False)


def test_a_refusal_tells_the_cited_lines_from_the_record():
    record = [
        {"id": 0, "kind": "achievements", "text": "Designed the schema"},
        {"id": 1, "kind": "keywords", "text": "PostgreSQL"},
    ]
    task = ProseTask("letter", "en", "Mara", "", record, [], [])
    prose = {
        "plan": "",
        "paragraphs": [{"sentences": [Sentence(sources=[0], answers=[], text="I designed the PostgreSQL schema.")]}],
    }
    with pytest.raises(BadReplyError, match="is not in the lines that it rests on; if statement 1 bears it out"):
        task.check(task.schema.model_validate(prose))
