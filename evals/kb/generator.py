"""Seeded vaults of any size: frontmatter, about 2 KB and four links a note."""

import itertools
import random
from datetime import date, timedelta
from pathlib import Path

_SYLLABLES = [start + vowel + end for start in "bcdfghklmnprstvw" for vowel in "aeiou" for end in ("", "n", "r", "l")]
_SMALL_WORDS = ["the", "of", "and", "to", "in", "is", "for", "with", "on", "that", "we", "as", "by", "from"]


class VaultGenerator:
    def __init__(self, notes: int, seed: int = 1) -> None:
        self._random = random.Random(seed)
        coined = ("".join(self._random.choices(_SYLLABLES, k=self._random.choice((2, 2, 3)))) for _ in range(9000))
        self._words = [*_SMALL_WORDS, *dict.fromkeys(coined)]
        # Word frequencies fall off as they do in prose, which is what makes finding duplicates hard.
        self._weights = list(itertools.accumulate(1 / (rank + 2) for rank in range(len(self._words))))
        titles: dict[str, None] = {}
        while len(titles) < notes:
            titles[" ".join(self._random.sample(self._words[200:], 2)).title()] = None
        self.titles = list(titles)
        self.paths = [
            f"area-{n % 10}/topic-{n % max(10, notes // 50)}/{title}.md" for n, title in enumerate(self.titles)
        ]

    def write(self, root: Path, dead_share: float = 0.005) -> None:
        for path, title in zip(self.paths, self.titles, strict=True):
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_bytes(self._note(title, dead_share).encode())

    def _sentence(self, insert: str = "") -> str:
        words = self._random.choices(self._words, cum_weights=self._weights, k=self._random.randint(9, 16))
        words[4:4] = [insert] if insert else []
        text = " ".join(words)
        return f"{text[0].upper()}{text[1:]}."

    def _link(self, style: int, dead_share: float) -> str:
        index = self._random.randrange(len(self.paths))
        lost = " Lost" * (self._random.random() < dead_share)
        title, path = self.titles[index] + lost, self.paths[index].replace(".md", f"{lost}.md").replace(" ", "%20")
        return (f"[[{title}]]", f"[[{title}|see this]]", f"[[{title}#Details]]", f"[that note](../../{path})")[style]

    def _note(self, title: str, dead_share: float) -> str:
        links = [self._link(style, dead_share) for style in range(4)]
        day = date(2024, 1, 1) + timedelta(self._random.randrange(900))
        tags = ", ".join(self._random.sample(self._words[100:300], 2))
        mention = self._random.choice(self.titles) if self._random.random() < 0.2 else ""
        blocks = [
            f"---\ntitle: {title}\ncreated: {day}\ntags: [{tags}]\nstatus: active\n---",
            f"# {title}",
            " ".join(self._sentence(insert) for insert in (links[0], "", mention, "**important**", "")),
            "## Details",
            " ".join(self._sentence(insert) for insert in ("", links[1], "", "", links[2], "")),
            "\n".join(f"- {self._sentence(insert)}" for insert in ("", "`some code`", "")),
            "## Next",
            " ".join(self._sentence(insert) for insert in ("", links[3], "", "", "")),
        ]
        if self._random.random() < 0.2:
            blocks.append(f"```sh\n[[ -f {self._random.choice(self._words)} ]] && echo found\n```")
        return "\n\n".join(blocks) + "\n"
