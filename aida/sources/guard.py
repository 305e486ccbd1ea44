"""Which addresses aida may connect to. A page or a workspace cannot point it at a private network."""

import ipaddress
import socket
import urllib.request
from collections.abc import Callable, Iterable
from urllib.parse import urlsplit

from aida.sources.response import FetchError, UnreachableError

Resolver = Callable[[str], list[str]]
_WRAPS_IPV4 = (ipaddress.ip_network("64:ff9b::/96"), ipaddress.ip_network("::/96"))


class RefusedError(UnreachableError):
    pass


def system_resolver(host: str) -> list[str]:
    return list(dict.fromkeys(str(entry[4][0]) for entry in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)))


class Guard:
    def __init__(self, allow_hosts: Iterable[str] = (), resolver: Resolver = system_resolver) -> None:
        self._allowed = {_host_and_port(entry) for entry in allow_hosts}
        self._resolver = resolver
        self._resolved: dict[str, list[str]] = {}

    def addresses(self, url: str) -> list[str]:
        """The checked addresses of the URL's host. Connect to these, never to the name again.

        An admitted name that only the proxy can resolve stands for itself.
        """
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise FetchError("fetch-error", f"only http and https are fetched, not {url}")
        host = parts.hostname.rstrip(".")
        port = parts.port or (443 if parts.scheme == "https" else 80)
        is_allowed = bool(self._allowed & {(host, None), (host, port)})
        if host not in self._resolved:
            try:
                self._resolved[host] = [host] if _is_address(host) else self._resolver(host)
            except (OSError, UnicodeError):
                if not _proxy_in_environment(parts.scheme, host):
                    raise UnreachableError(
                        f"the host {host} is not known; check the address and your network"
                    ) from None
                if is_allowed:
                    return [host]
                raise UnreachableError(
                    f"the host {host} is not known here, so aida cannot tell that it is public; "
                    f"if only your proxy resolves names, add --allow-host {host}"
                ) from None
        if not is_allowed and not all(map(_is_public, self._resolved[host])):
            raise RefusedError(f"{host} is a private or loopback host; to admit it, add --allow-host {host}")
        return self._resolved[host]


def proxy_for(scheme: str, host: str, address: str) -> str | None:
    is_loopback = _is_address(address) and ipaddress.ip_address(address).is_loopback
    return None if is_loopback else _proxy_in_environment(scheme, host)


def _proxy_in_environment(scheme: str, host: str) -> str | None:
    proxies = {} if urllib.request.proxy_bypass(host) else urllib.request.getproxies()
    proxy = proxies.get(scheme) or proxies.get("all")
    return proxy if not proxy or "://" in proxy else f"http://{proxy}"


def _host_and_port(entry: str) -> tuple[str, int | None]:
    if _is_address(entry):
        return entry.lower(), None
    try:
        parts = urlsplit(entry if "//" in entry else f"//{entry}")
        return (parts.hostname or "").rstrip("."), parts.port
    except ValueError:
        return entry, None


def _is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


def _is_public(text: str) -> bool:
    address = ipaddress.ip_address(text)
    if isinstance(address, ipaddress.IPv6Address):
        wrapped = any(address in network for network in _WRAPS_IPV4) and ipaddress.IPv4Address(address.packed[-4:])
        if inner := address.ipv4_mapped or address.sixtofour or wrapped:
            return _is_public(str(inner))
        if address.is_site_local:
            return False
    return address.is_global and not (address.is_multicast or address.is_reserved)
