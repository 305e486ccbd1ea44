"""Which words of an entry are its title, its employer and its dates."""

import pytest
import typst

from aida.judges.embedded.cv_phrases import load_sense
from aida.primitives.core.progress import Progress
from aida.sources.resumes.documents import markdown_lines, read_lines
from aida.sources.resumes.layout import read_layout


@pytest.fixture(scope="module")
def sense():
    return load_sense(Progress())


def roles(resume, *names):
    found = [one.fields for one in resume.entries if one.kind == "experience"]
    return [tuple(one.get(name) for name in names or ("title", "organization")) for one in found]


def typed(section, sense):
    return read_layout(markdown_lines(f"# Ina Roth\n## Experience\n{section}"), "cv.md", sense)


def typeset(source, sense):
    data = typst.compile(f"#set text(hyphenate: false)\n{source}".encode(), ignore_system_fonts=True)
    return read_layout(read_lines(data, "cv.pdf"), "cv.pdf", sense)


@pytest.mark.parametrize(
    ("head", "expected"),
    [
        ("Marwick Freight | Sommelier", ("Sommelier", "Marwick Freight", None)),
        ("Optometrist, Velmora, Tucson, AZ", ("Optometrist", "Velmora", "Tucson, AZ")),
        ("Velmora, Tucson, AZ\nOptometrist (Part-time)", ("Optometrist (Part-time)", "Velmora", "Tucson, AZ")),
        ("Data Analyst (Fabrikam Ltd)", ("Data Analyst", "Fabrikam Ltd", None)),
        ("Tutor\nCentre for Hill Studies (CHS)", ("Tutor", "Centre for Hill Studies (CHS)", None)),
        ("Tutor\nUniversity of Texas at Austin", ("Tutor", "University of Texas at Austin", None)),
        ("Fliesenleger bei Kranich Bau GmbH Hannover", ("Fliesenleger", "Kranich Bau GmbH", "Hannover")),
        ("Senior Cook - Banquets\nLadle Ltd", ("Senior Cook - Banquets", "Ladle Ltd", None)),
        ("Nurse | Midwife\nAlder Hospital", ("Nurse | Midwife", "Alder Hospital", None)),
        ("Alder University\nIntern at Hill Lab", ("Intern at Hill Lab", "Alder University", None)),
        ("Nachhilfelehrer bei\nLernhaus e. V.", ("Nachhilfelehrer", "Lernhaus e. V.", None)),
        ("Praktikum, Kranich Logistik, Ried.", ("Praktikum", "Kranich Logistik", "Ried")),
        ("Koch\nbei der Kelle in Innsbruck", ("Koch", "Kelle", "Innsbruck")),
        ("Tutor\nAlder College &\nBirch Institute", ("Tutor", "Alder College & Birch Institute", None)),
    ],
)
def test_a_head(sense, head, expected):
    resume = typed(f"{head}\n2019 – 2021\n- Did much", sense)
    assert roles(resume, "title", "organization", "location") == [expected]


@pytest.mark.parametrize("order", ["{0} | {1}", "{1} | {0}"])
def test_the_clear_entries_decide_for_an_unclear_one(sense, order):
    jobs = [
        ("Data Analyst", "Northwind GmbH"),
        ("Growth", "Harvest"),
        ("Nurse", "Alder Hospital"),
        ("Cook", "Ladle Ltd"),
    ]
    section = "".join(f"{order.format(*job)}\t{2020 - at} – {2021 - at}\n- Did much\n" for at, job in enumerate(jobs))
    assert roles(typed(section, sense)) == jobs


def test_words_beside_the_title_that_find_no_place_are_a_doubt(sense):
    (entry,) = typed("Nurse\tMidwife | Alder Hospital\t2019 – 2021", sense).entries
    assert {entry.fields["title"], entry.fields["summary"]} == {"Nurse", "Midwife"}
    assert entry.doubts


@pytest.mark.parametrize(
    ("period", "start", "end"),
    [
        ("2019 / 03 – 2021 / 11", "2019-03", "2021-11"),
        ("Mar-2019 to Nov-2021", "2019-03", "2021-11"),
        ("8/ 2020 ~ …", "2020-08", None),
        ("Summer 2012 and 2013", "2012", "2013"),
        ("Sommer 2001 / 2002", "2001", "2002"),
        ("09/2015 \ufffd 06/2019", "2015-09", "2019-06"),
        ("Sep ’09", "2009-09", "2009-09"),
        ("- seit November 2023", "2023-11", None),
    ],
)
def test_a_period(sense, period, start, end):
    assert roles(typed(f"Cook, Ladle Ltd\n{period}", sense), "start", "end") == [(start, end)]


