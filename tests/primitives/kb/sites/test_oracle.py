from evals.kb.sites.built import build
from evals.kb.sites.oracle import measure, run
from evals.suite import Setting

PAGES = ("index", "firing", "glazes/index", "glazes/shino", "glazes/ash", "safety")


def test_findings_and_repairs_agree_with_a_site_that_mkdocs_builds(space, tmp_path_factory):
    nav = "".join(f"  - {page}.md\n" for page in PAGES)
    space.write({"mkdocs.yml": f"site_name: Kiln\nmarkdown_extensions: [admonition]\nnav:\n{nav}"})
    for page in PAGES:
        up, name = "../" * page.count("/"), page.replace("/", "-")
        links = [f"[file]({up}{one}.md#on-{one.replace('/', '-')})" for one in PAGES]
        links += [f"[address](/{one.removesuffix('index')})" for one in PAGES]
        body = "".join(f"- {link}\n" for link in links)
        space.write({f"docs/{page}.md": f"# {name}\n\n## On {name}\n\n{body}\n## More\n\n!!! note\n\n    {links[1]}\n"})
    result = measure(space.root, tmp_path_factory.mktemp("scratch"), tmp_path_factory.mktemp("built"))
    assert len(result.before.agreed) >= 5
    assert (result.before.false, result.before.missed, result.after.false, result.after.missed) == (set(),) * 4
    assert (result.broken, result.held_back) == ([], 0)


def test_a_site_that_does_not_build_is_named_and_the_suite_goes_on(space, tmp_path_factory):
    space.write({"sites/a/mkdocs.yml": "site_name: [", "sites/a/docs/index.md": "# A"})
    space.write({"sites/b/mkdocs.yml": "site_name: B", "sites/b/docs/index.md": "[b](gone.md)"})
    sites, problems, _ = run(Setting(space.root, space.root, "embedded", tmp_path_factory.mktemp("scratch")))
    assert [row[0] for row in sites.rows] == ["b", "b"]
    assert [row[:2] for row in problems.rows] == [("a", "not measured")]


def test_a_site_is_built_again_only_when_it_changes(space, tmp_path_factory):
    kept = tmp_path_factory.mktemp("built")
    space.write({"mkdocs.yml": "site_name: B", "docs/index.md": "# B"})
    (build("MkDocs", space.root, "", kept) / "seen").touch()
    assert (build("MkDocs", space.root, "", kept) / "seen").exists()
    assert not (build("MkDocs", space.write({"docs/index.md": "# C"}).root, "", kept) / "seen").exists()
