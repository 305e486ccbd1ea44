"""One commit of a git repository, fetched into the user's cache. Nothing is checked out, so nothing in it runs."""

import os
import re
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock

from aida.primitives.core.cache import cache_folder
from aida.primitives.core.text import digest, one_line, shorten
from aida.sources.guard import Guard, proxy_for
from aida.sources.response import FetchError, UnreachableError, too_large

DEADLINE_SECONDS = 600
_PINS_ADDRESSES_SINCE = (2, 37)
_PLAIN_FILE = re.compile(r"100\d+ blob (\w+) +(\d+)\t(.+)", re.DOTALL)


class Snapshot:
    def __init__(self, repository: str | Path, ref: str, guard: Guard) -> None:
        """A `Path` is a repository on this machine, which the caller has admitted."""
        if not re.fullmatch(r"\w[\w./@+-]*", ref):
            raise FetchError("fetch-error", f"`{ref}` cannot name a branch, tag or commit")
        settings = [] if isinstance(repository, Path) else self._pinned(repository, guard)
        self._protocols = "file" if isinstance(repository, Path) else "http:https"
        self._store = cache_folder() / "git" / digest(str(repository), 24)
        self._store.mkdir(parents=True, exist_ok=True, mode=0o700)
        # With a name of its own, the commit tells the server next time what need not be sent.
        kept = f"refs/aida/{digest(ref, 16)}"
        with FileLock(f"{self._store}.lock"):
            self._git("init", "--quiet", "--bare", "--template=")
            fetch = ["fetch", "--quiet", "--depth=1", "--no-tags", "--no-recurse-submodules"]
            self._git(*settings, *fetch, "--", str(repository), f"+{ref}:{kept}")
            listing = os.fsdecode(self._git("ls-tree", "-r", "-l", "-z", kept))
        entries = filter(None, map(_PLAIN_FILE.fullmatch, listing.split("\0")))
        self.files = {entry[3]: (entry[1], int(entry[2])) for entry in entries}

    def read(self, path: str, limit: int) -> bytes:
        if path not in self.files:
            raise FetchError("source-missing", "there is no such file in the repository", is_gone=True)
        blob, size = self.files[path]
        if size > limit:
            raise too_large(limit)
        return self._git("cat-file", "blob", blob)

    @staticmethod
    def _pinned(url: str, guard: Guard) -> list[str]:
        """Git resolves names and follows redirects by itself, so it is given the checked addresses and no other."""
        addresses = guard.addresses(url)
        if tuple(map(int, re.findall(r"\d+", _run(["version"], {}).decode())[:2])) < _PINS_ADDRESSES_SINCE:
            raise UnreachableError("git 2.37 or later is needed, as older ones cannot be held to a checked address")
        parts = urlsplit(url)
        proxy = proxy_for(parts.scheme, parts.hostname or "", addresses[0])
        settings = ["http.followRedirects=false", f"http.proxy={proxy or ''}"]
        if not proxy and parts.hostname not in addresses:
            listed = ",".join(f"[{address}]" if ":" in address else address for address in addresses)
            port = parts.port or (443 if parts.scheme == "https" else 80)
            settings.append(f"http.curloptResolve={parts.hostname}:{port}:{listed}")
        return [word for setting in settings for word in ("-c", setting)]

    def _git(self, *arguments: str) -> bytes:
        return _run(list(arguments), {"GIT_DIR": str(self._store), "GIT_ALLOW_PROTOCOL": self._protocols})


def _run(arguments: list[str], variables: dict[str, str]) -> bytes:
    # In a git hook, these would point at the user's own repository.
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("GIT_") or name.startswith(("GIT_SSL_", "GIT_CONFIG_", "GIT_EXEC_PATH", "GIT_ASKPASS"))
    }
    try:
        done = subprocess.run(
            ["git", *arguments],
            env=inherited | variables | {"GIT_TERMINAL_PROMPT": "0", "LC_ALL": "C"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=DEADLINE_SECONDS,
            check=False,
        )
    except FileNotFoundError:
        raise UnreachableError("git is not installed; a git root needs it") from None
    except subprocess.TimeoutExpired:
        raise UnreachableError(f"git did not finish within {DEADLINE_SECONDS} s") from None
    if done.returncode:
        said = shorten(one_line(done.stderr.decode(errors="replace")), 300)
        remedy = "it redirects, so give its present address" if re.search(r"error: 30\d", said) else "check url and ref"
        raise UnreachableError(f"git says “{said}”; {remedy}")
    return done.stdout
