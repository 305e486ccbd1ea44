"""Published sites. Each generator is a module of `generators/`, imported only once its configuration is found."""

import os
import re
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from aida.primitives.core.plugins import subclasses_in
from aida.primitives.kb.listing import Listing

if TYPE_CHECKING:
    from aida.primitives.kb.sites.site import Site

_SCRIPT = r"\.[cm]?[jt]s"
CONFIGURATIONS = {
    "mkdocs": r"(?:mkdocs|properdocs)(?:[.-][\w.-]+)?\.ya?ml|zensical\.toml",
    "docusaurus": rf"docusaurus\.config{_SCRIPT}",
    "vitepress": r"\.vitepress",
    "eleventy": rf"\.eleventy\.c?js|eleventy\.config{_SCRIPT}",
    "mdbook": r"book\.toml",
    "myst": r"conf\.py|_toc\.yml|myst\.yml",
    "hugo": r"(?:hugo|config)\.(?:toml|ya?ml|json)",
    "jekyll": r"_config\.ya?ml",
    "unknown": rf"(?:astro|next|nuxt|svelte|quartz|rspress|vocs|observablehq|gridsome)\.config{_SCRIPT}"
    rf"|gatsby-config{_SCRIPT}|\.vuepress|(?:mint|docs|docfx)\.json|(?:_quarto|_pkgdown|retype|_config)\.ya?ml"
    r"|(?:zola|config)\.toml|pelicanconf\.py|siteConfig\.js|_sidebar\.md|config\.rb",
}
"""Module → the names of its generator's configuration. Of two that publish a note, the first has it."""
_ANY = re.compile("|".join(CONFIGURATIONS.values()))
_HIDDEN = (".vitepress", ".vuepress", ".eleventy.js", ".eleventy.cjs")
_MOST_LEVELS_UP = 3


def find_sites(root: Path, listing: Listing) -> "list[Site]":
    """The innermost first."""
    configs = [path for path in (*listing.attachments, *listing.notes) if _ANY.fullmatch(path.rpartition("/")[2])]
    projects = [path.removesuffix("package.json") for path in listing.attachments if path.endswith("package.json")]
    shallow = [f"{folder}/" for folder in listing.folders if "/" not in folder or folder.endswith("/docs")]
    hidden = (folder + name for folder in dict.fromkeys(("", *shallow, *projects)) for name in _HIDDEN)
    configs += [path for path in hidden if os.path.exists(f"{root}/{path}")]
    sites = _sites(root, configs, listing) if configs else []
    above = _configs_above(root)
    if above or any(path.endswith(".mdx") for path in listing.notes):
        from aida.primitives.kb.sites.generators.unknown import sites_without_configuration

        enclosing = [site for folder, names in above for site in _sites(folder, names, Listing())]
        sites += sites_without_configuration(root, listing, sites, enclosing)
    return sites


def all_generators() -> "list[type[Site]]":
    return [_generator(name) for name in CONFIGURATIONS]


def _generator(name: str) -> "type[Site]":
    from aida.primitives.kb.sites.site import Site

    return subclasses_in(import_module(f"{__name__}.generators.{name}"), Site)[0]


def _sites(root: Path, configs: list[str], listing: Listing) -> "list[Site]":
    sites: dict[tuple[str, str], Site] = {}
    for name, pattern in CONFIGURATIONS.items():
        for config in sorted(configs, key=len):
            if re.fullmatch(pattern, config.rpartition("/")[2]) and _generator(name).is_configured_by(root, config):
                folder = _generator(name).folder_for(config)
                is_taken = any(place == folder and name in (other, "unknown", "jekyll") for other, place in sites)
                if not is_taken:
                    sites[name, folder] = _generator(name)(root, config, listing)
    return sorted(sites.values(), key=lambda site: -max(map(len, site.content), default=0))


def _configs_above(root: Path) -> list[tuple[Path, list[str]]]:
    """Up to the top of the repository."""
    found, folder = [], root
    for parent in root.parents[:_MOST_LEVELS_UP]:
        if os.path.exists(folder / ".git") or not os.access(parent, os.R_OK):
            break
        entries = os.listdir(parent)
        beside = [f"{name}/{one}" for name in ("website", "site") if name in entries for one in _names(parent / name)]
        if names := [name for name in (*entries, *beside) if _ANY.fullmatch(name.rpartition("/")[2])]:
            found.append((parent, names))
        folder = parent
    return found


def _names(folder: Path) -> list[str]:
    return next(os.walk(folder), ("", [], list[str]()))[2]
