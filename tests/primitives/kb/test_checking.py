import json
import os
import random

import pytest

from aida.primitives.core.cache import cache_folder
from aida.primitives.kb import dialect, note_cache


def found(space, flags="", rule=None):
    findings = space.json(f"kb check {flags}", None)["findings"]
    return [
        (one["rule"], one["file"], one["line"])
        for one in findings
        if (one["rule"] == rule if rule else one["severity"] != "info")
    ]


def prose(seed, words=80):
    return " ".join(f"w{number}" for number in random.Random(seed).choices(range(5000), k=words))


def test_bad_notes_are_findings_and_the_rest_is_still_checked(space):
    bomb = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))
    bad = {
        "binary.md": b"\x89PNG\0\0",
        "bomb.md": f"---\n{bomb}---\n",
        "deep.md": "---\na:\n" + "- " * 20_000 + "x\n---\n",
        "latin.md": "fine\ncafé".encode("latin-1"),
        "long.md": "x" * 10_000_000,
        "twice.md": "---\na: 1\na: 2\n---\n",
    }
    space.write(
        bad
        | {
            "z.md": "[[gone]]",
            "template.md": "---\n<%* x = 1 %>\na: {{date:DD.MM}}\nb: <% f('a: b') %>\n---\n[[{{x}}]]",
        }
    )
    (space.root / "self.md").symlink_to("self.md")
    (space.root / "loop").symlink_to(".")
    lines = {"latin.md": 2, "twice.md": 3}
    assert found(space) == [("bad-frontmatter", name, lines.get(name, 1)) for name in sorted([*bad, "self.md"])] + [
        ("broken-link", "z.md", 1)
    ]


def test_ignored_and_hidden_files_are_not_checked_but_can_be_linked_to(space):
    space.write(
        {".gitignore": "build/\n*.tmp.md\n", "sub/.gitignore": "!keep.tmp.md", "a.md": "[[out]] [h](.hidden/h.md)"}
    )
    space.write(
        dict.fromkeys(["build/out.md", ".hidden/h.md", "node_modules/n.md", "x.tmp.md", "sub/keep.tmp.md"], "[[gone]]")
    )
    assert found(space) == [("broken-link", "sub/keep.tmp.md", 1)]


def test_a_markdown_link_is_lenient_only_in_obsidian(space):
    space.write({"a.md": "[x](KILN.md) [y](cafe\u0301.md)", "deep/kiln.md": "", "café.md": ""})
    assert "Is it deep/kiln.md?" in space.run("kb check", 1).stdout
    (space.root / ".obsidian").mkdir()
    assert found(space) == []


def test_anchors_as_renderers_make_them(space):
    note = "# A `b` & C!\n## Twice\n## Twice\n## Own {#custom}\n<a id='html'></a>\ntext ^blk\n"
    sound = "[1](n.md#a-b--c) [2](n.md#twice-1) [3](n.md#custom) [4](n.md#html) [[n#^blk]] [[n#A b C#Twice]] [5](#top)"
    assert found(space.write({"n.md": note, "a.md": f"{sound}\n[6](n.md#twice-2)\n[[n#^no]]"})) == [
        ("broken-anchor", "a.md", n) for n in (2, 3)
    ]


