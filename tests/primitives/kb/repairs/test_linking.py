import pytest

PEOPLE = {
    "people/tom-berg.md": "# Tom Berg",
    "topics/Project.md": "",
    "topics/kubernetes.md": "---\naliases: [K8s]\n---",
}


def certain(space):
    return [one["target"] for one in space.json("kb link")["suggestions"] if one["tier"] == "certain"]


@pytest.mark.parametrize(
    ("text", "linked"),
    [
        ("Größe: ask tom berg, then Tom Berg.", "Größe: ask [tom berg](people/tom-berg.md), then Tom Berg."),
        ("Ask _Tom Berg_.", "Ask _[Tom Berg](people/tom-berg.md)_."),
        ("Ask Tom\r\nBerg[^1].", "Ask [Tom\r\nBerg](people/tom-berg.md)[^1]."),
        ('A "stray mark.\n\nTom Berg, 8" tall', 'A "stray mark.\n\n[Tom Berg](people/tom-berg.md), 8" tall'),
        ("Ask @tom.berg.", "Ask [@tom.berg](people/tom-berg.md)."),
        ("[[Project]] runs on k8s.", "[[Project]] runs on [[kubernetes|k8s]]."),
    ],
)
def test_the_first_mention_is_linked_in_its_own_words(space, text, linked):
    space.write(PEOPLE | {"a.md": text}).run("kb link --apply --yes")
    assert space.read("a.md") == linked
    assert certain(space) == []


@pytest.mark.parametrize(
    "text",
    [
        *(
            "`Tom Berg`",
            "# Tom Berg",
            "> Tom Berg",
            'She said "Tom Berg is out".',
            "This is not about Tom Berg.",
            "A Project here.",
        ),
        *(
            "## Timeline\nTom Berg",
            "https://x.org/tom-berg",
            "tom.berg@x.org",
            "Tom Bergman",
            "She said “ask\nTom Berg now”.",
            "She said ‘it’s Tom Berg again’.",
            "Tom\n\nBerg",
            "Open Team > Tom Berg.",
            "Tom. Berg",
            "kubernetes-operator",
        ),
    ],
)
def test_what_suggests_nothing_certain(space, text):
    assert certain(space.write(PEOPLE | {"a.md": text})) == []


def test_the_lower_tiers(space):
    tagged = "---\ntags: [iam, audit, work]\n---\n"
    space.write(PEOPLE | {"people/ada.md": "Ask Tom.", "a.md": "Ask Tom.", "b.md": tagged, "c.md": tagged})
    tiers = {(one["file"], one["target"]): one["tier"] for one in space.json("kb link")["suggestions"]}
    assert [
        tiers[pair]
        for pair in [("people/ada.md", "people/tom-berg.md"), ("a.md", "people/tom-berg.md"), ("b.md", "c.md")]
    ] == ["strong", "medium", "strong"]


def test_thoth_gets_the_link_back_and_related_above_the_timeline(space):
    space.write({"kernel/x": "", "work/tom-berg.md": "---\ntype: person\n---\n# Tom Berg\n\n## Timeline\n- met\n"})
    space.write({"work/a.md": "---\nrelated: [] # mine\n---\n# Audit plan\nWith Tom Berg."}).run(
        "kb link --apply --yes"
    )
    assert (
        space.read("work/a.md")
        == "---\nrelated: # mine\n  - work/tom-berg.md\n---\n# Audit plan\nWith [[work/tom-berg.md|Tom Berg]]."
    )
    assert space.read("work/tom-berg.md").endswith(
        "# Tom Berg\n\n## Related\n\n- [[work/a.md|Audit plan]]\n\n## Timeline\n- met\n"
    )


def test_fifty_links_pause_and_a_review_remembers_each_no(space):
    before = space.write(PEOPLE | {f"n{n:02}.md": "Ask Tom Berg." for n in range(50)}).snapshot()
    space.json("kb link --apply --yes", 3)
    assert space.snapshot() == before
    questions = space.resume({"q1": "review"}, 3)["questions"]
    space.resume({one["id"]: ["yes", "no"][index] if index < 2 else "skip" for index, one in enumerate(questions)})
    assert len(certain(space)) == 48
    space.run("kb link --apply --yes")
    assert [space.read(f"n0{n}.md").count("[") for n in range(3)] == [1, 0, 1]


def test_a_name_may_have_its_own_full_stop_or_comma(space):
    space.write(
        {"w.md": "# Dr. Anna Weiß", "s.md": "# Smith, Jones & Co", "a.md": "Dr. Anna Weiß left Smith, Jones & Co."}
    )
    assert certain(space) == ["w.md", "s.md"]


def test_the_words_of_a_command_may_be_just_words(space):
    assert certain(space.write({"n.md": "# foam note\n\n`foam note show`", "a.md": "Open a Foam note."})) == []


def test_task_lists_keep_their_form(space):
    line = "- DEV-0001 · pending · P1 · L2 · Search by ISBN → tasks/DEV-0001-task-description.md\n"
    space.write({"datarim/tasks.md": line, "datarim/tasks/DEV-0001-task-description.md": "# Search by ISBN"})
    assert space.json("kb link")["suggestions"] == []
