"""A fetcher set up by a run's flags and the user's settings."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from aida.primitives.core.options import Options
from aida.primitives.core.settings import load_settings
from aida.sources.files.reader import FileReader
from aida.sources.guard import Guard
from aida.sources.web.connection import Connections
from aida.sources.web.fetcher import Fetcher


@contextmanager
def open_fetcher(root: Path, options: Options) -> Iterator[Fetcher]:
    settings = load_settings(root)
    guard = Guard([*options.allow_hosts, *settings.get("network", "allow_hosts", [])])
    delay = settings.get("network", "delay") if options.delay is None else options.delay
    files = FileReader(root, [*options.allow_paths, *settings.get("network", "allow_paths", [])], guard)
    with closing(Fetcher(Connections(guard), delay, files=files)) as fetcher:
        yield fetcher
