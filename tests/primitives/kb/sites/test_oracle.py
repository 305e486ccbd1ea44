from evals.kb.sites.oracle import measure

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
    result = measure(space.root, tmp_path_factory.mktemp("built"))
    assert len(result.before.agreed) >= 5
    assert (result.before.false, result.before.missed, result.after.false, result.after.missed) == (set(),) * 4
    assert result.broken == []
