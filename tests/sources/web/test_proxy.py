import os
from contextlib import closing

import pytest

from aida.sources.guard import Guard
from aida.sources.response import UnreachableError
from aida.sources.web.connection import Connections
from aida.sources.web.fetcher import Fetcher

URL = "http://docs.example/a"


@pytest.fixture(autouse=True)
def proxy(site, monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("ALL_PROXY", site.url)
    site.pages[URL] = "Fetched by the proxy."


def fetch(*allowed):
    def no_names(host):
        raise OSError

    with closing(Fetcher(Connections(Guard(allowed, no_names)), delay=0)) as fetcher:
        return fetcher.get(URL, obey_robots=False).body


def test_a_proxy_that_alone_resolves_names_serves_an_admitted_host(site):
    with pytest.raises(UnreachableError, match=r"only your proxy resolves names, add --allow-host docs\.example"):
        fetch()
    assert not site.requests
    assert fetch("docs.example") == b"Fetched by the proxy."


def test_a_proxy_of_an_unknown_kind_is_named(site, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", site.url.replace("http", "socks4"))
    with pytest.raises(UnreachableError, match="proxy is no http"):
        fetch("docs.example")