def test_roles_without_a_heading_are_read_with_a_doubt(sense):
    text = "Ina Roth\nina@example.org\n2019 – 2021\tKöchin, Ladle GmbH\n2015 – 2019\tBäckerin, Krume KG"
    resume = read_layout(markdown_lines(text), "cv.md", sense)
    assert roles(resume) == [("Köchin", "Ladle GmbH"), ("Bäckerin", "Krume KG")]
    assert all(one.doubts for one in resume.entries)


def test_a_period_that_fills_three_lines_of_a_narrow_margin(sense):
    cells = "[June 2022 – September 2023], [*Cook*, Ladle Ltd \\ Fed the crew. \\ Ran the stores.], [2015], [*Baker*, Crumbs Ltd]"
    grid = f"#grid(columns: (5.2em, 1fr), gutter: 0.9em, align: (right, left), {cells})"
    assert roles(typeset(f"#text(24pt)[Ina Roth]\n= Experience\n{grid}", sense), "title", "start", "end") == [
        ("Cook", "2022-06", "2023-09"),
        ("Baker", "2015", "2015"),
    ]


def test_a_date_that_floats_above_its_entry(sense):
    jobs = "*Cook, Ladle Ltd* #h(1fr) 2020 – 2021\n- Fed\n\n#h(1fr) 2015 – 2019\n\n*Baker, Crumbs Ltd*\n- Baked\n\n"
    jobs += "#h(1fr) 2012 – 2014\n\n*Clerk, Files Ltd*\n- Filed"
    resume = typeset(f"#text(24pt)[Ina Roth]\n= Experience\n{jobs}", sense)
    assert roles(resume, "title", "start") == [("Cook", "2020"), ("Baker", "2015"), ("Clerk", "2012")]


@pytest.mark.parametrize(
    "top",
    [
        "#text(16pt)[Ina Maria Roth]\n\n#text(20pt)[Pastry Chef]",
        "#text(24pt)[INA\n\nMARIA\n\nROTH]",
        "#text(24pt)[Ina Maria Roth Résumé]",
        "#text(24pt)[Ina Maria Roth] #text(9pt)[born 1990]",
    ],
)
def test_the_name(sense, top):
    resume = typeset(
        f"{top}\n\nina.roth\\@example.org\n= Experience\nCook, Ladle Ltd, 2020\n- Fed\n- Led\n- Ran", sense
    )
    assert resume.profile.fields["name"] == "Ina Maria Roth"


COOK, BAKER = "*Cook*, Ladle Ltd #h(1fr) 2020 – 2021\n- Fed\n", "*Baker*, Crumbs Ltd #h(1fr) 2015 – 2019\n- Baked\n"
FOUR = "- Czech\n" * 4
SCHOOL = "= Education\nBSc, Alder University #h(1fr) 2014\n"


@pytest.mark.parametrize(
    "body",
    [
        f"= Experience\n== Full time\n{COOK}== Part time\n{BAKER}{SCHOOL}",
        f"= Experience\n{COOK}= Experience (continued)\n- Led\n\n{BAKER}{SCHOOL}",
        f"= EXPERIENCE\n= GAINED\n{COOK}\n{BAKER}{SCHOOL.replace('Education', 'EDUCATION')}",
        f"= Experience\n{COOK}\n_Winter Menu_\n- Planned\n\n{BAKER}{SCHOOL}",
        f"= Experience\n*Cook*, Ladle Ltd (Jan \\ 2020 – 2021)\n- Fed\n\n{BAKER}{SCHOOL}",
        f"= Experience\n{COOK}\n{BAKER}#grid(columns: (1fr, 1fr), [= Skills\n{FOUR}], [= Languages\n{FOUR}])",
    ],
)
def test_headings_and_line_ends_add_no_role_and_lose_none(sense, body):
    resume = typeset(f"#text(24pt)[Ina Roth]\n{body}", sense)
    found = [(title, employer, start[:4]) for title, employer, start in roles(resume, "title", "organization", "start")]
    assert found == [("Cook", "Ladle Ltd", "2020"), ("Baker", "Crumbs Ltd", "2015")]


