from contextlib import ExitStack, closing

import pytest

from aida.sources.guard import Guard
from aida.sources.web.connection import Connections
from aida.sources.web.fetcher import Fetcher


@pytest.fixture
def slept():
    return []


@pytest.fixture
def new_fetcher(slept):
    with ExitStack() as stack:
        yield lambda delay=0: stack.enter_context(
            closing(Fetcher(Connections(Guard(["127.0.0.1"])), delay, slept.append))
        )
