"""One request to a checked address, within a deadline and a size limit."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import NamedTuple

import anyio
import httpx
from anyio.from_thread import start_blocking_portal

from aida import __version__
from aida.sources.guard import Guard, proxy_for
from aida.sources.response import BusyError, FetchError, UnreachableError, too_large
from aida.sources.web.compression import unpacked

USER_AGENT = f"aida/{__version__} (documentation curator)"
DEADLINE_SECONDS = 30.0
TransportMaker = Callable[[str | None], httpx.AsyncBaseTransport]


class Reply(NamedTuple):
    status: int
    headers: httpx.Headers
    body: bytes

    @property
    def has_length(self) -> bool:
        return "content-length" in self.headers or "transfer-encoding" in self.headers


def _network_transport(proxy: str | None) -> httpx.AsyncBaseTransport:
    try:
        return httpx.AsyncHTTPTransport(proxy=proxy)
    except ValueError as error:
        raise UnreachableError(f"the environment's proxy is no http, https or socks5 address ({error})") from None


class Connections:
    """httpx times each read, not the whole request, so requests run on an event loop that can cancel them."""

    def __init__(
        self, guard: Guard, make_transport: TransportMaker = _network_transport, deadline: float = DEADLINE_SECONDS
    ) -> None:
        self.guard = guard
        self._make_transport = make_transport
        self._deadline = deadline
        # One pool per name: a connection whose certificate was checked for one host must not serve another.
        self._transports: dict[str, httpx.AsyncBaseTransport] = {}
        self._stack = ExitStack()
        self._portal = self._stack.enter_context(start_blocking_portal())

    def close(self) -> None:
        for transport in self._transports.values():
            self._portal.call(transport.aclose)
        self._portal.call(self._portal.stop, True)
        self._stack.close()

    def request(self, url: str, headers: dict[str, str], limit: int) -> Reply:
        addresses = self.guard.addresses(url)
        try:
            reply = self._portal.call(self._within_deadline, httpx.URL(url), addresses, headers, limit)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            raise UnreachableError(
                f"cannot connect to {httpx.URL(url).netloc.decode()} ({error or 'timed out'})"
            ) from None
        except TimeoutError:
            raise UnreachableError(f"no whole answer came within {self._deadline:g} s") from None
        except httpx.TransportError as error:
            raise BusyError(f"the connection broke ({error or type(error).__name__})") from None
        except (httpx.InvalidURL, UnicodeError) as error:
            raise FetchError("fetch-error", f"the address is not valid ({error})") from None
        return reply._replace(body=unpacked(reply.body, reply.headers.get("content-encoding", "").lower(), limit))

    async def _within_deadline(
        self, url: httpx.URL, addresses: list[str], headers: dict[str, str], limit: int
    ) -> Reply:
        with anyio.fail_after(self._deadline):
            for address in addresses[:-1]:
                try:
                    return await self._exchange(url, address, headers, limit)
                except (httpx.ConnectError, httpx.ConnectTimeout):
                    continue
            return await self._exchange(url, addresses[-1], headers, limit)

    async def _exchange(self, url: httpx.URL, address: str, headers: dict[str, str], limit: int) -> Reply:
        proxy, name = proxy_for(url.scheme, url.host, address), url.netloc.decode()
        if name not in self._transports:
            self._transports[name] = self._make_transport(proxy)
        request = httpx.Request(
            "GET",
            url if proxy else url.copy_with(host=address),
            headers={"Host": name, "User-Agent": USER_AGENT, "Accept-Encoding": "gzip, deflate", **headers},
            extensions={"sni_hostname": url.raw_host.decode(), "timeout": httpx.Timeout(None, connect=10).as_dict()},
        )
        response = await self._transports[name].handle_async_request(request)
        try:
            body = bytearray()
            if 200 <= response.status_code < 300:
                assert isinstance(response.stream, httpx.AsyncByteStream)
                async for chunk in response.stream:
                    body += chunk
                    if len(body) > limit:
                        raise too_large(limit)
            return Reply(response.status_code, response.headers, bytes(body))
        finally:
            await response.aclose()


def is_cut_off(reply: Reply) -> bool:
    """HTML may leave out its last end tags, but not those of the elements around its text."""
    body = b"" if reply.has_length or "html" not in reply.headers.get("content-type", "") else reply.body.lower()
    if b"</html" in body[-4096:] or b"</body" in body[-4096:]:
        return False
    tags = (b"div", b"main", b"article", b"section", b"pre", b"table", b"title")
    return body.rfind(b"<") > body.rfind(b">") or any(body.count(b"<" + tag) > body.count(b"</" + tag) for tag in tags)
