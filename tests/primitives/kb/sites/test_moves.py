"""A move keeps every link on a site true, or waits for a yes of its own."""

import json

import pytest

HUGO = {"hugo.toml": "baseURL = 'https://k.example/'", "content/docs/a.md": "# A"}
DOCUSAURUS = {"docusaurus.config.js": "export default {baseUrl: '/'}", "docs/a.md": "# A"}
TWO_LANGUAGES = "[languages.en]\n[languages.de]\n"

BREAKING = {
    "template": ({**HUGO, "layouts/home.html": '\n{{ partial "x" (dict "page" "/docs/a") }}'}, "layouts/home.html:2"),
    "shortcode": ({**HUGO, "content/c.md": '{{< card page="/docs/a.md" >}}'}, "content/c.md:1"),
    "relative argument": ({**HUGO, "content/docs/_index.md": '{{% include a.md %}} {{< next "a" >}}'}, "_index.md:1"),
    "component": ({**DOCUSAURUS, "src/pages/index.js": "go(base + 'docs/a')"}, "src/pages/index.js:1"),
    "unknown base": ({"_config.yml": "", "docs/a.md": "", "c.md": "[a](/kiln/docs/a.html)"}, "c.md:1"),
    "part of a page": ({**DOCUSAURUS, "docs/_part.md": "[a](./a)"}, "docs/_part.md:1"),
    "rewritten by code": (
        {".vitepress/config.js": "export default {title: 'k', rewrites: f, nav: [{link: '/a'}]}", "docs/a.md": ""},
        ".vitepress/config.js:1",
    ),
    "part of an address": ({**HUGO, "data/tour.yml": "title: a\nsteps:\n  - a\n"}, "data/tour.yml:3"),
    "frontmatter": ({**HUGO, "content/c.md": "---\nsee: /docs/a/\n---\n"}, "content/c.md:2"),
    "whole URL": ({**HUGO, "README.md": "[a](https://www.k.example/docs/a/#x)"}, "README.md:1"),
    "URL among the words": ({**HUGO, "content/c.md": "See <https://k.example/docs/a/>"}, "content/c.md:1"),
    "URL of a released version": (
        {
            "mkdocs.yml": "site_url: https://k.example/stable/",
            "docs/a.md": "",
            "docs/c.md": "[a](https://k.example/stable/a/)",
        },
        "docs/c.md:1",
    ),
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
        {"data/tour.yml": "title: a\ntext: a kiln\na: 1\n"},
        {"content/docs/c.md": '```\n{{ dict "page" "a" }}\n```\n'},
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


@pytest.mark.parametrize(
    ("files", "page", "text"),
    [
        (HUGO, "content/docs/_index.md", '{{< card link="%s" title="a" >}}'),
        (DOCUSAURUS, "docs/c.md", "---\npagination_next: %s\n---\n"),
        (DOCUSAURUS, "src/pages/index.js", "<Link to={useBaseUrl('docs/%s')} />"),
        (HUGO, "content/c.md", "[a](https://www.k.example/docs/%s#x) [b](https://o.example/docs/a/)"),
        (HUGO, "content/c.md", "[a][1]\n\n[1]: //k.example/docs/%s/?q\n"),
        (HUGO, "content/c.md", "---\nlead: |\n  See [a].\n\n  [a]: /docs/%s#x\n---\n"),
        (HUGO, "content/c.md", "---\nlead: See [a](/docs/%s/).\n---\n"),
        (HUGO, "content/c.md", "{{%% tip %%}}\n[x][a]\n\n[a]: /\n{{%% /tip %%}}\n\n[y][a]\n\n[a]: /docs/%s/\n"),
        ({"mkdocs.yml": "", "docs/a.md": ""}, "docs/c.md", "[x][a]\n[a]: %s.md 'A'\n"),
        (HUGO, "layouts/home.html", '<a href="https://k.example/docs/%s/">'),
        ({"_config.yml": "baseurl: ''", "docs/a.md": ""}, "c.md", "---\nurl: /docs/%s\n---\n"),
        (
            {".eleventy.js": "", "docs/a.md": ""},
            "index.html",
            '<a href="{%% page "docs/%s/" %%}"><a href="{%% page "/" %%}">',
        ),
        (HUGO, "content/docs/c.md", '{{< button href="../%s/#x" >}}'),
        (DOCUSAURUS, "docs/c.mdx", "<Cards items={[{label: 'a', href: '/docs/%s'}]} />"),
        ({"_config.yml": "baseurl: /k", "docs/a.md": ""}, "c.md", '{%% include box.html url="/docs/%s.html" %%}'),
        ({".vitepress/config.js": "", "docs/a.md": ""}, "index.md", "---\nactions:\n  - link: /docs/%s\n---\n"),
    ],
)
def test_an_argument_or_field_that_is_called_a_link_follows(space, files, page, text):
    move(space, files | {page: text % "a"})
    assert space.read(page) == text % "b"


def test_the_relative_arguments_of_a_moved_page_follow_or_hold_it_back(space):
    shown = '\n```\n{{</* card link="../c" */>}}\n```\n'
    space.write({**HUGO, "content/docs/a.md": '{{< card link="../c" >}}' + shown, "content/docs/c.md": ""})
    space.run("kb move content/docs/a.md content/docs/in/a.md --yes")
    assert space.read("content/docs/in/a.md") == '{{< card link="../../c" >}}' + shown
    space.write({"content/docs/c.md": '{{< code "kiln.py" >}}', "content/docs/kiln.py": ""})
    [question] = space.json("kb move content/docs/c.md content/c.md --yes", code=3)["questions"]
    assert "content/c.md:1" in question["text"]


def test_a_components_address_stays_while_the_page_keeps_its_slug(space):
    move(space, {**DOCUSAURUS, "docs/a.md": "---\nslug: /a\n---\n", "docs/c.md": '<Card href="./a" />\n'})
    assert space.read("docs/c.md") == '<Card href="./a" />\n'


def test_links_follow_a_renamed_heading_after_a_tag_but_not_from_its_own_id(space):
    links = "[a]({%% link a.md %%}#%s) [b]({{ '/a.html' | relative_url }}#%s) [c](a.md#soak)"
    space.write({"_config.yml": "", "a.md": "## Ramps\n## Soak {#soak}\n", "c.md": links % ("ramps", "ramps")})
    space.run("kb move a.md#Ramps '#Rates' --yes")
    space.run("kb move a.md#Soak '#Hold' --yes")
    assert space.read("a.md") == "## Rates\n## Hold {#soak}\n"
    assert space.read("c.md") == links % ("rates", "rates")


def test_a_folder_that_a_sidebar_lists_waits_for_a_yes(space):
    sidebar = "export default [{label: 'kilns',\n items: [{type: 'autogenerated', dirName: '%s'}]}]"
    space.write({**DOCUSAURUS, "docs/kilns/c.md": "", "sidebars.js": sidebar % "kilns"})
    [question] = space.json("kb move docs/kilns docs/ovens --yes", code=3)["questions"]
    assert question["text"].endswith("at sidebars.js:2?")
    space.write({"sidebars.js": sidebar % "."}).run("kb move docs/kilns docs/ovens --yes")


@pytest.mark.parametrize(
    "text",
    [
        "1. Load it:\n\n   ```{image} %sk.png\n   ```\n",
        "::: {figure} %sk.png\n:::\n",
        ":::{card}\n:img-top: %sk.png\n:::\n",
        "```{eval-rst}\n.. image:: %sk.png\n```\n",
        "- Next:\n\n  ```{toctree}\n  %sc\n  ```\n",
    ],
)
def test_the_directives_of_a_moved_page_follow(space, text):
    space.write({"conf.py": "myst", "a.md": text % "", "c.md": "", "k.png": ""}).run("kb move a.md in/a.md --yes")
    assert space.read("in/a.md") == text % "../"


@pytest.mark.parametrize(
    ("text", "code"),
    [("```{video} ./k.mp4\n```", 3), ("```js file=./k.mp4\n```", 3), ("::film[./k.mp4]", 3), ("`play ./k.mp4`", 0)],
)
def test_a_path_in_an_unknown_syntax_holds_a_move_to_another_folder_back(space, text, code):
    space.write({**DOCUSAURUS, "docs/a.md": text, "docs/k.mp4": ""}).run("kb move docs/a.md docs/in/a.md --yes", code)
    assert (space.root / "docs/a.md").exists() == bool(code)


@pytest.mark.parametrize(
    "files", [{"layouts/_markup/render-link.html": '<a href="{{ .Destination }}">'}, {"hugo.toml": "theme = 'absent'"}]
)
def test_an_address_stays_one_where_no_hook_is_seen_to_look_pages_up(space, files):
    move(space, {**HUGO, **files, "content/docs/c.md": "[a](..//a/) [c](../c/)"})
    assert space.read("content/docs/c.md") == "[a](../b/) [c](../c/)"
    space.run("kb move content/docs/c.md content/docs/in/c.md --yes")
    assert space.read("content/docs/in/c.md").startswith("[a](../../b/)")


def test_a_citation_in_brackets_is_kept_by_fix_and_follows_a_move(space):
    text = "See [[1]](refs.md), [[2]](https://example.org/), [a.$on](refs.md) and [a.$off](refs.md).\n"
    space.write({"index.md": text, "refs.md": "# Sources\n"})
    space.run("kb fix --yes")
    space.run("kb move refs.md sources.md --yes")
    assert space.read("index.md") == text.replace("refs.md", "sources.md")


def test_an_import_without_an_ending_follows_a_move(space):
    page = "import {Note} from '../parts/Note'\nimport Gone from './built'\n\n# A\n"
    space.write({"docusaurus.config.js": "module.exports = {}", "docs/parts/Note.jsx": "", "docs/faq/a.md": page})
    assert space.json("kb check --only broken-link")["findings"] == []
    space.run("kb move docs/faq/a.md docs/faq/deep/a.md --yes")
    assert space.read("docs/faq/deep/a.md") == page.replace("'../parts", "'../../parts").replace(
        "'./built", "'../built"
    )


def test_such_an_import_in_a_script_makes_the_move_a_question(space):
    page = "<script setup>\nimport {data} from './posts.data'\n</script>\n\n# A\n"
    space.write({"docs/.vitepress/config.js": "export default {}", "docs/posts.data.ts": "", "docs/a.md": page})
    (question,) = space.json("kb move docs/a.md docs/deep/a.md --yes", 3)["questions"]
    assert "may break at docs/deep/a.md:2" in question["text"]
