"""The template tags that Liquid and Nunjucks share."""

import re

from aida.primitives.markdown.site_markup import Tag

LIQUID_BLOCKS = re.compile(rb"\{%-?\s*(comment|highlight)\b.*?\{%-?\s*end\1\s*-?%\}", re.DOTALL)
LIQUID_RAW = re.compile(rb"\{%-?\s*(raw|comment)\s*-?%\}.*?\{%-?\s*end\1\s*-?%\}", re.DOTALL)


def filtered_address(filters: str) -> Tag:
    """As in `{{ "/about/" | relative_url }}`."""
    return Tag("address", re.compile(rb"""\{\{-?\s*["']([^"'{}]+)["']\s*\|\s*(?:%b)\s*-?\}\}""" % filters.encode()))
