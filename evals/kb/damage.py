"""Seeded ways of breaking the links of a real vault. Each says what every link that it broke was meant to reach."""

import posixpath
import random
import re
import string
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import NamedTuple

from aida.primitives.kb.base import Base
from aida.primitives.kb.opening import Opener
from aida.primitives.kb.resolver import folder_of, name_key, stem_of
from aida.primitives.markdown.fields import values_of
from aida.primitives.markdown.note import Ref

_VICTIMS = 6


class Place(NamedTuple):
    """A link's file, and its position among that file's links. No repair but de-linking changes either."""

    file: str
    position: int


class Reach(NamedTuple):
    ref: Ref
    target: str | None


def open_vault(root: Path) -> Base:
    return Opener(root, date(2027, 1, 4), None).open()


def links_of(base: Base) -> dict[Place, Reach]:
    return {
        Place(file, position): Reach(ref, found[0] if found else None)
        for file, links in base.links.items()
        for position, (ref, found) in enumerate(links)
    }


@dataclass
class Vandal:
    """Each method returns the new path of every note that it moved, or None for one that it deleted."""

    base: Base
    chooser: random.Random

    def move(self) -> dict[str, str | None]:
        folders = sorted({folder_of(path) for path in self.base.content} | {"sorted", "sorted/later"})
        return self._relocate(
            lambda path: posixpath.join(
                self.chooser.choice([one for one in folders if one != folder_of(path)]), posixpath.basename(path)
            )
        )

    def rename_in_git(self) -> dict[str, str | None]:
        self._git("init")
        self._commit()
        fates = self._relocate(self._unrelated_name)
        self._commit()
        return fates

    def rename_outside_git(self) -> dict[str, str | None]:
        """A note whose title or alias does not say its old name is given that as an alias."""
        fates = self._relocate(self._unrelated_name)
        for old, new in fates.items():
            note, file = self.base.notes[old], self.base.root / str(new)
            names = [note.title, *values_of(note.fields, "aliases")]
            if name_key(stem_of(old)) not in map(name_key, names):
                file.write_bytes(_with_alias(file.read_bytes(), stem_of(old)))
        return fates

    def delete(self) -> dict[str, str | None]:
        victims = self._victims()
        for path in victims:
            (self.base.root / path).unlink()
        return dict.fromkeys(victims)

    def mistype(self) -> dict[str, str | None]:
        """One letter is dropped, added, changed or swapped, in one link of each of some notes."""
        for path in self.chooser.sample(sorted(self.base.content), 5 * _VICTIMS):
            refs = [
                ref for ref, found in self.base.links[path] if ref.written and found and found[0] in self.base.notes
            ]
            if not refs:
                continue
            ref, data = self.chooser.choice(refs), self.base.read(path)
            name = stem_of(ref.written)
            written = ref.written.replace(name, self._typo(name)) if ref.written.count(name) == 1 else ref.written
            at = data.index(b"](", ref.start) if ref.style == "inline" else ref.start
            rest = data[at:].replace(ref.written.encode(), written.encode(), 1)
            (self.base.root / path).write_bytes(data[:at] + rest)
        return {}

    def _typo(self, name: str) -> str:
        places = [found.start() for found in re.finditer(r"(?<!%)(?<!%\d)[A-Za-z](?=[a-z])", name)]
        if not places:
            return name
        at, letter = self.chooser.choice(places), self.chooser.choice(string.ascii_lowercase)
        first, second = name[at], name[at + 1]
        slip = self.chooser.choice([second, first + letter + second, letter + second, second + first])
        return name[:at] + slip + name[at + 2 :]

    def _victims(self) -> list[str]:
        linked = {
            found[0] for file, links in self.base.links.items() for _, found in links if found[:1] not in ([], [file])
        }
        return self.chooser.sample(sorted(linked & set(self.base.content)), _VICTIMS)

    def _relocate(self, new_path: Callable[[str], str]) -> dict[str, str | None]:
        fates: dict[str, str | None] = {}
        for old in self._victims():
            new = new_path(old)
            if not (self.base.root / new).exists():
                (self.base.root / new).parent.mkdir(parents=True, exist_ok=True)
                (self.base.root / old).rename(self.base.root / new)
                fates[old] = new
        return fates

    def _unrelated_name(self, path: str) -> str:
        return posixpath.join(folder_of(path), f"{self.chooser.randrange(10**11, 10**12)}.md")

    def _commit(self) -> None:
        self._git("add", "--all")
        self._git("-c", "user.name=aida", "-c", "user.email=aida@example.org", "commit", "--no-gpg-sign", "-m", "Edit")

    def _git(self, *arguments: str) -> None:
        subprocess.run(["git", *arguments], cwd=self.base.root, capture_output=True, check=True)


def _with_alias(data: bytes, alias: str) -> bytes:
    field = b'aliases: ["%b"]\n' % alias.encode()
    if not data.startswith(b"---\n"):
        return b"---\n%b---\n%b" % (field, data)
    others = re.sub(rb"(?m)^aliases:.*\n(?: +- .*\n)*", b"", data[4:], count=1)
    return b"---\n" + field + others
