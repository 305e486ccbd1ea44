"""Building a site with its own generator, and following the links of the HTML."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Collection
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import unquote, urljoin, urlsplit

from lxml import etree, html

from evals.suite import DataAbsentError

COMMANDS = {
    "MkDocs": "mkdocs build --quiet --site-dir",
    "Docusaurus": "docusaurus build --no-minify --locale en --out-dir",
    "Jekyll": "jekyll build --quiet --disable-disk-cache --destination",
    "Hugo": "hugo --noBuildLock --destination",
    "Eleventy": "eleventy --quiet --output",
    "VitePress": "vitepress build --outDir",
    "mdBook": "mdbook build --dest-dir",
    "MyST": "sphinx-build --quiet .",
}
MARK = re.compile(r"zq(\d+)z")
_MOST_REDIRECTS = 5
_PAGE_MARK = re.compile(rb"<p>zp\d+z</p>")


class Built(NamedTuple):
    leads_to: dict[int, str | None]
    """For each marked link within the site, the mark, heading ids or name of what it reaches; None if it is dead."""
    other_dead: set[str]
    """The words of the dead links that carry no mark, such as those of menus."""
    unsure: set[int]
    """The marked links that work on some hosts only."""


class BuildError(Exception):
    """The generator failed; the message ends with its own."""


def build(generator: str, root: Path, folder: str, kept: Path) -> Path:
    """The folder of the HTML, which stays in `kept` for as long as the sources and the generator are the same."""
    name, *arguments = COMMANDS[generator].split()
    program = shutil.which(name) or shutil.which(name, path=Path(sys.executable).parent)
    if not program:
        raise DataAbsentError(f"`{name}` is not on the PATH.")
    output = kept.resolve() / _digest(root, f"{COMMANDS[generator]} {program} {Path(program).stat().st_mtime}")
    if output.is_dir():
        return output
    kept.mkdir(parents=True, exist_ok=True)
    environment = os.environ | {"HUGO_REFLINKSERRORLEVEL": "WARNING", "JEKYLL_NO_BUNDLER_REQUIRE": "true"}
    # In a copy, since generators leave files among the sources.
    with TemporaryDirectory(dir=output.parent) as scratch:
        copy = shutil.copytree(root, Path(scratch, "site"), symlinks=True)
        command = [program, *arguments, f"{scratch}/html"]
        done = subprocess.run(command, cwd=copy / folder, env=environment, capture_output=True, text=True, check=False)
        if done.returncode:
            raise BuildError(f"{name} failed: {(done.stdout + done.stderr)[-1500:]}")
        return Path(scratch, "html").rename(output)


def _digest(root: Path, generator: str) -> str:
    digest = sha256(generator.encode())
    for file in sorted(root.rglob("*")):
        if file.is_file() and ".aida" not in file.parts:
            digest.update(bytes(file.relative_to(root)) + sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:20]


def read_built(output: Path, base: str, hosts: Collection[str] = ()) -> Built:
    """A whole URL on one of the `hosts` is followed too."""
    built, redirects = Built({}, set(), set()), _redirects(output)
    for file in sorted(filter(Path.is_file, output.rglob("*.html"))):
        page = base + file.relative_to(output).as_posix()
        tree = _tree(file)
        for link in tree.iter("a", "img") if tree is not None else ():
            if (url := _within(link.get("href" if link.tag == "a" else "src"), hosts)) is None:
                continue
            whole = urlsplit(urljoin(page, url))
            if not f"{whole.path}/".startswith(base):
                continue
            place = output / unquote(whole.path[len(base) :])
            words = link.get("alt") or "".join(map(str, link.itertext()))
            if url.partition("#")[0].endswith("/") and not place.exists() and Path(f"{place}.html").is_file():
                built.unsure.update(map(int, MARK.findall(words)))
                continue  # some hosts serve a.html for a/, and some do not
            for _ in range(_MOST_REDIRECTS):
                to = _refresh(stop) if (stop := _file(place)) else redirects.get(whole.path.rstrip("/"))
                if not to or (to := _within(to, hosts)) is None:
                    break
                whole = urlsplit(urljoin(whole.path, to))._replace(fragment=whole.fragment)
                place = output / unquote(whole.path[len(base) :])
            leaves = not _file(place) and whole.path.rstrip("/") in redirects
            found = "another host" if leaves else _follow(place, unquote(whole.fragment)) if url else None
            if marks := MARK.findall(words):
                # Text that a list or a print page repeats counts as working if it works anywhere.
                built.leads_to[int(marks[-1])] = built.leads_to.get(int(marks[-1])) or found
            elif found is None:
                built.other_dead.add(words.strip())
    return built


def _within(url: str | None, hosts: Collection[str]) -> str | None:
    if url and (own := re.match(r"(?:https?:)?//(?:www\.)?([^/]+)(/.*)", url)) and own[1] in hosts:
        return own[2]
    return None if url is None or re.match(r"[a-zA-Z][\w+.-]*:|//", url) else url


@cache
def _refresh(file: Path) -> str:
    """Where a page that only redirects leads."""
    head = file.read_bytes()[:2000] if file.suffix == ".html" else b""
    found = re.search(rb"""(?i)http-equiv="refresh"[^>]*url='?([^"'>]+)""", head)
    return found[1].decode() if found else ""


@cache
def _file(place: Path) -> Path | None:
    return next((one for one in (place, place / "index.html", Path(f"{place}.html")) if one.is_file()), None)


def _redirects(output: Path) -> dict[str, str]:
    """Those that the site leaves to its host."""
    file = output / "_redirects"
    rules = map(str.split, file.read_text().splitlines()) if file.is_file() else ()
    return {rule[0].rstrip("/"): rule[1] for rule in rules if len(rule) > 1 and "404" not in rule[2:]}


@cache
def _tree(file: Path) -> "etree._Element | None":
    return etree.fromstring(file.read_bytes() or b"<p>", html.HTMLParser(encoding="utf-8"))


@cache
def _ids(file: Path) -> set[str]:
    tree = _tree(file)
    return {one.get(key, "") for one in (tree.iter("*") if tree is not None else ()) for key in ("id", "name")}


@cache
def _follow(place: Path, fragment: str) -> str | None:
    file = _file(place)
    if file is None or file.suffix != ".html":
        return file.name if file else None
    if fragment not in ("", "top") and fragment not in _ids(file) and not _refresh(file):
        return None
    if len(marks := set(_PAGE_MARK.findall(file.read_bytes()))) == 1:
        return f"page {marks.pop()}"
    tree = _tree(file)
    headings = [] if tree is None else [*tree.iter("h2")]
    return "page " + "|".join(one.get("id", "") for one in headings)
