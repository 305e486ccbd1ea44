from datetime import date

from aida.primitives.kb.dream.disputes import Place, flagging
from aida.primitives.kb.opening import Opener


def test_a_flag_about_a_timeline_entry_stands_above_the_timeline(space):
    timeline = "## Timeline\n\n- 2026: It is 39.\n"
    space.write({"a.md": f"Truth.\n\n{timeline}", "b.md": "It is 49."})
    places = [Place("a.md", "It is 39.", 5, 1), Place("b.md", "It is 49.", 1, 2)]
    change = flagging(Opener(space.root, date(2027, 1, 4)).open(), places)
    flagged = change.edits[0].after.decode()
    assert flagged.startswith("Truth.\n\n> [!contradiction]\n")
    assert flagged.endswith(f"resolve it.\n\n{timeline}")
