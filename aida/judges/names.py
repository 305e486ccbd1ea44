"""The values of `--judge`. Listing them imports no back end, so that the command line starts quickly."""

import os

OFFLINE = "embedded"
"""The judge that has no language model, and the default when no other is."""


def remote_names() -> list[str]:
    files = os.listdir(os.path.join(os.path.dirname(__file__), "remote"))
    return sorted(file.removesuffix(".py") for file in files if file.endswith(".py") and not file.startswith("_"))


def judge_names() -> list[str]:
    return sorted([*remote_names(), OFFLINE])
