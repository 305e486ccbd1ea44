"""Git commands in a test's root."""

import os
import subprocess


def git(root, *arguments, day="2020-01-01"):
    moment = f"{day}T12:00:00+00:00"
    identity = ("-c", "user.name=Ada", "-c", "user.email=ada@example.com", "-c", "commit.gpgsign=false")
    environment = os.environ | {"GIT_AUTHOR_DATE": moment, "GIT_COMMITTER_DATE": moment}
    subprocess.run(["git", *identity, *arguments], cwd=root, env=environment, check=True, capture_output=True)


def commit(root, day="2020-01-01"):
    git(root, "init")
    git(root, "add", "-A")
    git(root, "commit", "-m", "Edit", day=day)
