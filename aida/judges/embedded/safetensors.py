"""Arrays from a safetensors file, one at a time, so that a large model is never in memory whole."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

_TYPES = {"F16": "<f2", "F32": "<f4"}
_LONGEST_HEADER = 1 << 24


class Tensors:
    """Raises ValueError or KeyError for a file that is cut off, or holds something else."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            length = int.from_bytes(file.read(8), "little")
            if length > _LONGEST_HEADER:
                raise ValueError("it is no safetensors file")
            self._entries = json.loads(file.read(length))
        self._start = 8 + length

    def __contains__(self, name: str) -> bool:
        return name in self._entries

    def stored(self, name: str) -> NDArray[np.floating]:
        """In the precision of the file."""
        entry = self._entries[name]
        count, offset = int(np.prod(entry["shape"])), self._start + entry["data_offsets"][0]
        return np.fromfile(self._path, _TYPES[entry["dtype"]], count, offset=offset).reshape(entry["shape"])

    def mapped(self, name: str) -> NDArray[np.floating]:
        """As `stored`, but only the rows that are used are read."""
        entry = self._entries[name]
        offset = self._start + entry["data_offsets"][0]
        return np.asarray(np.memmap(self._path, _TYPES[entry["dtype"]], "r", offset, tuple(entry["shape"])))

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        return self.stored(name).astype(np.float32, copy=False)