def test_a_firm_in_lower_case_is_no_end_of_the_title(sense):
    job = "#grid(columns: (9em, 1fr), [2012 – 2016], [Lead Pastry Chef \\ sweetly AG, Munich \\ #lorem(30)])"
    assert roles(typeset(f"#text(24pt)[Ina Roth]\n= Experience\n{job}", sense)) == [("Lead Pastry Chef", "sweetly AG")]


def test_a_repeated_foot_gives_the_contact_details_and_is_no_part_of_a_role(sense):
    foot = "#set page(footer: [Lindenweg 12, 50667 Köln \\ ina\\@example.org])"
    resume = typeset(f"{foot}\n#text(24pt)[Ina Roth]\n= Experience\n{COOK}#pagebreak()\n{BAKER}{SCHOOL}", sense)
    assert (resume.profile.fields["email"], resume.profile.fields["location"]) == ("ina@example.org", "Köln")
    assert "Lindenweg" not in str([one.fields for one in resume.entries])


def test_the_points_under_an_award_are_its_summary(sense):
    awards = "= Awards\n*Golden Ladle* #h(1fr) 2021\n\n_Cooks' Guild_\n- Best of 40 soups"
    award = typeset(f"#text(24pt)[Ina Roth]\n= Experience\n{COOK}{awards}", sense).entries[-1].fields
    assert (award["title"], award["date"], award["summary"]) == ("Golden Ladle", "2021", "Best of 40 soups")


def test_entries_side_by_side(sense):
    cells = "[*Ladle Ltd* \\ Cook \\ 2020 – 2021 \\ Fed the crew.], [*Crumbs Ltd* \\ Baker \\ 2015 – 2019 \\ Baked.]"
    resume = typeset(f"#text(24pt)[Ina Roth]\n= Experience\n#grid(columns: (1fr, 1fr), {cells})\n{SCHOOL}", sense)
    assert roles(resume, "title", "organization", "start") == [
        ("Cook", "Ladle Ltd", "2020"),
        ("Baker", "Crumbs Ltd", "2015"),
    ]


def test_accents_that_are_drawn_apart_and_small_capitals_with_a_dot(sense):
    firm = "Ka#box(width: 0pt)[˘]gan #box(width: 0pt)[¸]ci#box(width: 0pt)[¨]ozu Ltd"
    job = f"*{firm}* #h(1fr) 2020 – 2021\n\nSENiOR PiLOT ENGiNEER\n- Fed"
    resume = typeset(f"#text(24pt)[Ina Roth]\n= Experience\n{job}", sense)
    assert roles(resume) == [("SENIOR PILOT ENGINEER", "Kağan çiözu Ltd")]


@pytest.mark.parametrize(
    ("section", "expected"),
    [
        ("Lehre | Kranich Bau GmbH | Ober-Puchau\t2010", [("Lehre", None, "Kranich Bau GmbH", "Ober-Puchau")]),
        ("Lehre mit Matura, HTBLA, Linz.\t2013", [("Lehre mit Matura", None, "HTBLA", "Linz")]),
        (
            "Alder University\tExpected: 2030\nPhD\nOrganic Chemistry",
            [("PhD", "Organic Chemistry", "Alder University", None)],
        ),
        (
            "Alder University\nMS, Electrical Engineering\t2011\nBS, Electrical Engineering\t2010",
            [(degree, "Electrical Engineering", "Alder University", None) for degree in ("MS", "BS")],
        ),
        (
            "BSc (Hons) Physics (Minor in Art), Alder College\t2010",
            [("BSc (Hons)", "Physics (Minor in Art)", "Alder College", None)],
        ),
    ],
)
def test_a_degree(sense, section, expected):
    resume = read_layout(markdown_lines(f"# Ina Roth\n## Education\n{section}"), "cv.md", sense)
    names = ("title", "subject", "organization", "location")
    assert [tuple(one.fields.get(name) for name in names) for one in resume.entries] == expected


def test_a_level_in_its_own_cell_and_a_note_under_it_are_no_languages(sense):
    resume = typed(
        "Cook, Ladle Ltd, 2020\n## Sprachen\nEnglisch\tfließend in Wort und Schrift\n- Ein Jahr in York", sense
    )
    assert resume.profile.fields["languages"] == [{"language": "Englisch", "fluency": "fließend in Wort und Schrift"}]
    assert "York" in resume.doubts[0]
