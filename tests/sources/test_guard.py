"""No test here opens a socket: the resolver and the transport are fakes."""

from contextlib import closing

import anyio
import httpx
import pytest

from aida.sources.guard import Guard, RefusedError
from aida.sources.response import FetchError
from aida.sources.web.connection import Connections
from aida.sources.web.fetcher import Fetcher

PUBLIC = "93.184.215.14"


def fetch(handler, resolver, url="https://docs.example/a", deadline=30):
    connections = Connections(Guard((), resolver), lambda proxy: httpx.MockTransport(handler), deadline)
    with closing(Fetcher(connections, delay=0)) as fetcher:
        return fetcher.get(url, obey_robots=False)


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")


@pytest.mark.parametrize(
    "address",
    [
        "127.0.0.1",
        "10.1.2.3",
        "169.254.1.1",
        "100.64.0.1",
        "0.0.0.0",
        "224.0.0.1",
        "::1",
        "fd00::1",
        "::ffff:10.0.0.1",
        "64:ff9b::a00:1",
    ],
)
def test_one_private_address_refuses_the_host(address):
    with pytest.raises(RefusedError, match=r"--allow-host docs\.example"):
        Guard((), lambda host: [PUBLIC, address]).addresses("http://docs.example/")


def test_an_allowed_host_admits_no_other():
    guard = Guard(["Wiki.example", "box.example:81"], lambda host: ["10.0.0.1"])
    assert guard.addresses("http://wiki.example:8080/") == guard.addresses("http://box.example:81/") == ["10.0.0.1"]
    for url in ("http://other.example/", "http://box.example/"):
        with pytest.raises(RefusedError):
            guard.addresses(url)


def test_it_connects_to_the_address_that_it_checked():
    answers, seen = iter([[PUBLIC], ["127.0.0.1"]]), []
    fetch(lambda request: seen.append(request) or httpx.Response(200, text="hi"), lambda host: next(answers))
    assert (seen[0].url.host, seen[0].headers["host"], seen[0].extensions["sni_hostname"]) == (
        PUBLIC,
        *["docs.example"] * 2,
    )


@pytest.mark.parametrize(
    ("target", "reason", "requests"),
    [("http://inner.example/", "--allow-host", 1), ("file:///etc/passwd", "not http", 1), ("/a", "more than 5", 6)],
)
def test_every_redirect_is_checked(target, reason, requests):
    seen = []
    with pytest.raises(FetchError, match=reason):
        fetch(
            lambda request: seen.append(request) or httpx.Response(302, headers={"location": target}),
            lambda host: ["10.0.0.1" if host == "inner.example" else PUBLIC],
        )
    assert len(seen) == requests


def test_a_body_that_trickles_forever_meets_the_deadline():
    async def trickle():
        while True:
            await anyio.sleep(0.01)
            yield b"x"

    with pytest.raises(FetchError, match="no whole answer"):
        fetch(lambda request: httpx.Response(200, content=trickle()), lambda host: [PUBLIC], deadline=0.1)
