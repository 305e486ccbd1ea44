"""In each site the links with the words `dead` are dead once it is built, and all others work."""

import re
import subprocess
import sys

import pytest

SITES = {
    "mkdocs": {
        "mkdocs.yml": "site_name: x\nsite_url: https://k.example/kiln/\nx: !!python/name:a.b\nnav:\n  - index.md\n"
        "  - Guide: guide.md # main\n  - 'menu.md'\nplugins:\n  - redirects:\n      redirect_maps:\n        was.md: guide.md\n",
        ".gitignore": "/docs/cli.md\n",
        "README.md": "[ok](docs/guide.md)\n[dead](guide/)\n",
        "docs/index.md": "[ok](guide/#ramps) [ok](/kiln/guide/) [ok](was/) [ok](cli.md#run) [ok](/blog/)\n"
        '[ok](guide.md#ramps_1) <a href="guide/">ok</a>\n[dead](guide.md#ramps-1)\n[dead](../README.md)\n\n'
        '!!! note\n\n    === "Tab"\n\n        [ok](guide.md#soak)\n        [dead](gone.md)\n\n'
        "        ```\n        [code](none.md)\n        ```\n\nText\n\n    [code](none.md)\n",
        "docs/guide.md": "# G\n## Ramps\n## Ramps\n{#soak}\n## Holds\n[ok](../) [ok](cli.md) [ok](../was/)\n[dead](menu/)\n",
        "docs/menu.md": "# M\n",
    },
    "zensical": {
        "zensical.toml": '[project]\nsite_url = "https://k.example/kiln"\nnav = [\n"index.md", {"G" = "guide.md"},\n]\n',
        "docs/index.md": "[ok](guide/#ramps) [ok](/kiln/guide/)\n[dead](gone.md)\n",
        "docs/guide.md": "## Ramps\n",
    },
    "docusaurus": {
        "web/docusaurus.config.ts": "export default {baseUrl: '/k/', presets: [['classic', {docs: {path: '../docs', "
        "sidebarPath: require.resolve('./sidebars.js')}}]]} // it's {",
        "web/sidebars.js": "module.exports = {docs: ['index', {type: 'doc', label: 'guide', id: 'guide'}, 'menu', 'a/own']}",
        "web/static/img/p.svg": "",
        "docs/index.mdx": "import G from './guide.md'\n\n[ok](./guide) [ok](/docs/guide#rates) ![ok](/img/p.svg)\n"
        "[ok](/docs/a/own) [ok](/docs/short)\n[dead](/docs/menu)\n[dead](guide.md#ramps)\n\n"
        "<Tabs>\n    <Tab>\n      [ok](./guide.md)\n      [dead](./gone.md)\n    </Tab>\n</Tabs>\n{/* [no](none.md) */}\n",
        "docs/guide.md": "# G\n## Ramps {#rates}\n[ok](./index.mdx) [ok](short)\n",
        "docs/menu.md": "---\nslug: /short\n---\n",
        "docs/01-a/02-b.md": "---\nid: own\n---\n",
    },
    "jekyll": {
        "docs/_config.yml": "baseurl: /k\npermalink: pretty\n",
        "docs/Gemfile": "gem 'jekyll'\n",
        "docs/_data/nav.yml": "- url: /guide/\n- url: /m/\n",
        "docs/index.md": "---\n---\n[ok]({% link guide.md %}#ramps) [ok]({{ site.baseurl }}/guide/) [ok](/k/was/)\n"
        "[ok]({{ '/guide/' | relative_url }}) [ok]({% post_url 2020-01-02-hi %}) [ok](2020/01/02/hi/)\n"
        "[dead](guide.md)\n[dead](/m/)\n[dead]({{ site.baseurl }}/menu/)\n{% raw %}{% link none.md %}{% endraw %}\n",
        "docs/guide.md": "---\nredirect_from: [/was/]\n---\n## Ramps\n[ok](../m/)\n",
        "docs/menu.md": "---\npermalink: /m/\n---\n",
        "docs/_posts/2020-01-02-hi.md": "---\n---\n",
    },
    "hugo": {
        "hugo.toml": "baseURL = 'https://k.example/'\n[permalinks]\nnews = '/:year/:slug/'\n[[menu.main]]\npageRef = '/guide'\n",
        "static/p.png": "",
        "content/_index.md": '[ok]({{< ref "guide.md#ramps" >}}) [ok](/guide/) [ok](/was/) [ok](/2020/hi/) [ok](/news/)\n'
        '![ok](/p.png) [ok](/tags/x/)\n[dead](guide.md)\n[dead]({{< relref "gone" >}})\n[dead](/news/a/)\n',
        "content/guide.md": "+++\naliases = ['/was/']\n+++\n## Ramps\n[ok](../2020/hi/)\n",
        "content/news/undated.md": "",
        "content/news/a.md": "+++\nslug = 'hi'\ndate = 2020-01-02\n+++\n",
    },
    "eleventy": {
        ".eleventy.js": "module.exports = function (c) { return {dir: {input: 'pages'}} };",
        "pages/index.md": "[ok](guide/) [ok]({{ '/guide/' | url }}) [ok](/m/)\n[dead](guide.md)\n[dead](/menu/)\n",
        "pages/guide.md": "[ok](rules/)\n",
        "pages/guide/rules.md": "[ok](../)\n",
        "pages/menu.md": "---\npermalink: /m/\n---\n",
    },
    "vitepress": {
        "docs/.vitepress/config.mts": "export default defineConfig({base: '/k/', themeConfig: {sidebar: "
        "[{link: '/guide'}, {base: '/a/', items: [{link: 'menu'}]}]}})",
        "docs/public/p.png": "",
        "docs/index.md": "[ok](./guide#_1-ramps) [ok](/guide.html) [ok](guide.md) ![ok](/p.png)\n"
        "[dead](./guide#1-ramps)\n[dead](/gone)\n",
        "docs/guide.md": "## 1. Ramps\n[ok](./)\n",
        "docs/a/menu.md": "# M\n",
    },
    "mdbook": {
        "book.toml": '[output.html.redirect]\n"/was.html" = "./guide.html"\n',
        "src/SUMMARY.md": "- [ok](index.md)\n- [ok](guide.md)\n",
        "src/index.md": "[ok](guide.html#ramps) [ok](/index.md) [ok](../index.html) [ok](../std/index.html)\n[dead](gone.html)\n",
        "src/guide.md": "## Ramps\n```rust\n{{#include a.rs:2}}\n```\n[ok](../std/index.html)\n",
        "src/a.rs": "",
    },
    "myst": {
        "docs/conf.py": "extensions = ['myst_parser']\n",
        "docs/index.md": "```{toctree}\n:maxdepth: 1\nguide\nM <menu>\n```\n[ok](#Soak) [ok](soak) {ref}`soak` {doc}`ok <guide>`\n"
        "{ref}`dead <none>`\n\n```{note}\n[ok](guide.md)\n[dead](gone.md)\n```\n",
        "docs/guide.md": "(soak)=\n## Holds\n{doc}`index`\n",
        "docs/menu.md": "# M\n",
    },
    "unknown": {
        "astro.config.mjs": "",
        "src/index.mdx": "[ok](/start/) [ok](../guide/) [ok](./guide.md)\n[dead](./gone.md)\n",
        "src/guide.md": "# G\n",
    },
}


