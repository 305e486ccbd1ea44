"""Which words of an entry are its title, its employer and its dates."""

import pytest
import typst

from aida.judges.embedded.cv_phrases import load_sense
from aida.primitives.career.record.understood import corrected
from aida.primitives.core.errors import AidaError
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


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("Jänner 2019 - Mrz. 2020", ("2019-01", "2020-03")),
        ("Jan'19 - Mar'20", ("2019-01", "2020-03")),
        ("Jan-19 to Mar-20", ("2019-01", "2020-03")),
        ("01.19 – 03.20", ("2019-01", "2020-03")),
        ("2019.1 ~ 2020.3", ("2019-01", "2020-03")),
        ("Nov2019 ➔ Dec2020", ("2019-11", "2020-12")),
        ("03 – 06/2019", ("2019-03", "2019-06")),
        ("1.3. – 30.6.2019", ("2019-03-01", "2019-06-30")),
        ("Jun - Aug, 2019", ("2019-06", "2019-08")),
        ("Nov - Feb 2019", ("2018-11", "2019-02")),
        ("June/July 2019", ("2019-06", "2019-07")),
        ("2019 Jun - Aug", ("2019-06", "2019-08")),
        ("Q1 2019 - Q3 2020", ("2019", "2020")),
        ("June 2019 – Till Date", ("2019-06", None)),
        ("June 2019 onwards", ("2019-06", None)),
        ("Present - 2019", ("2019", None)),
        ("June 20 - 30", (None, None)),
    ],
)
def test_a_period_as_it_is_spelt(sense, written, expected):
    assert roles(typed(f"Baker, Crumbs Ltd\t{written}\n- Did much", sense), "start", "end") == [expected]


JOBS = [
    ("Graduate Student Instructor", "Alder University", "Tucson, AZ", "2019 – 2021"),
    ("Analyst", "Birch Media", "Reno, NV", "2016 – 2018"),
    ("Sales Assistant", "Cedar Foods Ltd", "Boise, ID", "2014 – 2015"),
]
DEEDS = (
    "Planned and ran the move to a new office for forty people, on time and within the budget that the board had set."
)


def page(entry, sense, heading="= {}"):
    entries = "\n\n".join(entry.format(title=t, employer=e, place=p, dates=d, deeds=DEEDS) for t, e, p, d in JOBS)
    sections = {"Experience": entries, "Education": "B.Sc., Elm College, 2013", "Skills": "Excel, Python"}
    body = "\n\n".join(f"{heading.format(title)}\n\n{text}" for title, text in sections.items())
    return typeset(f"#text(22pt)[Ina Roth]\n\n{body}", sense)


def grid(width, *cells):
    return f"#grid(columns: ({width}pt, 1fr), gutter: 10pt, {', '.join(f'[{cell}]' for cell in cells)})"


@pytest.mark.parametrize(
    "entry",
    [
        grid(100, r"*{employer}* \ {place} \ {dates}", "*{title}*\n\n{deeds}"),
        grid(100, r"*{title}* \ {dates}", "*{employer}*, {place}\n- {deeds}"),
        grid(
            160, "Dates", "{dates}", "Position held", "{title}", "Duties", "{deeds}", "Name of employer", "{employer}"
        ),
        "*Company:* {employer} \\ *Designation:* {title} \\ *Duration:* {dates}\n- {deeds}",
        "*{employer}* #h(1fr) {dates} \\ _A maker of tools for small firms._ \\ *{title}*\n- {deeds}",
        "*{employer} / {title}* \\ {dates}, {place}\n- {deeds}",
        "{employer} \\ {place} \\ {title} \\ {dates}\n- {deeds}",
        "- Worked as {title} in {employer} from {dates}",
    ],
)
def test_a_layout(sense, entry):
    expected = [(title, employer, *dates.split(" – ")) for title, employer, _, dates in JOBS]
    assert roles(page(entry, sense), "title", "organization", "start", "end") == expected


@pytest.mark.parametrize("heading", ["= 2. {}", "= » {}", r"= \/\/ {}"])
def test_headings_with_ornaments(sense, heading):
    resume = page("*{title}*, {employer} #h(1fr) {dates}\n- {deeds}", sense, heading)
    assert roles(resume) == [job[:2] for job in JOBS]
    assert [one.kind for one in resume.entries[3:]] == ["education", "skill", "skill"]


def test_a_timeline_names_the_end_above_the_start(sense):
    stacked = [("Current", "2019", "Baker"), ("2018", "2016", "Cook")]
    entries = [grid(50, rf"{end} \ | \ {start}", f"*{title}*, Crumbs Ltd\n- {DEEDS}") for end, start, title in stacked]
    resume = typeset("#text(22pt)[Ina Roth]\n= Experience\n" + "\n".join(entries), sense)
    assert roles(resume, "title", "start", "end") == [("Baker", "2019", None), ("Cook", "2016", "2018")]


@pytest.mark.parametrize(
    "head",
    ["*Tutor*, _Alder University - Madison_, Madison, WI", "*Alder University - Madison* #h(1fr) Reno, NV \\ Tutor"],
)
def test_a_campus_belongs_to_the_name(sense, head):
    resume = typeset(f"#text(22pt)[Ina Roth]\n= Experience\n{head} \\ 2019 – 2021\n- Did much", sense)
    assert roles(resume) == [("Tutor", "Alder University - Madison")]


