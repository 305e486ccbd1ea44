from collections import Counter

import numpy as np

from aida.judges.embedded.neighbour_smoothing import Precedents, naming_page
from aida.judges.embedded.reading import Reading
from aida.primitives.knowledge.brief import EarlierVerdict
from aida.primitives.knowledge.page import PageFacts
from aida.primitives.language.keywords import keywords

SITE = "https://docs.example.org"
READING = Reading(
    PageFacts(f"{SITE}/tape-backup-setup", "", ""), False, np.zeros(1), frozenset(), frozenset(), Counter()
)


def test_only_a_persons_verdict_on_a_like_page_is_a_precedent():
    like = EarlierVerdict(f"{SITE}/tape-backups", in_use=False, by_person=True, reason="We have no tapes.")
    assert Precedents([like]).nearest(READING) == like
    assert Precedents([like._replace(by_person=False)]).nearest(READING) is None
    assert Precedents([like._replace(url=f"{SITE}/pricing")]).nearest(READING) is None
    assert Precedents([like, like._replace(url=f"{SITE}/backup-setup", in_use=True)]).nearest(READING) is None


def test_a_page_is_named_by_its_whole_title_but_not_by_a_lone_word():
    def reading(title, text=""):
        return Reading(
            PageFacts(SITE, title, text), False, np.zeros(1), frozenset(), frozenset(), Counter(keywords(text))
        )

    guide = reading("Dumps", "As an overview: run lark_dump on a hot standby, or else lark_restore_all.")
    titles = ["lark_dump", "7.4. Hot Standby", "lark_restore", "Overview", ""]
    assert [naming_page(reading(title), [guide]) is guide for title in titles] == [True, True, False, False, False]