def findings(space):
    report = space.json("kb check --all --only broken-link,broken-anchor,dead-menu-entry,orphan --fail-on critical")
    return sorted((one["file"], one["line"]) for one in report["findings"])


def dead_lines(space):
    notes = (path.relative_to(space.root).as_posix() for path in space.root.rglob("*.md*"))
    lines = ((name, number, line) for name in notes for number, line in enumerate(space.read(name).split("\n"), 1))
    return sorted((name, number) for name, number, line in lines if re.search(r"[\[`]dead", line))


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("name", SITES)
def test_only_dead_links_are_found_and_fix_keeps_the_pages(space, name, line_end):
    bom = "\ufeff" * (line_end != "\n")
    files = {path: (bom + text.replace("\n", line_end)).encode() for path, text in SITES[name].items()}
    space.write(files)
    assert findings(space) == dead_lines(space)
    space.run("kb fix --yes --json " + " ".join({path.split("/")[0] for path in files if "/" in path}))
    assert {path: (space.root / path).read_bytes() for path in files} == files


@pytest.mark.parametrize("name", [name for name in SITES if name != "unknown"])
def test_links_and_menus_follow_a_move(space, name):
    space.write(SITES[name])
    old = next(path for path in SITES[name] if path.endswith("/guide.md"))
    report = space.json(f"kb move {old} {old.replace('guide', 'deep/howto')} --yes")
    assert findings(space) == dead_lines(space)
    assert "public address" in report["warnings"][0]
    menus = "".join(space.read(path) for path in SITES[name] if not re.search(r"\.mdx?$", path))
    assert "guide" not in menus.replace("label: 'guide'", "")


