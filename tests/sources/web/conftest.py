from contextlib import ExitStack, closing

import pytest

from aida.sources.web.connection import Connections
from aida.sources.web.fetcher import Fetcher
from aida.sources.web.guard import Guard


@pytest.fixture
def slept():
    return []


@pytest.fixture
def new_fetcher(slept):
    with ExitStack() as stack:
        yield lambda delay=0: stack.enter_context(
            closing(Fetcher(Connections(Guard(["127.0.0.1"])), delay, slept.append))
        )
