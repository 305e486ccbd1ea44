"""No test here opens a socket: the resolver and git itself are fakes."""

import pytest

from aida.sources.files import git
from aida.sources.guard import Guard, RefusedError
from aida.sources.response import FetchError

URL = "https://git.example/kiln.git"


@pytest.fixture
def calls(monkeypatch):
    made = []
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(git, "_run", lambda *call: made.append(call) or b"git version 2.40.0")
    return made


def test_a_private_host_is_refused_before_git_runs(calls):
    with pytest.raises(RefusedError, match=r"--allow-host git\.example"):
        git.Snapshot(URL, "main", Guard((), lambda host: ["10.0.0.5"]))
    assert calls == []


def test_git_is_held_to_the_checked_address(calls):
    git.Snapshot(URL, "main", Guard((), lambda host: ["93.184.215.14"]))
    arguments, variables = next(call for call in calls if "fetch" in call[0])
    assert {"http.curloptResolve=git.example:443:93.184.215.14", "http.followRedirects=false"} <= set(arguments)
    assert variables["GIT_ALLOW_PROTOCOL"] == "http:https"


@pytest.mark.parametrize("ref", ["--all", "a:b", "a b", "*"])
def test_a_ref_is_only_a_name(calls, ref):
    with pytest.raises(FetchError, match="cannot name a branch"):
        git.Snapshot(URL, ref, Guard((), lambda host: ["93.184.215.14"]))
    assert calls == []
