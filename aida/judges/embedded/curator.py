"""The curation judge that needs no key: MiniLM blended with keywords."""

from collections.abc import Sequence

from aida.judges.curation import PageVerdict, Undecided
from aida.judges.embedded.encoder import Encoder
from aida.primitives.knowledge.brief import Brief
from aida.primitives.knowledge.page import PageFacts
from aida.primitives.progress import Advance, Progress
from aida.primitives.text import slugify

_THRESHOLD = 0.35


class EmbeddedCurator:
    def __init__(self, progress: Progress) -> None:
        self._encoder = Encoder(progress)

    def judge_pages(self, brief: Brief, pages: Sequence[PageFacts], advance: Advance) -> list[PageVerdict | Undecided]:
        topics = [brief.purpose, *filter(None, map(str.strip, brief.purpose.split(",")))]
        vectors = self._encoder.encode([f"{page.title}. {page.sample}" for page in pages], advance)
        verdicts: list[PageVerdict | Undecided] = []
        for page, nearness in zip(pages, vectors @ self._encoder.encode(topics).T, strict=True):
            topic, keep = topics[int(nearness.argmax())], bool(nearness.max() >= _THRESHOLD)
            note = f"{slugify(page.parent_title or topic) or 'reference'}.md" if keep else None
            reason = f"{'It is about' if keep else 'It is far from the nearest topic,'} “{topic}”."
            verdicts.append(PageVerdict(reason, keep, min(1.0, 0.5 + abs(float(nearness.max()) - _THRESHOLD)), note))
        return verdicts
