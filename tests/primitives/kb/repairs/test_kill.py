import random
import time

import pytest


@pytest.mark.parametrize("seed", range(3))
def test_a_kill_in_a_repair_of_2000_notes_leaves_all_or_nothing(space, seed):
    names = [f"f{number % 20}/n{number}.md" for number in range(2000)]
    space.write(dict.fromkeys(names, "[[gone|kept]]"))
    watched = space.root / random.Random(seed).choice(names)
    process = space.spawn("kb fix --yes")
    # The first seed kills as the journal is written, the others when a random note has just been replaced.
    while process.poll() is None and not (
        watched.read_bytes() == b"kept" if seed else (space.root / ".aida/writing").exists()
    ):
        time.sleep(0.001)
    process.kill()
    process.communicate()
    space.run("kb check", None)
    assert len({space.read(name) for name in names}) == 1