def test_a_move_keeps_the_manner_of_each_link_and_what_only_the_build_knows(space):
    space.write(SITES["mkdocs"]).run("kb move docs/guide.md docs/deep/howto.md --yes")
    assert space.read("docs/index.md").startswith("[ok](deep/howto/#ramps) [ok](/kiln/deep/howto/) [ok](was/)")
    assert "[ok](../../) [ok](../cli.md) [ok](../../was/)" in space.read("docs/deep/howto.md")
    assert "  - Guide: deep/howto.md # main\n" in space.read("mkdocs.yml")


def test_fix_follows_a_moved_file_in_an_admonition_and_leaves_an_address(space):
    page = "!!! note\n\n    [a](old/glazes.md) [b](old/glazes/)\n"
    space.write({"mkdocs.yml": "site_name: x", "docs/index.md": page, "docs/new/glazes.md": "# G"}).run("kb fix --yes")
    assert space.read("docs/index.md") == page.replace("old/glazes.md", "new/glazes.md")


@pytest.mark.parametrize(
    ("files", "root", "said"),
    [
        ({"gatsby-config.js": ""}, ".", "does not know"),
        ({"mkdocs.yml": "plugins: [gen-files]"}, ".", "gen-files may add pages"),
        ({"mkdocs.yml": "nav: [\n"}, ".", "cannot be parsed"),
        ({"mkdocs.yml": "site_name: x"}, "docs", "../mkdocs.yml"),
    ],
)
def test_what_is_not_understood_is_said_and_left(space, files, root, said):
    space.write({**files, "docs/index.md": "[a](api/)", "docs/x/api.md": "# A"})
    report = space.json(f"kb check --root {root} --only broken-link")
    assert not report["findings"]
    assert said in " ".join(report["left_unread"])
    space.run(f"kb fix --root {root} --yes --dead-links delink")
    assert space.read("docs/index.md") == "[a](api/)"


def test_a_note_that_a_page_takes_in_keeps_its_links(space):
    space.write({"mkdocs.yml": "site_name: x", "docs/index.md": '--8<-- "README.md"', "docs/a.md": "# A"})
    space.write({"README.md": "[a](a.md)", "NEWS.md": "[a](a.md) [b](a/)"})
    (space.root / "docs/news.md").symlink_to("../NEWS.md")
    space.run("kb fix --yes")
    assert (space.read("README.md"), space.read("NEWS.md")) == ("[a](a.md)", "[a](a.md) [b](a/)")


def test_a_move_changes_no_setting_or_entry_that_only_looks_like_the_page(space):
    sidebar = (
        "export default {title: 'k', s: [{base: '/a/', items: [{link: 'x'}]}, {base: '/b/', items: [{link: 'x'}]}]}"
    )
    space.write({"v/.vitepress/config.js": sidebar, "v/a/x.md": "# A", "v/b/x.md": "# B"})
    space.write({"j/_config.yml": "baseurl: /k/\n", "j/index.md": "# J"})
    space.run("kb move v/a/x.md v/a/y.md --yes")
    space.run("kb move j/index.md j/start.md --yes")
    assert space.read("v/.vitepress/config.js") == sidebar.replace("'x'", "'y'", 1)
    assert space.read("j/_config.yml") == "baseurl: /k/\n"


def test_the_first_chapter_of_a_book_stays_beside_its_copy(space):
    assert "first chapter" in space.write(SITES["mdbook"]).refused("kb move src/index.md src/a/start.md --yes")


