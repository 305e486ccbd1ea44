"""A fetcher set up by a run's flags and the user's settings."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from aida.primitives.core.options import Options
from aida.primitives.core.settings import load_settings
from aida.sources.web.connection import Connections
from aida.sources.web.fetcher import Fetcher
from aida.sources.web.guard import Guard


@contextmanager
def open_fetcher(root: Path, options: Options) -> Iterator[Fetcher]:
    settings = load_settings(root)
    guard = Guard([*options.allow_hosts, *settings.get("network", "allow_hosts", [])])
    delay = settings.get("network", "delay") if options.delay is None else options.delay
    with closing(Fetcher(Connections(guard), delay)) as fetcher:
        yield fetcher