def test_a_row_of_column_names_is_no_entry(sense):
    resume = typed("Company\tPosition\tDuration\nCrumbs Ltd\tBaker\t2019 – 2021", sense)
    assert roles(resume) == [("Baker", "Crumbs Ltd")]


def test_a_single_date_is_a_doubt_only_where_no_role_has_a_period(sense):
    short = "Intern, Crumbs Ltd\t2018\n- Did much\n"
    assert typed(short, sense).entries[0].doubts
    assert not typed(f"{short}Baker, Ladle Ltd\t2019 – 2021\n- Did more", sense).entries[0].doubts


def degree(head, sense):
    return read_layout(markdown_lines(f"# Ina Roth\n## Education\n{head}"), "cv.md", sense).entries[0]


@pytest.mark.parametrize(
    ("head", "expected"),
    [
        ("Master of Science Technische Physik", ("Master of Science", "Technische Physik", None)),
        ("Diploma in Mathematics (Algebra, Logic)", ("Diploma", "Mathematics (Algebra, Logic)", None)),
        ("B.S. in Physics, 3.9 GPA", ("B.S.", "Physics", "3.9")),
    ],
)
def test_a_degree_apart_from_its_subject_and_grade(sense, head, expected):
    entry = degree(f"{head}\nAlder University\n2019 – 2021", sense)
    assert (tuple(map(entry.fields.get, ("title", "subject", "grade"))), entry.doubts) == (expected, [])


@pytest.mark.parametrize("head", ["Higher\nAlder University\n2019 – 2021", "B.S. in Physics\nAlder University"])
def test_a_degree_of_no_known_form_or_date_is_a_doubt(sense, head):
    assert degree(head, sense).doubts


def test_any_geometric_shape_is_a_bullet(sense):
    resume = typed("Baker, Crumbs Ltd\t2019 – 2021\n◈ Baked bread\n▷ Sold cakes", sense)
    assert roles(resume, "achievements") == [(["Baked bread", "Sold cakes"],)]


def test_pages_that_open_with_the_same_title_keep_it(sense):
    pages = [
        f"#pagebreak()\n*Baker* #h(1fr) {dates} \\ {employer}\n- Baked for {place}"
        for _, employer, place, dates in JOBS
    ]
    resume = typeset("#text(22pt)[Ina Roth]\n= Experience\n" + "\n".join(pages), sense)
    assert roles(resume) == [("Baker", job[1]) for job in JOBS]


def test_a_country_code_in_brackets_and_a_rank_after_a_year(sense):
    text = "# Ina Roth\n(+82) 10-5550-1843\n## Awards\n2021 | 2nd Place, Bread Cup"
    resume = read_layout(markdown_lines(text), "cv.md", sense)
    assert resume.profile.fields["phone"] == "(+82) 10-5550-1843"
    assert [resume.entries[0].fields[name] for name in ("title", "date")] == ["2nd Place, Bread Cup", "2021"]


def test_open_periods_one_under_the_other_stay_apart(sense):
    rows = grid(50, "2022 -", "*Baker*, Crumbs Ltd", "2022 -", "*Cook*, Ladle Ltd")
    resume = typeset(f"#text(22pt)[Ina Roth]\n= Experience\n{rows}", sense)
    assert roles(resume, "title", "start", "end") == [("Baker", "2022", None), ("Cook", "2022", None)]


def test_an_award_that_wraps_beside_its_date_is_one(sense):
    awards = "*Bread Cup of* #h(1fr) June 2018 \\ *Upper Hill*\n\n*Cake Prize* #h(1fr) May 2017"
    resume = typeset(f"#text(22pt)[Ina Roth]\n= Awards\n{awards}", sense)
    found = [(one.fields["title"], one.fields["date"], bool(one.doubts)) for one in resume.entries]
    assert found == [("Bread Cup of Upper Hill", "2018-06", True), ("Cake Prize", "2017-05", False)]


def test_a_larger_line_names_the_skills_under_it(sense):
    skills = "#text(13pt)[Doughs] \\ Rye \\ Spelt\n\n#text(13pt)[Ovens] \\ Stone"
    resume = typeset(f"#text(22pt)[Ina Roth]\n= Skills\n{skills}\n= Awards\nCake Prize", sense)
    found = [(one.fields["title"], one.fields["keywords"]) for one in resume.entries[:2]]
    assert found == [("Doughs", ["Rye", "Spelt"]), ("Ovens", ["Stone"])]


def test_a_name_that_ends_in_an_abbreviation_is_no_sentence(sense):
    resume = typed("Baker\nWisla Bread Works Sp. z o.o.\n2019 – 2021\tKielce, Poland\n- Did much", sense)
    assert roles(resume) == [("Baker", "Wisla Bread Works Sp. z o.o.")]


def test_one_achievement_is_corrected_alone(sense):
    resume = typed("Baker, Crumbs Ltd\t2019 – 2021\n- Baked\n- Sold", sense)
    edit = {"choice": "edit", "entry": "2", "value": "Swept"}
    with pytest.raises(AidaError, match="has 2 achievements"):
        corrected(resume, edit | {"field": "achievements"})
    assert roles(corrected(resume, edit | {"field": "achievement 2"}), "achievements") == [(["Baked", "Swept"],)]
    assert roles(corrected(resume, edit | {"field": "achievements all"}), "achievements") == [(["Swept"],)]