MENUS = {
    "mkdocs": (
        "mkdocs.yml",
        "  - index.md\n",
        "  - index.md\n  - gone.md\n#  - old.md\n  - Site: https://a.example/b.md\n",
    ),
    "docusaurus": ("web/sidebars.js", "'menu',", "'menu', 'gone', {type: 'category', keywords: ['x'], items: []},"),
    "jekyll": ("docs/_data/nav.yml", "- url: /m/", "- url: /m/\n- url: /gone/\n# - url: /old/"),
    "hugo": ("hugo.toml", "[[menu.main]]", "[[menu.main]]\npageRef = '/gone'\n[[menu.main]]"),
    "eleventy": ("pages/_data/menu.yml", "- url: guide/", "- url: guide/\n- url: gone/"),
    "myst": ("docs/_toc.yml", "- file: guide", "- file: guide\n- file: gone"),
    "vitepress": (
        "docs/.vitepress/config.mts",
        "[{link: '/guide'},",
        "[{link: '/guide'}, {link: '/gone'},\n// {link: '/old'},\n",
    ),
}


@pytest.mark.parametrize("name", MENUS)
def test_a_menu_entry_that_leads_nowhere_is_reported(space, name):
    file, old, new = MENUS[name]
    space.write({**SITES[name], file: SITES[name].get(file, old).replace(old, new)})
    [finding] = space.json("kb check --only dead-menu-entry --fail-on critical")["findings"]
    assert finding["file"] == file
    assert "gone" in space.read(file).split("\n")[finding["line"] - 1]


def test_entries_that_a_template_completes_are_not_reported(space):
    space.write({**SITES["jekyll"], "docs/_data/parts.yml": "- url: /a/\n- url: /b/\n- url: /guide/\n"})
    assert not space.json("kb check --only dead-menu-entry")["findings"]


def test_hugo_reads_mounts_shortcodes_hooks_and_its_options_for_addresses(space):
    space.write(
        {
            "hugo.toml": "[[module.mounts]]\nsource = 'text/en'\ntarget = 'content'\n[uglyURLs]\nnews = true\n"
            "[markup.goldmark.parser]\nautoHeadingIDType = 'blackfriday'\nautoDefinitionTermID = true\n",
            "static/_redirects": "/de/* /de/404.html 404\n/old/* /\n",
            "layouts/shortcodes/term.html": '<dfn id="term-{{ .Get 0 }}">{{ .Inner | markdownify }}</dfn>',
            "layouts/shortcodes/table.html": "{{ range .Site.Data.rows }}<b id={{ .id }}>{{ end }}",
            "layouts/_markup/render-link.html": '{{ if eq .Destination "g" }}',
            "text/en/a.md": '## Cone 6.5\n{{< term "Frit" >}}[[menus.main]]{{< /term >}}\n'
            "[ok](#term-Frit) [ok](#cone-6-5) [ok](g) [ok](/news/b.html#row) [ok](/old/x)\n"
            "[dead](#term-Flux)\n[dead](#cone-65)\n[dead](/de/a/)\n[dead](/en/a/)\n\n`Slip`\n: [ok](#slip)\n",
            "text/en/news/b.md": "{{< table >}}",
        }
    )
    assert findings(space) == dead_lines(space)


@pytest.mark.parametrize("theme", ["theme = 'kiln'", "[[module.imports]]\npath = 'k.example/kiln'"])
def test_hugo_finds_its_theme_in_the_repository_and_reads_which_ids_a_shortcode_makes(space, theme):
    space.write(
        {
            "theme.toml": "",
            "go.mod": "module k.example/kiln\n",
            "layouts/_shortcodes/card.html": '{{ partial "box" . }}',
            "layouts/_partials/box.html": '<a href="{{ .Get 0 }}">',
            "layouts/_shortcodes/rows.html": '{{ range .Site.Data.rows }}<h2 id="row-{{ . }}">{{ end }}',
            "layouts/_shortcodes/take.html": "{{ readFile (.Get 0) }}",
            "site/hugo.toml": theme,
            "site/content/a.md": "{{< card x >}} {{< rows >}} {{< hint Cones >}}Hot{{< /hint >}}\n"
            '[ok](#row-7) [ok](#cones) [ok](/b/#any) [ok](/c/#any)\n[dead](#any)\n[dead]({{< ref "a" >}}#any)\n',
            "site/content/b.md": '{{% take "x" %}}',
            "site/content/c.md": "{{< unknown >}}",
        }
    )
    assert findings(space) == dead_lines(space)


def test_an_unknown_plugin_casts_doubt_only_on_the_top_and_on_what_it_names(space):
    config = "export default {plugins: ['stats'], presets: [['openapi', {route: 'rest'}]]}"
    page = "[ok](/news) [ok](/news/a) [ok](/docs/rest/get) [ok](/docs/2) [ok](/docs/a.pdf)\n[dead](/docs/gone)\n"
    assert findings(space.write({"docusaurus.config.js": config, "docs/a.md": page})) == dead_lines(space)


