import random
from datetime import date

import pytest

from aida.primitives.kb.opening import Opener
from aida.primitives.kb.passages.cutting import corpus_of
from aida.primitives.kb.passages.index import Index
from aida.primitives.kb.passages.packing import Size, pack
from aida.primitives.kb.passages.passage import terms


@pytest.mark.parametrize("seed", range(40))
def test_every_due_passage_is_packed_within_the_room_and_the_budget(seed):
    chance = random.Random(seed)
    sizes = [Size(chance.randint(1, 90), str(number // 4), 10) for number in range(60)]
    edges = [(chance.randrange(60), chance.randrange(60), chance.random()) for _ in range(chance.randrange(400))]
    due, room = chance.sample(range(60), chance.randint(1, 60)), chance.choice([100, 400, 5000])
    budget = 2 * sum(sizes[one].own for one in due)
    batches = pack(edges, sizes, due, room, budget)
    assert set(due) <= {one for batch in batches for one in batch}
    for batch in batches:
        assert sum(sizes[one].own for one in batch) + 10 * len({sizes[one].file for one in batch}) <= room
    assert sum(sizes[one].own for batch in batches for one in batch) <= budget + 90


@pytest.mark.parametrize(("query", "nearest"), [("备份保留十四天", 1), ("the snapshot of it", 2), ("Größe", 3)])
def test_the_index_goes_by_rare_words_in_any_script(query, nearest):
    texts = [
        "the end of it",
        "备份保留三十天",
        "the snapshots",
        "GRÖSSE of it",
        "办公室在三楼",
        "all of the rest of it",
    ]
    assert Index([*map(terms, texts)]).nearest(terms(query), 3)[0][0] == nearest


def test_a_new_row_in_a_long_table_changes_only_the_passages_next_to_it(space):
    def keys(rows):
        space.write({"a.md": "| Name | Desk |\n|-|-|\n" + "".join(rows)})
        return {passage.key for passage in corpus_of(Opener(space.root, date(2027, 1, 4)).open()).passages}

    rows = [f"| Person number {number} | Desk {number} on the second floor |\n" for number in range(100, 600)]
    before, after = keys(rows), keys([*rows[:9], "| Newcomer | By the door |\n", *rows[9:]])
    assert len(before) > 50
    assert len(after - before) <= 6
