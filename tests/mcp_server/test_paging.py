import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mcp.server.mcpserver.exceptions import ToolError

from aida.mcp_server.paging import PAGE_BYTES, Pages, as_text
from tests.support.mcp import join

TEXTS = st.builds(str.__mul__, st.text(min_size=1, max_size=3), st.sampled_from([1, 40, 3000, 20_000]))
NAMES = st.sampled_from(["a", "b", "c/d", "e~", "0"])
ROWS = st.builds(lambda size: [{"url": f"page-{n}", "n": n} for n in range(size)], st.sampled_from([3, 3000]))
TABLES = st.builds(lambda size: {f"note-{n}.md": n for n in range(size)}, st.sampled_from([60, 5000]))
VALUES = st.recursive(
    TEXTS | ROWS | TABLES | st.none() | st.integers(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(NAMES, inner, max_size=4),
    max_leaves=6,
)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.dictionaries(NAMES, VALUES))
def test_any_result_is_cut_into_bounded_pages_that_join_to_the_whole(result):
    pages = Pages()
    sent = [pages.first(result)]
    while "more" in sent[-1]:
        sent.append(pages.next(sent[-1]["more"]["cursor"]))
    assert max(len(as_text(page).encode()) for page in sent) <= PAGE_BYTES
    assert join(json.loads(json.dumps(sent))) == result


def test_a_page_can_be_asked_for_twice_and_an_unknown_one_names_the_remedy():
    pages = Pages()
    cursor = pages.first({"text": "x" * 40_000})["more"]["cursor"]
    assert pages.next(cursor) == pages.next(cursor)
    with pytest.raises(ToolError, match="Call the first tool again"):
        pages.next("gone")


def test_a_cut_result_says_so_first():
    assert next(iter(Pages().first({"prompt": "x" * 40_000}))) == "more"