def test_jekyll_knows_the_base_of_its_own_domain_and_what_a_loop_can_add(space):
    space.write(
        {
            "_config.yml": "",
            "CNAME": "k.example",
            "netlify.toml": "[build]",
            "_includes/note.html": "<p>{{ include.content | markdownify }}</p>",
            "index.md": "{% include note.html %}{% for a in b %}{{ a }}{% endfor %} [ok](/a/#cone-6)\n"
            "{% raw %}{% include other.html %}{% endraw %} markdownify [ok](/b/#any)\n"
            "[dead](/gone/)\n[dead]({% link index.md %}#gone)\n",
            "b.md": "---\nlayout: table\n---\n",
            "a.md": '{% for a in b %}<b id="cone-{{ a }}">{% endfor %}',
        }
    )
    assert findings(space) == dead_lines(space)


def test_a_changed_configuration_is_not_answered_from_the_cache(space):
    space.write({"mkdocs.yml": "site_name: x", "docs/index.md": "[a](a/)", "docs/a.md": "# A"})
    assert not findings(space)
    assert findings(space.write({"mkdocs.yml": "use_directory_urls: false"})) == [("docs/index.md", 1)]


def test_ids_above_a_heading_count_outside_sites_and_no_generator_is_imported(space):
    space.write({"index.md": "[a](#soak) [b](#cool)\n\n{#soak}\n## Holds\n\n(cool)=\n## Down\n"})
    code = "import sys; from aida.api.kb_check import check; assert not check('.').findings; print(*sys.modules)"
    assert "sites.site" not in subprocess.check_output([sys.executable, "-c", code], cwd=space.root, text=True)


def test_a_navbar_entry_for_a_doc_that_is_gone_is_reported(space):
    config = "export default {navbar: [{docId: 'a'}, {to: 'docs/a'},\n{docId: 'gone'},\n{to: 'docs/gone'}]}"
    space.write({"docusaurus.config.js": config, "docs/a.md": ""})
    assert findings(space) == [("docusaurus.config.js", 2), ("docusaurus.config.js", 3)]
    absent = "export default {plugins: [['content-docs', {id: 'spec', path: 'spec'}]],"
    space.write({"docusaurus.config.js": config.replace("export default {", absent)})
    assert findings(space) == [("docusaurus.config.js", 3)]


def test_hugo_follows_a_shortcode_into_the_file_it_shows_and_to_where_its_id_comes_from(space):
    space.write(
        {
            "hugo.toml": "",
            "layouts/shortcodes/take.html": '{{ readFile (.Get "file") | markdownify }}{{ partial "i.svg" }}',
            "layouts/shortcodes/code.html": '{{ $file := .Get 0 | default "kiln" }}{{ $all := .Site.Data.all }}'
            '<b {{ with $file }}id="{{ . }}"{{ end }}>{{ $all }}',
            "layouts/shortcodes/row.html": '{{ range $i, $row := .Site.Data.all }}{{ $n := $row.name }}<b id="{{ $n }}">',
            "content/parts/p.md": '## Ramps\n{{< take file="a.md" >}}',
            "static/k.yaml": "",
            "content/a.md": '{{< take file="/content/parts/p.md" >}} {{< take file="static/k.yaml" >}} {{< code >}}\n'
            "[ok](#ramps) [ok](#kiln) [ok](/b/#any) [ok](/c/#any)\n[dead](#any)\n",
            "content/b.md": "{{< row >}}",
            "content/c.md": '{{< take file="made/later.md" >}}',
        }
    )
    assert findings(space) == dead_lines(space)


@pytest.mark.parametrize(("version", "lines"), [("0.111.3", [2]), ("0.140.0", [1])])
def test_a_recent_hugo_leads_a_link_to_the_translation(space, version, lines):
    space.write({"hugo.toml": "[languages.en]\n[languages.de]\n", "netlify.toml": f"HUGO_VERSION = '{version}'"})
    space.write(
        {"content/a.md": "## Kiln", "content/a.de.md": "## Ofen", "content/b.de.md": "[a](/a#kiln)\n[a](/a#ofen)"}
    )
    assert [line for _, line in findings(space)] == lines


