"""What a release stored can still be read, resumed and undone."""

import json
import socket

import pytest

from tests.release.replay import PROSE, RELEASES, as_much_as, play, unpack

SCRIPTS = [
    pytest.param(archive, steps, id=f"{release.name}-{archive.name.partition('.')[0]}-{name}")
    for release in RELEASES
    for archive in sorted(release.glob("*.tar.xz"))
    for name, steps in json.loads(archive.with_suffix("").with_suffix(".json").read_bytes()).items()
]


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    """The stored addresses name ports that were free once, and may be anyone's now."""
    tried = []

    def refuse(self, address):
        tried.append(address)
        raise ConnectionRefusedError

    monkeypatch.setattr(socket.socket, "connect", refuse)
    monkeypatch.setattr(socket.socket, "connect_ex", refuse)
    yield
    assert tried == []


@pytest.mark.parametrize(("archive", "steps"), SCRIPTS)
def test_each_command_does_what_it_did_in_the_release(space, archive, steps):
    unpack(archive, space.root)
    for step in steps:
        done = play(space, step["command"], step["answers"])
        # With no answers a paused run only shows what it has stored, so there its words count too.
        is_stored = step["command"].startswith("resume") and not step["answers"]
        shown = as_much_as(step["json"], done["json"], set() if is_stored else PROSE)
        assert shown == step["json"], step["command"]
        assert done["written"] == step["written"], step["command"]
        assert done["exit"] == step["exit"], step["command"]


def test_only_added_keys_and_wording_are_let_pass():
    known = {"asked": 1, "questions": [{"id": "q1", "text": "Why?"}]}
    assert (
        as_much_as(known, {"asked": 1, "new": 2, "questions": [{"id": "q1", "text": "How?", "new": 3}]}, PROSE) == known
    )
    for change in (
        {"asked": 2},
        {"questions": []},
        {"questions": [{"id": "q1"}]},
        {"questions": known["questions"] * 2},
    ):
        assert as_much_as(known, known | change, PROSE) != known
