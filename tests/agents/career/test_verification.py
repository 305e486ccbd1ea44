"""`career verify`, on documents that aida did not write."""

import pytest

from aida.primitives.career.writing.verifying import passages
from tests.agents.career.people import MIGRATED, TODAY, advert, lay_out
from tests.support.assistant import hand_in, read_tasks, shown

CV = f"""# Mara Lindqvist

mara@example.org · mara@elsewhere.example

## Experience

### Engineering Manager, Kranich Logistics (March 2021 – Present)

- {MIGRATED}
- Built the data platform
- Manage a team of eleven engineers
- Mentored 6 engineers

### Principal Data Engineer, Fjordpay (2017 – 2021)

- Mentored 9 engineers

## Skills

Kafka, SQL, Rust
"""
LETTER = """Voltaro Energy

Dear Ms Albrecht,

At Kranich Logistics I lead a team of 11 engineers. I ran Kubernetes in production.

I would love to meet you.

Kind regards,

Mara Lindqvist
"""


@pytest.fixture(autouse=True)
def people(space):
    lay_out(space)


def test_a_cv(space):
    space.write({"cv.md": CV})
    findings = space.json("career verify mara cv.md", 1)["findings"]
    assert [(one["rule"], one["line"]) for one in findings] == [
        ("unsupported-claim", n) for n in (3, 10, 12, 14, 16, 20)
    ]
    assert "Fjordpay" in findings[2]["message"]


def test_a_letter(space):
    space.write({"letter.txt": LETTER})
    report = space.json("career verify mara letter.txt", 1)
    assert [one["quote"] for one in report["findings"]] == ["I ran Kubernetes in production."]
    assert "I would love to meet you." in [one["quote"] for one in report["unchecked"]]


def test_aidas_own_documents_pass(space):
    command = (
        f"career apply mara {advert(space, 'Fluent English')} --motivation 'Data is my life.' --format md --format docx"
    )
    for document in space.json(command)["documents"]:
        for file in document["files"]:
            report = space.json(f"career verify mara {file} {TODAY}")
            assert (report["findings"], report["supported"] > 3) == ([], True)


def test_a_judges_yes_does_not_stand_against_a_number(space):
    space.write({"cv.md": "mara@example.org\n\n- Mentored 6 engineers\n- Mentored 9 engineers\n"})
    paused = space.json("career verify mara cv.md --judge assistant", 3)
    (task,) = read_tasks(space, paused)
    assert "example.org" not in task["prompt"]
    sources = [one["id"] for one in shown(task, "record")[0] if "Mentored" in one["text"]]
    yes = [{"id": n, "claim": "", "sources": sources, "reason": "", "verdict": "supported"} for n in (0, 1)]
    (finding,) = hand_in(space, paused["run"], {task["id"]: {"sentences": yes}}, 1)["findings"]
    assert (finding["line"], "number 9" in finding["message"]) == (4, True)


@pytest.mark.parametrize("content", ["", "It is so.\n\n" * 401])
def test_no_text_or_too_much_is_refused(space, content):
    space.write({"cv.md": content})
    assert "1 to 400" in space.refused("career verify mara cv.md")


def test_a_courtesy_does_not_hide_the_claim_before_it(space):
    claims = ("I have run Kubernetes in production", "I lead a team of engineers")
    false, true = (f"{one}, which I would bring to your firm." for one in claims)
    space.write({"letter.txt": f"Dear Ms Albrecht,\n\n{false} {true}\n"})
    report = space.json("career verify mara letter.txt", 1)
    assert ([one["quote"] for one in report["findings"]], report["supported"]) == ([false], 1)


def test_what_a_letter_takes_for_granted_is_a_claim(space):
    false = [
        "As a chartered accountant, I would be an asset to your team.",
        "My fluency in Mandarin would help your customers.",
        "Mara Lindqvist, PhD",
    ]
    true = "As an Engineering Manager, I would suit your team. I believe my experience would help you."
    space.write({"letter.txt": f"Dear Ms Albrecht,\n\n{false[0]} {false[1]} {true}\n\nSincerely,\n{false[2]}\n"})
    report = space.json("career verify mara letter.txt", 1)
    assert ([one["quote"] for one in report["findings"]], report["supported"]) == (false, 1)


def test_a_number_may_end_a_sentence_and_a_link_loses_its_label():
    text = "GitHub (https://github.com/mara) I cut it to 2. I won on 3. March."
    assert [one.text for one in passages(1, text, is_heading=False)] == ["I cut it to 2.", "I won on 3. March."]


def test_a_role_may_be_named_by_its_title_alone(space):
    true = "Before that, as a Data Engineer, I mentored 6 engineers. I also lead a team of 11 engineers."
    false = "As a Data Engineer, I migrated 420 nightly jobs from Hadoop to Snowflake."
    space.write({"letter.txt": f"Dear Ms Albrecht,\n\n{true} {false}\n"})
    report = space.json("career verify mara letter.txt", 1)
    assert ([one["quote"] for one in report["findings"]], report["supported"]) == ([false], 2)


@pytest.mark.parametrize(
    ("greeting", "false", "courtesies"),
    [
        (
            "Voltaro Energy\n\nApplication: Flink Engineer\n\nDear Ms Albrecht,",
            [
                "I would be glad to bring my five years of Apache Flink to your team.",
                "I would gladly bring my six years in the field to your team.",
                "I would love to bring my Flink skills to Voltaro.",
                "I lead a team of engineers, which I would bring to you along with Terraform.",
            ],
            [
                "I am applying for the Level Two position at Voltaro Grid.",
                "I would love to bring my Kafka skills to Voltaro Grid.",
                "You will find my CV enclosed, and I would be free from March.",
            ],
        ),
        (
            "Sehr geehrte Frau Albrecht,",
            [
                "Gern würde ich meine Erfahrung mit Flink bei Ihnen einbringen.",
                "Ich möchte Ihnen fünf Jahre Praxis bieten.",
            ],
            ["Gern würde ich meine Erfahrung in Ihrem Team einbringen.", "Ich freue mich auf das Gespräch mit Ihnen."],
        ),
    ],
)
def test_a_courtesy_hides_no_number_and_no_name(space, greeting, false, courtesies):
    space.write({"letter.txt": "\n\n".join([greeting, *false, *courtesies])})
    report = space.json("career verify mara letter.txt", 1)
    assert [one["quote"] for one in report["findings"]] == false


def test_a_postscript_is_checked(space):
    space.write(
        {"letter.txt": "Dear Ms Albrecht,\n\nKind regards,\n\nMara Lindqvist\n\nP.S. I ran Flink for five years.\n"}
    )
    (finding,) = space.json("career verify mara letter.txt", 1)["findings"]
    assert "Flink" in finding["quote"]
