"""Applications, their letters and their looks."""

import json

import docx
import pypdf
import pytest
from PIL import Image

from aida.primitives.career.render.looks import THEMES
from evals.career.documents.reading import text_of, words, words_in_order
from tests.agents.career.people import TODAY, advert, lay_out
from tests.agents.career.writer import as_claude, writer
from tests.support.assistant import hand_in, read_tasks, work_through
from tests.support.models import use_claude

FOLDER = "applications/head-of-data"
WHY = "I grew up beside your #1 harbour & want to *work* there."
GERMAN = """Leitung Data (m/w/d)
Hansewerk GmbH, Hamburg | Kennziffer 2026-117
Ihr Profil
• Fluent German
Bitte senden Sie Ihre Bewerbung an Frau Petra Sommer, Hansewerk GmbH, Hafenstraße 4, 20457 Hamburg.
"""


@pytest.fixture(autouse=True)
def people(space):
    lay_out(space)


def test_the_motivation_is_asked_for_once_and_never_invented(space):
    command = f"career apply mara {advert(space, 'Fluent English')}"
    (question,) = space.json(f"{command} --yes", 3)["questions"]
    assert not (space.root / "applications").exists()
    report = space.resume({question["id"]: WHY})
    assert ([one["kind"] for one in report["documents"]], report["folder"]) == (["cv", "letter"], FOLDER)
    letter = text_of(space.root / FOLDER / "mara-letter.md")
    assert all(part in letter for part in (WHY, "25 December 2026", "Since 2021, I have been an Engineering Manager"))
    (source,) = (one for one in report["documents"][1]["trace"] if "420" in one["text"])
    assert (source["entity"], source["field"]) == ("kb/experiences/mara-0.yaml", "achievements[1]")
    assert "- Fluent English" in space.read(f"{FOLDER}/advert.txt")
    assert space.json(command)["changes"] == []


def test_a_skipped_motivation_is_a_warning(space):
    space.json(f"career apply mara {advert(space, 'Fluent English')}", 3)
    assert "does not say why" in space.resume({"q1": "skip"})["warnings"][0]


def test_each_advert_has_its_folder(space):
    folders = {
        space.json(f"career apply mara {advert(space, one)} --motivation Why")["folder"]
        for one in ("Fluent English", "Fluent French", "Fluent English")
    }
    assert len(folders) == 2
    assert "needs an advert" in space.refused("career apply mara")


def test_what_only_resembles_a_requirement_stays_out_of_the_letter(space):
    space.json(f"career apply mara {advert(space, 'Kubernetes in production')} --motivation Why")
    assert "Kubernetes" not in space.read(f"{FOLDER}/mara-letter.md")


def test_a_german_letter_follows_din_5008(space):
    space.write({"de.txt": GERMAN})
    report = space.json(
        f"career apply jonas --job de.txt --lang de --motivation Darum. --format pdf --format docx {TODAY}"
    )
    pdf, word = (space.root / one for one in report["documents"][1]["files"])
    places = {}

    def note(text, matrix, inner, *_):
        y = inner[4] * matrix[1] + inner[5] * matrix[3] + matrix[5]
        places[text.strip()] = 297 - y * 25.4 / 72

    pypdf.PdfReader(pdf).pages[0].extract_text(visitor_text=note)
    assert 62.7 < places["Hansewerk GmbH"] < places["20457 Hamburg"] < 90 < places["Kennziffer 2026-117"]
    for text in (" ".join(text_of(one).split()) for one in (pdf, word)):
        for part in (
            "Lindenallee 12",
            "Hamburg, 25. Dezember 2026",
            "Sehr geehrte Frau Sommer,",
            "Power BI eingeführt",
        ):
            assert part in text
        assert "Mit freundlichen Grüßen Dr. Jonas Weidenfeld" in text


def test_a_german_intro_is_sentences_with_the_title(space):
    long = space.json("career intro jonas --lang de")["long"]
    assert long.startswith("Dr. Jonas Weidenfeld ist Teamleiter")
    assert all(
        part in long for part in ("Dr. Weidenfeld", "die fachliche und disziplinarische Führung", "hat Power BI")
    )
    assert ";" not in long