@pytest.mark.parametrize(
    ("code", "lines"), [("File.write('all.txt', '')", [2]), ("site.pages << Tags.new; File.write('a', '')", [])]
)
def test_a_jekyll_plugin_casts_doubt_only_on_what_its_code_can_make(space, code, lines):
    space.write({"_config.yml": "baseurl: ''", "_plugins/a.rb": f"Jekyll::Hooks.register {{ {code} }}"})
    space.write({"index.md": "[a](/all.txt)\n[a](/tags/)\n"})
    assert [line for _, line in findings(space)] == lines


def test_a_redirect_is_no_orphan_and_a_part_may_name_the_labels_of_its_page(space):
    space.write({"docs/conf.py": "myst", "docs/index.md": "(soak)=\n# A\n```{include} ../NEWS.md\n```\n"})
    space.write({"NEWS.md": "[ok](#soak)", "docs/old.md": "---\nredirect_to: https://k.example/\n---\n"})
    assert not findings(space)


def test_eleventy_tells_address_shortcodes_lower_case_ids_and_a_template_of_redirects(space):
    space.write(
        {
            ".eleventy.js": "md.use(require('markdown-it-anchor'), {slugify: config.getFilter('slugify')})",
            ".gitignore": "public\n",
            "_includes/note.njk": "<p>Hot</p>",
            "moved.njk": "---\npagination: {data: all}\npermalink: '{{ old }}'\n---\n{{ one.data.redirect_from }}",
            "index.md": '[ok]({% page "/was/" %}) [ok]({% page "a/#slow-ramps" %}) [ok]({% repo "kiln/log" %})\n'
            '[dead]({% page "gone/" %})\n[dead](a/#Slow-Ramps)\n',
            "a.md": "---\nredirect_from: [/was/]\n---\n## Slow Ramps\n{% include 'note.njk' %}\n",
        }
    )
    assert findings(space) == dead_lines(space)


def test_docusaurus_follows_imports_to_the_ids_that_they_add(space):
    space.write(
        {
            "docusaurus.config.js": "",
            "src/Box.jsx": "import React from 'react'\nexport default ({children}) => <div>{children}</div>",
            "src/Rows/index.js": "export default ({rows}) => rows.map(row => <h2 id={row} />)",
            "docs/_part.mdx": "## Ramps",
            "docs/a.mdx": "import Box from '@site/src/Box'\nimport Part from './_part.mdx'\nimport './a.css'\n\n"
            "[ok](#ramps) [ok](b.mdx#any) [ok](c.mdx#any)\n[dead](#any)\n",
            "docs/a.css": "",
            "docs/b.mdx": "import Rows from '../src/Rows'",
            "docs/c.mdx": "import Api from 'api-tables'",
        }
    )
    assert findings(space) == dead_lines(space)


def test_a_translated_bundle_has_the_files_of_the_others(space):
    space.write({"hugo.toml": "[languages.en]\n[languages.de]\ncontentDir = 'de'", "content/a/index.md": ""})
    space.write({"content/a/k.png": "", "paper/p.png": "", "de/a/index.md": "![ok](k.png)\n![dead](p.png)\n"})
    space.write({"de/b/index.md": "![ok](p.png)"})
    (space.root / "content/b").symlink_to("../paper")
    assert findings(space) == dead_lines(space)


def test_a_nav_is_read_whatever_ends_its_lines(space):
    space.write({"mkdocs.yml": "site_name: x\rnav:\r  - index.md\r  - gone.md\r", "docs/index.md": "# Home\n"})
    [finding] = space.json("kb check --only dead-menu-entry --fail-on critical")["findings"]
    assert finding["line"] == 4


def test_a_relative_alias_of_hugo_counts_from_above_the_pages_address(space):
    pages = {"a/b/_index.md": "[sec, ../up]", "a/b/c/index.md": "[leaf]", "a/b/q.md": "[own]\nurl: /x/y/"}
    space.write({f"content/{path}": f"---\naliases: {given}\n---\n" for path, given in pages.items()})
    links = "[ok](/a/sec/) [ok](/up/) [ok](/a/b/leaf/) [ok](/x/own/)\n[dead](/a/b/sec/)\n"
    space.write({"hugo.toml": "baseURL = 'https://k.example/'\n", "content/_index.md": links})
    assert findings(space) == dead_lines(space)