def test_the_cache_is_used_and_never_stale(space, monkeypatch):
    space.write({"a.md": "[[b]] [h](.h/x)", "b.md": "b", ".h/x": ""})
    assert found(space) == []
    with monkeypatch.context() as patch:
        patch.setattr(dialect, "read_note", None)
        assert found(space) == found(space, "--today 2030-01-01") == []
    before = (space.root / "a.md").stat()
    space.write({"a.md": "[[c]] [h](.h/x)"})
    os.utime(space.root / "a.md", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert len(found(space)) == 1
    (space.root / ".h/x").unlink()
    assert len(found(space)) == 2
    for file in cache_folder().glob("bases/*"):
        file.write_bytes(file.read_bytes()[:-3] + b"bad")
    assert len(found(space)) == 2
    monkeypatch.setattr(note_cache, "_code_stamp", lambda: b"another version of aida".ljust(32))
    assert note_cache.CacheFile(space.root, "report").load() is None
    assert not (space.root / ".aida").exists()


def test_duplicates_survive_light_edits_but_not_templates(space):
    words = prose(1, 200).split()
    edited = " ".join("changed" if index % 12 == 0 else word for index, word in enumerate(words[:120]))
    space.write({"long.md": " ".join(words), "part.md": edited, "half.md": " ".join(words[140:]) + " " + prose(2)})
    space.write({f"day{n}.md": f"{prose(3, 300)} {prose(10 + n, 20)}" for n in range(4)})
    space.write(
        {"Templates/t.md": prose(4), "u1.md": prose(4), "u2.md": prose(4), "s1.md": prose(5, 49), "s2.md": prose(5, 49)}
    )
    space.write({f"copy{n}.md": prose(6) for n in range(5)})
    assert [file for _, file, _ in found(space, rule="duplicate")] == [
        "copy1.md",
        "copy2.md",
        "copy3.md",
        "copy4.md",
        "part.md",
    ]


def test_a_dismissal_survives_edits_elsewhere_but_not_a_change_to_its_text(space):
    space.write({"a.md": "[[gone]]", "x.md": prose(1), "y.md": prose(1)})
    ids = [one["id"] for one in space.json("kb check --ignore orphan", 1)["findings"]]
    space.run(f"kb dismiss {' '.join(ids)} --reason meant")
    assert found(space.write({"a.md": "New first line.\n\n[[gone]]"})) == []
    assert found(space.write({"y.md": prose(1) + " more"})) == [("duplicate", "x.md", 1)]
    assert "No finding has the id" in space.refused("kb dismiss 00000000")


def test_with_a_baseline_only_new_findings_fail(space):
    space.write({"a.md": "[[gone]]"}).write({"../base.json": space.run("kb check --json", 1).stdout.encode("utf-16")})
    assert space.json("kb check --baseline ../base.json")["baselined"] == 2
    assert found(space.write({"a.md": "\n[[gone]]\n[[gone]]"}), "--baseline ../base.json") == [
        ("broken-link", "a.md", 3)
    ]
    assert "kb check --json >" in space.refused("kb check --baseline absent.json")


def test_a_path_narrows_and_one_outside_is_its_own_root(space):
    space.write({"in/a.md": "[[b]] [[gone]]", "b.md": "[[lost]]", "../other/c.md": "[[b]]"})
    assert found(space, "in") == [("broken-link", "in/a.md", 1)]
    assert found(space, "../other") == [("broken-link", "c.md", 1)]
    assert "no file or folder" in space.refused("kb check absent")


def test_the_worked_example_of_the_content_score(space):
    note = "---\ntitle: t\n{}\n---\n".format
    files = {f"stale{n}.md": "---\nupdated: 2026-01-01\n---\n" for n in range(4)}
    files |= {
        f"ok{n}.md": note(f"valid_until: {day}")
        for n, day in enumerate(["2027-01-03", "2027-01-05", *["2028-01-01"] * 4])
    }
    space.write(files | {"a.md": note("") + "[[gone]]", "aida.toml": '[schema]\nrequired = ["title"]'})
    report = space.json("kb check --today 2027-01-04", 1)
    assert (report["profile"], report["score"]["content"]) == ("gtm", 100 - 12 - 4 - 1 - 5 - 4 + 5)


def test_dates_as_people_write_them(space):
    space.write({"a.md": "---\nExpires: 1 March 2026\n---", "b.md": "---\nexpires: 03/04/2027\n---"})
    assert found(space, "--today 2027-03-20") == [("expired", "a.md", 2), ("invalid-value", "b.md", 2)]
    assert found(space.write({"aida.toml": '[kb]\ndate_order = "mdy"'}), "--today 2027-03-20")[1][0] == "expired"


def test_a_users_own_profile_schema_and_severities(space):
    space.write(
        {
            "mine.toml": 'extends = "plain"\n[schema.types.recipe]\nrequired = ["serves"]',
            "a.md": "---\ntype: Recipe\n---\n[[x]]",
        }
    )
    space.write({"aida.toml": '[kb]\nprofile = "mine.toml"\n[rules]\nbroken-link = "off"\nmissing-field = "warning"'})
    assert found(space) == [("missing-field", "a.md", 1)]
    assert [space.run(f"kb check {flag}", None).exit_code for flag in ("", "--fail-on warning")] == [0, 1]
    assert "aida.toml:2: there is no rule `orfan`. Did you mean `orphan`?" in space.write(
        {"aida.toml": '[rules]\norfan = "off"'}
    ).refused("kb check")


@pytest.mark.parametrize(
    "schema",
    [
        "base:\n  required: [type]\ntypes:\n  recipe:\n    required: [serves]\n    values: {serves: [two]}",
        "base_fields:\n  type: {required: true}\nschemas:\n  recipe:\n    fields:\n      serves: {required: true, enum: [two]}",
        "base:\n  required: [type]\nrecipe:\n  required:\n    serves: [two]",
    ],
)
def test_thoths_schema_file(space, schema):
    notes = {"life/a.md": "---\ntype: recipe\n---", "life/b.md": "---\ntype: recipe\nserves: six\n---"}
    space.write(notes | {"kernel/config/frontmatter-schemas.yaml": schema})
    assert found(space, "--only missing-field,invalid-value") == [
        ("missing-field", "life/a.md", 1),
        ("invalid-value", "life/b.md", 3),
    ]


def test_the_client_profile(space):
    section = "# Client\n## Knowledge Base Consolidation\n- **Stale after:** 60 days\nExpiry field: review_by\nStale after: soon\n"
    space.write(
        {
            "profiles/client-profile.md": section,
            "a.md": "---\nnode_type: x\nupdated: 2026-11-20\n---",
            "b.md": "---\nreview_by: 2026\n---",
        }
    )
    assert found(space, "--today 2027-01-04 --ignore orphan") == [("expired", "b.md", 2)]
    assert "client-profile.md:5" in space.run("kb check --today 2027-01-04").stderr


def test_the_formats_keep_text_as_text(space):
    space.write({"a, b%.md": "[x](<no|such [file].md>)"})
    (result, _) = json.loads(space.run("kb check --format sarif", 1).stdout)["runs"][0]["results"]
    assert result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "a%2C%20b%25.md"
    assert space.run("kb check --format github", 1).stdout.startswith(
        "::error file=a%2C b%25.md,line=1,title=broken-link::No such"
    )
    assert "no\\|such \\[file\\].md" in space.run("kb check --format markdown", 1).stdout


@pytest.mark.parametrize(
    ("shorter", "longer", "more", "severity"),
    [
        ("kiln.md", "oven.md", 100, "warning"),
        ("kiln 2.md", "kiln 2 (1).md", 100, "warning"),
        ("kiln.md", "lecture.md", 500, "info"),
        ("draft-3.md", "draft-4.md", 100, "info"),
        ("_Sidebar.md", "Home.md", 100, "info"),
    ],
)
def test_an_excerpt_a_series_and_a_sidebar_are_copies_that_nobody_would_merge(space, shorter, longer, more, severity):
    space.write({shorter: f"{prose(1, 100)} {prose(3, 5)}", longer: f"{prose(1, 100)} {prose(2, more)}"})
    assert [one["severity"] for one in space.json("kb check --only duplicate")["findings"]] == [severity]


def test_an_address_without_its_scheme_is_told_so(space):
    findings = space.write({"a.md": "[a](ada@example.com)\n[b](@ada)\n[c](pot@2x.png)"}).json("kb check", 1)["findings"]
    assert [one["message"].partition(". ")[2] for one in findings[:3]] == [
        "A mail address needs `mailto:`.",
        "A profile needs its whole web address.",
        "",
    ]


@pytest.mark.parametrize(
    ("first", "second", "own_words", "severity"),
    [
        ("min.md", "max.md", 10, "info"),
        ("clean-kiln-cache.md", "rebuild-kiln-cache.md", 10, "info"),
        ("upgrade-the-kiln-controller-input-buffers.md", "upgrade-the-kiln-controller-output-buffers.md", 10, "info"),
        ("docs/kiln.md", "versions/version-1.x/oven.md", 0, "info"),
        ("kiln.md", "oven.md", 0, "warning"),
        ("Kiln's log.md", "imports/Kilns Log (copy).md", 10, "warning"),
        ("@arnold2019a.md", "@arnold2019b.md", 10, "warning"),
    ],
)
def test_pages_on_two_subjects_or_of_two_versions_are_not_for_merging(space, first, second, own_words, severity):
    for seed, path in enumerate((first, second), 2):
        title = path.rpartition("/")[2].removesuffix(".md")
        space.write({path: f'---\ntitle: "{title}"\n---\n{prose(1, 200)} {prose(seed, own_words)}'})
    assert [one["severity"] for one in space.json("kb check --only duplicate")["findings"]] == [severity]


@pytest.mark.parametrize(
    ("first", "second", "own", "severity"),
    [
        ("kiln-old.md", "kiln.md", "See [the other](kiln.md).", "info"),
        ("teams/a/kiln.md", "teams/b/kiln.md", prose(2, 40), "info"),
        ("teams/a/kiln.md", "teams/b/kiln.md", "", "warning"),
        ("teams/a/kiln.md", "teams/b/kiln.md", prose(2, 5), "info"),
    ],
    ids=["linked", "each team's own", "a copy", "adapted"],
)
def test_a_known_variant_is_not_for_merging(space, first, second, own, severity):
    space.write({first: f"{prose(1, 200)} {own}", second: f"{prose(1, 200)} {prose(3, 50)}"})
    assert [one["severity"] for one in space.json("kb check --only duplicate")["findings"]] == [severity]


def test_a_dead_link_within_an_ignored_folder_that_is_read_is_an_error(space):
    space.write({".gitignore": "datarim/\nbuild/", "datarim/a.md": "[a](gone.md) [b](../build/b.md)"})
    findings = space.json("kb check --only broken-link", 1)["findings"]
    assert [(one["target"], one["severity"]) for one in findings] == [("gone.md", "error"), ("../build/b.md", "info")]


@pytest.mark.parametrize(
    ("more", "names"),
    [
        ({}, []),
        ({"b.md": "---\ntags: [kiln, general]\n---\nx"}, ["kiln"]),
        ({"b.md": "[[a]]"}, ["general, ops"]),
        ({".obsidian/app.json": "{}"}, ["general, ops"]),
    ],
)
def test_tags_used_once_are_named_and_a_channel_is_none(space, more, names):
    space.write({"a.md": "Ask in #ops or #general."} | more)
    listed = space.json("kb check")["deductions"]
    assert [one["names"] for one in listed if one["reason"] == "tags used once"] == names
    assert all(name in space.run(f"kb check {flags}").stdout for name in names for flags in ("", "--format markdown"))