def test_a_stopped_sentence_ends_its_paragraph(space, site, monkeypatch):
    def prose(deeds):
        return [
            (deeds[0]["id"], "I lead eleven engineers."),
            (deeds[2]["id"], "I built it."),
            (deeds[1]["id"], "There too."),
        ]

    use_claude(monkeypatch, site, as_claude(writer(prose=prose, doubted="I built")))
    report = space.json(f"career apply mara {advert(space, 'Welding')} --motivation Why")
    assert "\nI lead eleven engineers.\n" in space.read(f"{FOLDER}/mara-letter.md")
    assert [one["text"] for one in report["stopped"]] == ["I built it."]


def test_prose_with_an_invented_number_is_not_used(space, site, monkeypatch):
    use_claude(monkeypatch, site, as_claude(writer(prose=lambda deeds: [(deeds[0]["id"], "I lead 50 engineers.")])))
    assert (
        "number 50" in space.json(f"career apply mara {advert(space, 'Welding')} --motivation Why", 1)["warnings"][-1]
    )
    assert "I lead a team of 11" in space.read(f"{FOLDER}/mara-letter.md").replace("There, ", "")


def test_an_assistant_needs_three_rounds(space):
    space.json(f"career apply mara {advert(space, 'Welding')} --judge assistant", 3)
    report, answer, rounds = space.resume({"q1": "Why."}, 3), writer("Mentored", "Coached"), []
    while report["status"] == "paused":
        tasks = read_tasks(space, report)
        rounds.append(sorted(one["kind"] for one in tasks))
        report = hand_in(space, report["run"], {one["id"]: answer(one["prompt"]) for one in tasks})
    assert rounds == [["addressee", "evidence"], ["prose", "reword"], ["entailment", "entailment"]]
    assert "Why." in space.read(f"{FOLDER}/mara-letter.md")
    assert "Coached 6" in space.read(f"{FOLDER}/mara-cv.md")


def test_each_theme_has_the_same_text_in_its_own_font(space):
    fonts = set()
    for theme in THEMES:
        space.run(f"career cv mara --theme {theme} --format md --format pdf --format docx")
        markdown, pdf = (text_of(space.root / f"documents/mara-cv.{one}") for one in ("md", "pdf"))
        assert words_in_order(markdown, pdf) == len(words(markdown))
        fonts.add(docx.Document(space.root / "documents/mara-cv.docx").styles["Normal"].font.name)
    assert len(fonts) == 3


@pytest.mark.parametrize(("command", "width"), [("mara", 595), ("mara --paper letter", 612), ("priya", 612)])
def test_paper(space, command, width):
    (document,) = space.json(f"career cv {command} --format pdf")["documents"]
    assert round(pypdf.PdfReader(space.root / document["files"][0]).pages[0].mediabox.width) == width


@pytest.mark.parametrize("is_shown", [False, True])
def test_photo_address_and_birth_only_on_request(space, is_shown):
    Image.new("RGBA", (60, 90)).save(space.root / "foto.png")
    space.run("career cv jonas --lang de --format pdf --format docx" + " --show photo,address --show born" * is_shown)
    pdf, word = (space.root / f"documents/jonas-cv-de.{one}" for one in ("pdf", "docx"))
    assert len(pypdf.PdfReader(pdf).pages[0].images) == len(docx.Document(word).inline_shapes) == is_shown
    assert ("14. März 1984 in Kiel" in text_of(pdf)) == ("Lindenallee" in text_of(word)) == is_shown


def test_what_cannot_be_shown_is_refused(space):
    assert "`born` is empty" in space.refused("career cv mara --show born")
    assert "can show" in space.refused("career cv mara --show height")
    space.write({"foto.png": "not a picture"})
    assert "JPEG" in space.refused("career cv jonas --show photo")


def test_the_kept_files_may_be_saved_by_another_editor(space):
    command = f"career apply mara {advert(space, 'Fluent English')}"
    space.json(f"{command} --motivation First.")
    kept = space.root / FOLDER / "advert.txt"
    kept.write_bytes(b"\xef\xbb\xbf" + kept.read_bytes().replace(b"\n", b"\r\n"))
    (space.root / FOLDER / "mara-motivation.txt").write_bytes("Één.\r\n\r\nTwo.\r\n".encode("utf-16"))
    assert space.json(command)["folder"] == FOLDER
    assert "Één.\n\nTwo.\n" in space.read(f"{FOLDER}/mara-letter.md")


