import pytest
import typst

from aida.primitives.core.errors import FileError
from aida.primitives.core.options import DEFAULTS
from aida.sources.resumes.adverts import read_advert

ASKED = ["Strong C++", "Good communication skills"]
ADVERTS = {
    "bullets.txt": "Tool Smith\n\nWhat you bring\n- Strong C++\n- Good communication skills\n\nWhat we offer\n- Fruit\n",
    "bare.txt": "Job title: Tool Smith\n\nRequirements\nStrong C++\nGood communication skills\n\nBenefits\nFruit\n",
    "inline.txt": "Tool Smith\n\nRequirements: Strong C++; Good communication skills.\n\nTo apply, write to jobs@example.org.\n",
    "close.txt": "Tool Smith\n\nIhr Profil\n- Strong C++\n- Good communication skills\n\nUnterlagen gehen an Frau Roth.\n",
    "duties.txt": "Tool Smith\nEssential Functions\n- Forge\nQualifications\n- Strong C++\n- Good communication skills\n",
    "a.md": "# Tool Smith\n\n## Your tasks\n\n* Forge\n\n## Requirements\n\n* Strong **C++**\n* Good communication skills\n",
    "de.md": "# Tool Smith\n\n## Dein Profil\n\n- Strong C++\n- Good communication skills\n\n## Wir bieten\n\n- Obst\n",
    "a.html": "<html><body><nav><a href='/'>Jobs</a></nav><main><h1>Tool Smith</h1><h2>About you</h2><ul><li>Strong C++</li>"
    "<li>Good communication skills</li></ul><h2>Perks</h2><ul><li>Fruit</li></ul></main></body></html>",
}


def read(folder, name, content):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return read_advert(str(folder / name), folder, DEFAULTS)


@pytest.mark.parametrize("name", ADVERTS)
def test_text_markdown_and_html(tmp_path, name):
    assert read(tmp_path, name, ADVERTS[name])[:2] == ("Tool Smith", ASKED)


def test_pdf(tmp_path):
    pdf = typst.compile(
        b"= Tool Smith\n== Requirements\n- Strong C++\n- Good communication skills\n== Benefits\n- Fruit"
    )
    assert read(tmp_path, "a.pdf", pdf)[:2] == ("Tool Smith", ASKED)


def test_prose(tmp_path):
    advert = read(tmp_path, "a.txt", "We make pumps. You have experience with SAP. Our canteen is good.")
    assert advert[:2] == ("", ["You have experience with SAP"])


def test_a_title_may_hold_a_heading_word(tmp_path):
    advert = read(tmp_path, "a.md", "# Requirements Engineer\n\nWe make pumps.\n\n## Your profile\n\n- SysML\n")
    assert advert[:2] == ("Requirements Engineer", ["SysML"])


@pytest.mark.parametrize("content", ["", "Hello there."])
def test_no_requirements(tmp_path, content):
    with pytest.raises(FileError, match="no requirement"):
        read(tmp_path, "a.txt", content)


LONG = ["Experience of forging tools from high-carbon steel", "Knowledge of hardening and tempering by eye"]


@pytest.mark.parametrize(
    "text",
    [
        "Requirements\n- {}\n- {}\nWhy us?\n- Fruit on every desk\n",
        "Requirements\n{0}\n{1}\n{0}\nForge Life\nFruit on every desk\nA bicycle\n",
        "Requirements\n{}\n{}\nEmployment type: Full-time\n",
        "Your tasks\n- Forge\nThis is how you will impress our smiths:\n{}\n{}\n",
        "Your tasks\n- Forge\nDas bringst du mit.\n- {}\n- {}\n",
        "## About you\nThis is a great fit with…\n- {}\n- {}\n",
        "## Qualifikation\n⭐ {}\n\n⭐ {}\n",
    ],
)
def test_a_list_is_known_by_its_place_and_its_items(tmp_path, text):
    assert read(tmp_path, "a.md", "Tool Smith\n" + text.format(*LONG)).requirements == LONG


@pytest.mark.parametrize(
    ("head", "position"),
    [
        ("About Us\nWe forge.", ""),
        ("Job Description\nWe forge.", ""),
        ("Acme Forge\nJob title: Tool Smith", "Tool Smith"),
        ("Acme Forge\nWir schmieden.\nSchmied (m/w/d) in Vollzeit", "Schmied"),
        ("Tool Smith | Leeds | £40,000\nWe forge.", "Tool Smith"),
    ],
)
def test_a_heading_of_the_page_is_no_position(tmp_path, head, position):
    assert read(tmp_path, "a.txt", f"{head}\nRequirements\n- Strong C++\n").position == position


def test_an_abbreviation_does_not_cut_a_requirement(tmp_path):
    asked = "Erfahrung mit Dreh- bzw. Fräsmaschinen"
    assert read(tmp_path, "a.txt", f"Schmied\nDein Profil\n{asked}\n").requirements == [asked]


PARAGRAPH = "Our forge has stood by the river since the town had a wall and a gate. " * 3


@pytest.mark.parametrize(
    "close",
    [
        "01\nHow long have you forged?\nNo experience\nOne year of experience\nTwo years of experience",
        "Please attach your certificates.\nReady to strike?",
        f"{PARAGRAPH}\nThe anvil is older than the church.",
        f"Notes:\n{PARAGRAPH}We need coal.\n{PARAGRAPH}It must stay hot.",
    ],
)
def test_the_rest_of_a_copied_page_is_no_requirement(tmp_path, close):
    text = f"URL: https://example.org/7\nTool Smith\nRequirements:\nOne of these:\n{LONG[0]}\nOR\n{LONG[1]}\n{close}\n"
    assert read(tmp_path, "a.txt", text)[:2] == ("Tool Smith", LONG)
