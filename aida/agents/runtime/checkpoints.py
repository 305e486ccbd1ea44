"""A run's LangGraph checkpoints: SQLite, worked on in memory and stored as a new file at each pause.

The journal names the file that counts in the transaction that records the run's writes. So a process that dies
leaves the checkpoint and the user's files at the same point.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import CheckpointTuple
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver

from aida.agents.runtime.upgrade import upgrade_checkpoint
from aida.primitives.changes.run import Run
from aida.primitives.core.errors import FileError
from aida.primitives.core.root import STATE_FOLDER, inside


class _Serializer(JsonPlusSerializer):
    """A file name need not be UTF-8, which msgpack demands. The state is plain JSON, so that can hold it."""

    def dumps_typed(self, obj: Any) -> tuple[str, bytes]:
        try:
            return super().dumps_typed(obj)
        except TypeError:
            return "escaped-json", json.dumps(obj).encode()

    def loads_typed(self, data: tuple[str, bytes]) -> Any:
        return json.loads(data[1]) if data[0] == "escaped-json" else super().loads_typed(data)


class _Saver(SqliteSaver):
    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        if stored := super().get_tuple(config):
            upgrade_checkpoint(stored.checkpoint)
        return stored


class Checkpoints:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        if run.record.commits:
            path = self._path(run.record.commits)
            try:
                path.stat()  # connecting would create it
                with closing(sqlite3.connect(path)) as stored:
                    stored.backup(self._database)
            except (OSError, sqlite3.Error) as error:
                remedy = f"Cancel the run with `aida undo {run.id}`, or run its command again."
                raise FileError(str(path), None, f"the checkpoint cannot be read ({error})", remedy) from None
        self.saver = _Saver(self._database, serde=_Serializer(allowed_msgpack_modules=None))

    def store_next(self) -> None:
        path = self._path(self._run.record.commits + 1)
        # Only the newest checkpoint is ever resumed, and a long review would otherwise grow with every answer.
        for table in ("writes", "checkpoints"):
            self._database.execute(
                f"DELETE FROM {table} WHERE checkpoint_id < (SELECT max(checkpoint_id) FROM checkpoints)"
            )
        self._database.commit()
        try:
            path.parent.mkdir(exist_ok=True)
            path.unlink(missing_ok=True)
            self._database.execute("VACUUM INTO ?", (str(path),))
        except (OSError, sqlite3.Error) as error:
            raise FileError(
                STATE_FOLDER, None, f"the checkpoint cannot be saved ({error})", "Free some space."
            ) from None

    def drop_outdated(self) -> None:
        current = self._path(self._run.record.commits)
        for path in current.parent.glob(f"{self._run.id}.*"):
            if path != current or self._run.record.status != "paused":
                path.unlink(missing_ok=True)

    def close(self) -> None:
        self._database.close()

    def _path(self, commits: int) -> Path:
        root = self._run.root
        return root / inside(root, f"{STATE_FOLDER}/checkpoints/{self._run.id}.{commits}.sqlite")
