"""robots.txt, by RFC 9309."""

import re

from protego import Protego

_AGENT = "aida"
_AGENT_LINE = re.compile(r"(user-agent[ \t]*:[ \t]*)([A-Za-z_-]+)[^\r\n]*", re.IGNORECASE)
_PARSED_BYTES = 512 * 1024
_LONGEST_DELAY = 30.0


def _by_whole_token(line: re.Match[str]) -> str:
    """The RFC compares whole product tokens, where protego would take a group for `ai` as aida's."""
    return line[1] + (_AGENT if line[2].lower() == _AGENT else "another-crawler")


class Robots:
    def __init__(self, body: bytes) -> None:
        self._rules = Protego.parse(
            _AGENT_LINE.sub(_by_whole_token, body[:_PARSED_BYTES].decode("utf-8-sig", errors="replace"))
        )
        self.sitemaps = list(self._rules.sitemaps)
        self.delay = min(self._rules.crawl_delay(_AGENT) or 0.0, _LONGEST_DELAY)

    def allows(self, url: str) -> bool:
        return bool(self._rules.can_fetch(url, _AGENT))