def test_a_german_letter_says_a_shared_verb_once(space):
    role = json.loads(space.read("kb/experiences/jonas-0.yaml"))
    deeds = ["Einführung von SAP", "Aufbau des Lagers", "Planung der Touren"]
    degree = json.loads(space.read("kb/education/jonas-1.yaml")) | {"title": "Berufsausbildung", "subject": "Koch"}
    files = {"experiences/jonas-0": role | {"achievements": deeds}, "education/jonas-1": degree}
    space.write({f"kb/{name}.yaml": json.dumps(one) for name, one in files.items()} | {"de.txt": GERMAN})
    report = space.json("career apply jonas --job de.txt --lang de --motivation Darum.")
    letter = space.read(report["documents"][1]["files"][0])
    assert "Seit 2020 bin ich Teamleiter bei der Elbwerk AG." in letter
    assert (letter.count("übernahm"), letter.count(" sowie ")) == (1, 1)
    assert "Ich absolvierte die Ausbildung Koch" in letter


def test_a_missing_position_and_another_language_are_warnings(space):
    space.write(
        {"de.txt": GERMAN.replace("Leitung Data (m/w/d)", "Über uns\nWir versorgen die Stadt mit Strom und Wasser.")}
    )
    command = "career apply mara --job de.txt --motivation Why"
    warnings = " ".join(space.json(command)["warnings"])
    assert "Give --position" in warnings
    assert "give --lang de" in warnings
    report = space.json(f"{command} --position 'Head of Data'")
    assert "for the position of Head of Data" in space.read(report["documents"][1]["files"][0])


def test_a_value_that_yaml_cuts_is_a_warning(space):
    space.write({"kb/profiles/ina.yaml": "id: ina\ntype: profile\nname: Ina Roth\nsummary: Ranked #1 in sales\n"})
    assert space.json("career cv ina")["warnings"][0].startswith("kb/profiles/ina.yaml:4: YAML reads")
    assert space.json("career cv mara")["warnings"] == []


def test_the_writer_knows_what_else_is_wanted_but_the_checker_does_not(space):
    report = space.json(f"career apply mara {advert(space, 'Welding')} --motivation Why --judge assistant", 3)
    told = {}

    def answer(task):
        told[task["kind"]] = "Welding" in task["prompt"]
        return writer()(task["prompt"])

    work_through(space, report, answer)
    assert (told["prose"], told["entailment"]) == (True, False)


def test_a_language_that_both_partners_speak_is_neither_ones_addition(space):
    profile = json.loads(space.read("kb/profiles/priya.yaml"))
    spoken = [{"language": "Englisch", "fluency": "Muttersprache"}, {"language": "Polnisch"}]
    space.write({"kb/profiles/priya.yaml": json.dumps(profile | {"languages": spoken})})
    space.run("career tandem mara priya")
    added = space.read("documents/mara-and-priya-joint.md").partition("## What we add")[2]
    assert ("Engli" in added, "Polnisch" in added, "French" in added) == (False, True, True)


def test_a_letter_from_the_united_states_has_the_month_first(space):
    report = space.json(f"career apply priya {advert(space, 'BLS')} --motivation Why")
    assert "December 25, 2026" in space.read(report["documents"][1]["files"][0])


def test_parental_leave_is_no_job(space):
    leave = {"id": "leave", "type": "experience", "people": ["priya"], "title": "Parental leave", "start": "2022-01"}
    space.write({"kb/experiences/leave.yaml": json.dumps(leave)})
    report = space.json(f"career apply priya {advert(space, '3 years of professional experience')} --motivation Why")
    cv, letter = (space.read(one["files"][0]).casefold() for one in report["documents"])
    assert (report["requirements"][0]["status"], "leave" in cv, "leave" in letter) == ("unmet", True, False)


@pytest.mark.parametrize(("flags", "is_said"), [("", True), ("--position Nurse", False)])
def test_a_position_from_the_first_line_is_named(space, flags, is_said):
    result = space.run(f"career apply priya {advert(space, 'BLS')} --motivation Why {flags}")
    assert ("first line: “Head of Data”" in result.output) == is_said
