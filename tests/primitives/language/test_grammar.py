import pytest

from aida.primitives.career.record.entities import Profile
from aida.primitives.career.record.record import Record
from aida.primitives.career.writing.facts import Facts, Fit
from aida.primitives.career.writing.phrases import as_bullet
from aida.primitives.career.writing.sentences import Narrator
from aida.primitives.language.casing import article, uncapitalised
from aida.primitives.language.cv.de import german_predicate
from aida.primitives.language.cv.en import Voice


def voice(pronouns):
    profile = Profile(id="ada", type="profile", name="Ada Okoro", pronouns=pronouns)
    return Voice.of(Narrator(Facts(Record({"ada": profile}, {"ada": "ada.yaml"}), profile, "en"), Fit()).person)


@pytest.mark.parametrize(
    ("pronouns", "text", "told"),
    [
        ("she/her", "I build platforms and keep them boring.", "she builds platforms and keeps them boring"),
        ("she/her", "I coach juniors and review their designs", "she coaches juniors and reviews their designs"),
        ("she/her", "I teach drawing and design", "she teaches drawing and design"),
        ("she/her", "I help teams build and ship", "she helps teams build and ship"),
        ("he/him", "I'm proud of my team", "he is proud of his team"),
        ("they/them", "I am a nurse and I was a carer", "they are a nurse and they were a carer"),
        (None, "Rewrote my parser for I/O", "Ada rewrote Ada’s parser for I/O"),
        (None, "We build our own tools", "the team builds the team’s own tools"),
        (None, "Eager to join a team where I can learn", "Ada is eager to join a team where Ada can learn"),
        (None, "Backend engineer with ten years in banks", "Ada is a backend engineer with ten years in banks"),
        (None, "Experienced nurse with a calm hand", "Ada is an experienced nurse with a calm hand"),
        (None, "Built by a team of four", None),
        (None, "Research integrated into the product", None),
        (None, "Two summers in a lab", None),
    ],
)
def test_english(pronouns, text, told):
    assert voice(pronouns).description(text) == told


def test_a_role_that_has_ended_is_not_told_in_the_present():
    assert voice("she").clause("Build a compressor", is_over=True) is None
    assert voice("she").clause("Responsible for sales", is_over=True) == "she was responsible for sales"


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Ich leite ein Team", "leitet ein Team"),
        ("Ich verantworte den Einkauf", "verantwortet den Einkauf"),
        ("Ich entwickle Software", "entwickelt Software"),
        ("Ich zähle Vögel", "zählt Vögel"),
        ("Ich übernehme die Planung", "übernimmt die Planung"),
        ("Ich wurde befördert", "wurde befördert"),
        ("Senkte die Kosten und sparte Zeit", "senkte die Kosten und sparte Zeit"),
        ("Ich plane und baue Brücken", None),
        ("Ich mag meine Arbeit", None),
        ("Automatisierte Tests eingeführt", None),
    ],
)
def test_german(text, told):
    assert german_predicate(text) == told


@pytest.mark.parametrize(
    "told",
    ["an analytics lead", "a Python developer", "a UX designer", "an HR partner", "a Research Intern", "Head of Data"],
)
def test_titles_inside_a_sentence(told):
    bare = told.removeprefix("an ").removeprefix("a ")
    title = bare[0].upper() + bare[1:]
    assert article(title) + (uncapitalised(title) if article(title) else title) == told


@pytest.mark.parametrize(
    ("text", "bullet"),
    [
        ("I cut costs", "Cut costs"),
        ("I was responsible for sales", "Responsible for sales"),
        ("Ich senkte die Kosten", "Senkte die Kosten"),
        ("I was promoted twice", "I was promoted twice"),
        ("I/O tuning", "I/O tuning"),
        ("I also helped our SRE", "Helped our SRE"),
        ("Also helped the SRE", "Helped the SRE"),
        ("Additionally, provided support", "Provided support"),
        ("Also I cut costs", "Cut costs"),
        ("In addition to sales, ran the shop", "In addition to sales, ran the shop"),
        ("Plus tier launched", "Plus tier launched"),
        ("Außerdem senkte ich die Kosten", "Senkte die Kosten"),
        ("Zudem Aufbau des Lagers", "Aufbau des Lagers"),
    ],
)
def test_bullets(text, bullet):
    assert as_bullet(text) == bullet
