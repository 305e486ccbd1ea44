import signal

import pytest

from tests.support.agent import decisions, make_agent, write_decisions
from tests.support.terminal import Terminal


def judged(space, site, number):
    make_agent(space, site)
    entry = {"status": "rejected", "decided_by": "llm", "reason": "Off topic."}
    write_decisions(space, [entry | {"url": f"http://x/p{n:02}", "certainty": 1 - n / 100} for n in range(number)])


def test_each_choice_over_several_sittings(space, site):
    judged(space, site, 4)
    questions = space.json("knowledge review keeper", 3)["questions"]
    assert [question["url"][-2:] for question in questions] == ["03", "02", "01", "00"]
    assert "needs `reason`" in space.resume({"q1": "override"}, 2)["error"]
    assert len(space.resume({"q1": {"choice": "override", "reason": "Needed."}, "q2": "Lock"}, 3)["questions"]) == 2
    done = space.resume({"q3": {"choice": "edit", "reason": "Better."}, "q4": "confirm"})
    assert done["counts"] == {"confirmed": 1, "locked": 1, "overridden": 1, "edited": 1, "skipped": 0}
    found = decisions(space)
    assert (
        found["p03"].items() >= {"status": "in-use", "decided_by": "human", "target_file": "knowledge/p03.md"}.items()
    )
    assert (found["p02"]["locked"], found["p01"]["reason"]) == (True, "Better.")
    assert [len(space.json(f"knowledge review keeper {flag}", 3)["questions"]) for flag in ("", "--locked")] == [2, 4]


def test_a_verdict_that_changed_during_the_pause_is_not_flipped(space, site):
    judged(space, site, 1)
    space.json("knowledge review keeper", 3)
    space.run("knowledge promote keeper --url http://x/p00")
    assert space.resume({"q1": {"choice": "override", "reason": "Needed."}}, 1)["outdated"] == ["http://x/p00"]
    assert decisions(space)["p00"]["status"] == "in-use"


def test_the_list_pass_on_a_terminal(space, site):
    judged(space, site, 25)
    terminal = Terminal(space, "knowledge review keeper").expect("Tab as a list").press("\t")
    terminal.type("lock all but 5").expect("Give only numbers")
    terminal.type("lock 1 3-4").type("o 2").expect("Why").type("Needed.")
    terminal.expect("(optional)").type("ops").type("confirm rest").type("")
    assert terminal.expect("21 confirmed, 3 locked, 1 overridden").finish() == 0
    assert decisions(space)["p23"]["informs"] == ["ops.md"]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_no_answer_is_lost_however_the_terminal_ends(space, site, stop):
    judged(space, site, 3)
    terminal = Terminal(space, "knowledge review keeper").expect("1/3").expect(">").type("l").expect("2/3").expect(">")
    terminal.process.send_signal(stop)
    terminal.finish()
    assert len(space.json("resume", 3)["questions"]) == 2
    assert decisions(space)["p02"]["locked"]
