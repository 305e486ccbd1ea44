"""The tools that write and check career documents."""

import pypdf
import pytest
from mcp.types import ElicitResult
from PIL import Image

from tests.agents.career.people import advert, lay_out
from tests.support.mcp import talk


@pytest.fixture(autouse=True)
def people(space):
    lay_out(space)
    advert(space, "Fluent English", "Fluent Polish")


def results(space, *calls, **client):
    async def work(session):
        return [await session.call_tool(name, arguments) for name, arguments in calls]

    return talk(space, work, **client)


def test_the_person_is_asked_why_they_apply(space):
    def person(question):
        (field,) = question.requested_schema["properties"]
        return ElicitResult(action="accept", content={field: "I like your ships."})

    asked = {"person": "mara", "job": "job.txt", "to": "Acme Ltd; 1 Quay; Leeds", "position": "Data Chief"}
    (result,) = results(space, ("career_apply", asked), person=person)
    letter = space.read(result.structured_content["documents"][1]["files"][0])
    assert all(part in letter for part in ("I like your ships.", "1 Quay", "position of Data Chief"))


def test_looks_matches_and_claims(space):
    Image.new("RGB", (60, 90)).save(space.root / "foto.png")
    space.write({"draft.md": "# Mara Lindqvist\n\nLead a team of 50 engineers.\n"})
    look = {"formats": ["pdf"], "theme": "academic", "paper": "letter", "show": ["photo"]}
    cv, joint, matched, verified = (
        one.structured_content
        for one in results(
            space,
            ("career_cv", {"person": "jonas", **look}),
            ("career_tandem", {"first": "mara", "second": "priya", "to": "Acme Ltd; 1 Quay", "position": "Chief"}),
            ("career_match", {"person": "mara", "job": "job.txt"}),
            ("career_verify", {"person": "mara", "file": "draft.md"}),
        )
    )
    page = pypdf.PdfReader(space.root / cv["documents"][0]["files"][0]).pages[0]
    assert (page.mediabox.width, len(page.images)) == (612, 1)
    assert all(part in space.read(joint["documents"][2]["files"][0]) for part in ("1 Quay", "“Chief”"))
    assert matched["unmet"] == ["Fluent Polish"]
    assert [one["line"] for one in verified["findings"]] == [3]


def test_no_file_outside_the_root_is_read(space):
    space.write({"../outside.txt": "Cook\nRequirements\n- Soup"})
    calls = [("career_verify", "file"), ("career_match", "job"), ("career_apply", "job")]
    found = results(space, *((tool, {"person": "mara", name: "../outside.txt"}) for tool, name in calls))
    assert all(one.is_error and "outside the root" in one.content[0].text for one in found)
