import pytest

from aida.sources.pages.markdown import page_markdown
from aida.sources.response import Response


def markdown(html):
    return page_markdown(Response("http://x/a", f"<main>{html}</main>".encode(), "text/html"))


@pytest.mark.parametrize(
    ("removed", "added"),
    [
        ('<span class="line diff remove">a: 3</span>\n', '<span class="line diff add">b: 4</span>\n'),
        ('<div class="ec-line del"><div>a: 3</div></div>', '<div class="ec-line ins"><div>b: 4</div></div>'),
        ("<del>a: 3</del>\n", "<ins>b: 4</ins>\n"),
    ],
)
def test_lines_that_only_colour_tells_apart_become_a_diff(removed, added):
    numbers = '<div class="line-numbers-wrapper" aria-hidden="true"><span>1</span><br><span>2</span></div>'
    block = f'<div class="language-js"><span class="lang">js</span><pre><code>{{\n{removed}{added}}}</code></pre>{numbers}</div>'
    assert markdown(block) == "```diff\n {\n-a: 3\n+b: 4\n }\n```"


def test_a_diff_with_its_own_signs_is_left():
    assert markdown('<pre><span class="line deleted">-a</span>\n b</pre>') == "```\n-a\n b\n```"


def test_each_label_of_a_code_group_stands_over_its_block():
    tabs = '<div class="tabs"><input><label>npm</label><input><label>yarn</label></div>'
    blocks = '<div class="blocks"><div><pre>npm i</pre></div><div><pre>yarn add</pre></div></div>'
    assert markdown(f"<div>{tabs}{blocks}</div>") == "**npm**\n\n```\nnpm i\n```\n\n**yarn**\n\n```\nyarn add\n```"
