"""When two addresses are one page, and when a page lies under a root."""

import re
from urllib.parse import quote, unquote, urljoin, urlsplit, urlunsplit

_TRACKING = re.compile(
    r"(?:utm_\w+|[fg]b?clid|dclid|msclkid|yclid|igshid|mc_[ce]id|_ga|_gl|_hs\w+|ref_src)(?:=|$)", re.I
)
_INDEX_PAGE = re.compile(r"/index\.html?$", re.IGNORECASE)
_PAGE_FILE = re.compile(r"\.(?:x?html?|mdx?|txt|xml|gz|php|aspx?|jsp)$", re.IGNORECASE)
_DEFAULT_PORTS = {"http": 80, "https": 443}
MAX_URL_LENGTH = 2000


def clean_url(url: str, base: str = "") -> str | None:
    """Absolute, without fragment or tracking parameters; None unless it is a sound http(s) address."""
    try:
        parts = urlsplit(urljoin(base, url.strip()))
        host, port = parts.hostname, parts.port
        if parts.scheme not in _DEFAULT_PORTS or not host or re.search(r"[\s<>\\]", host) or len(url) > MAX_URL_LENGTH:
            return None
        place = (f"[{host}]" if ":" in host else host) + (
            f":{port}" if port not in (None, _DEFAULT_PORTS[parts.scheme]) else ""
        )
        path = (
            urlsplit(urljoin("http://host/", "/." + re.sub("%2e", ".", parts.path, flags=re.I))).path
            if parts.path
            else "/"
        )
        query = "&".join(pair for pair in parts.query.split("&") if pair and not _TRACKING.match(pair))
        safe = "%/:@!$&'()*+,;=~?[]"
        return urlunsplit((parts.scheme, place, quote(path, safe), quote(query, safe), ""))
    except ValueError:
        return None


def url_key(url: str) -> str:
    """Equal for two spellings of one page."""
    cleaned = clean_url(url)
    if cleaned is None:
        return url
    parts = urlsplit(cleaned)
    return parts.netloc + unquote(_INDEX_PAGE.sub("", parts.path)).rstrip("/") + (parts.query and f"?{parts.query}")


def origin(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}"


def folder_of(url: str) -> str:
    """The folder that a root stands for: a file's own folder, else the path itself."""
    path = urlsplit(url).path
    return origin(url) + (path.rpartition("/")[0] if _PAGE_FILE.search(path) else path.rstrip("/")) + "/"


def is_under(url: str, folder: str) -> bool:
    return (url_key(url).partition("?")[0] + "/").startswith(url_key(folder) + "/")


def page_name(url: str) -> str:
    """The last telling part of the address."""
    parts = urlsplit(url)
    names = [name for name in unquote(_PAGE_FILE.sub("", _INDEX_PAGE.sub("", parts.path))).split("/") if name]
    return names[-1] if names else parts.hostname or "page"
