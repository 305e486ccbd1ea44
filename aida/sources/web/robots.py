"""robots.txt, by RFC 9309."""

from protego import Protego

_AGENT = "aida"
_PARSED_BYTES = 512 * 1024
_LONGEST_DELAY = 30.0


class Robots:
    def __init__(self, body: bytes) -> None:
        self._rules = Protego.parse(body[:_PARSED_BYTES].decode("utf-8-sig", errors="replace"))
        self.sitemaps = list(self._rules.sitemaps)
        self.delay = min(self._rules.crawl_delay(_AGENT) or 0.0, _LONGEST_DELAY)

    def allows(self, url: str) -> bool:
        return bool(self._rules.can_fetch(url, _AGENT))
