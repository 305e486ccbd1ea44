"""A move keeps every link on a site true, or waits for a yes of its own."""

import json

import pytest

HUGO = {"hugo.toml": "baseURL = 'https://k.example/'", "content/docs/a.md": "# A"}
DOCUSAURUS = {"docusaurus.config.js": "export default {baseUrl: '/'}", "docs/a.md": "# A"}
TWO_LANGUAGES = "[languages.en]\n[languages.de]\n"

BREAKING = {
    "template": ({**HUGO, "layouts/home.html": '\n{{ partial "x" (dict "page" "/docs/a") }}'}, "layouts/home.html:2"),
    "shortcode": ({**HUGO, "content/c.md": '{{< card page="/docs/a.md" >}}'}, "content/c.md:1"),
    "frontmatter": ({**HUGO, "content/c.md": "---\nnext: /docs/a/\n---\n"}, "content/c.md:2"),
    "whole URL": ({**HUGO, "README.md": "[a](https://www.k.example/docs/a/#x)"}, "README.md:1"),
    "redirect": ({**HUGO, "static/_redirects": "/was /docs/a/ 301\n"}, "static/_redirects:1"),
    "unknown generator": (
        {"astro.config.mjs": "", "src/docs/a.md": "# A", "src/c.md": "[a](/docs/a/)"},
        "src/c.md:1",
    ),
    "computed permalink": (
        {".eleventy.js": "", "docs/docs.json": '{"permalink": "{{ x }}"}', "docs/a.md": "", "c.md": "[a](/docs/a/)"},
        "c.md:1",
    ),
    "out of the site": (
        {
            **DOCUSAURUS,
            "docusaurus.config.js": "export default {docs: {include: ['{a,c}.md']}}",
            "docs/c.md": "[a](./a.md)",
        },
        "docs/c.md:1",
    ),
    "translation in the way": (
        {**HUGO, "hugo.toml": TWO_LANGUAGES, "content/docs/a.de.md": "", "content/docs/b.de.md": ""},
        "content/docs/a.de.md",
    ),
}


def move(space, files, code=0):
    old = next(path for path in files if path.endswith("docs/a.md"))
    new = old.replace("a.md", "b.md")
    return space.write(files).json(f"kb move {old} {new} --yes", code=code), space.root / new


@pytest.mark.parametrize("kind", BREAKING)
def test_a_move_that_may_break_a_link_is_a_question_that_names_the_place(space, kind):
    files, place = BREAKING[kind]
    report, new = move(space, files, code=3)
    [question] = report["questions"]
    assert place in question["text"]
    assert not new.exists()
    space.write({"answers.json": json.dumps({question["id"]: "yes"})})
    space.run(f"resume {report['run']} --answers answers.json")
    assert new.exists()


@pytest.mark.parametrize(
    "files",
    [
        {"content/c.md": "[a](https://other.example/docs/a/) `/docs/a/` lies in /docs/a/ there"},
        {"content/docs/a.md": "---\naliases: [/docs/a/]\n---\n", "README.md": "https://k.example/docs/a/"},
        {"layouts/home.html": '<a href="/docs/a/"> <a href="/docs/a/b/">'},
    ],
)
def test_what_still_works_or_is_no_link_holds_no_move_back(space, files):
    assert move(space, HUGO | files)[1].exists()


@pytest.mark.parametrize(
    ("files", "translation"),
    [
        ({**HUGO, "hugo.toml": TWO_LANGUAGES}, "content/docs/a.de.md"),
        ({**HUGO, "hugo.toml": TWO_LANGUAGES + "contentDir = 'de'"}, "de/docs/a.md"),
        (DOCUSAURUS, "i18n/de/docusaurus-plugin-content-docs/current/a.md"),
        ({".vitepress/config.js": "export default {locales: {root: {}, de: {}}}", "docs/a.md": ""}, "de/docs/a.md"),
    ],
)
def test_translations_move_with_their_page(space, files, translation):
    report, _ = move(space, files | {translation: "# Ofen"})
    assert space.read(translation.replace("/a.", "/b.")) == "# Ofen"
    assert "with 1 translation" in report["summary"]


@pytest.mark.parametrize(
    ("files", "old", "page", "address"),
    [
        (DOCUSAURUS, "blog/2020-01-02-raku.md", "docs/c.md", "/blog/2020/01/02/raku"),
        ({".eleventy.js": ""}, "posts/2020-01-02-raku.md", "c.md", "/news/raku/"),
    ],
)
def test_a_link_by_address_follows_a_post(space, files, old, page, address):
    space.write({**files, old: "---\npermalink: 'news/{{ page.fileSlug }}/'\n---\n", page: f"[a]({address})"})
    space.run(f"kb move {old} {old.replace('raku', 'soda')} --yes")
    assert space.read(page) == f"[a]({address.replace('raku', 'soda')})"


def test_a_link_by_address_follows_a_post_out_of_materials_blog(space):
    space.write({"mkdocs.yml": "plugins: [blog]", "docs/c.md": "[a](/blog/2020/01/02/raku-day/)"})
    space.write({"docs/blog/posts/a.md": "---\ndate: 2020-01-02\n---\n# Raku day!"})
    space.run("kb move docs/blog/posts/a.md docs/raku.md --yes")
    assert space.read("docs/c.md") == "[a](/raku/)"


def test_a_sidebar_follows_though_the_configuration_gives_it_another_ending(space):
    config = "export default {docs: {sidebarPath: './menu.js'}}"
    move(space, {**DOCUSAURUS, "docusaurus.config.js": config, "menu.ts": "export default {docs: ['a']}"})
    assert space.read("menu.ts") == "export default {docs: ['b']}"
