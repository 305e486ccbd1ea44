"""The meaning of the notes' passages, as vectors. This layer stores and compares them; a caller makes them."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from aida.primitives.knowledge.search.index import SearchIndex

if TYPE_CHECKING:
    from numpy import float32
    from numpy.typing import NDArray

_SCALE = 254  # no part of a sentence's unit vector exceeds a half


def without_vector(index: SearchIndex) -> dict[int, str]:
    """The text to encode for each passage of a note that has no vector yet."""
    rows = index.database.execute(
        "SELECT passages.id, title, heading, text FROM pages JOIN passages ON page = pages.id"
        " WHERE file NOT NULL AND passages.id NOT IN (SELECT passage FROM vectors)"
    )
    return {passage: f"{heading or title}. {text}" for passage, title, heading, text in rows}


def add_vectors(index: SearchIndex, encode: Callable[[Sequence[str]], "NDArray[float32]"]) -> None:
    """The index is not locked while the model works, so a passage may have been replaced by then."""
    texts = list(dict.fromkeys(without_vector(index).values()))
    by_text = dict(zip(texts, (encode(texts) * _SCALE).round().clip(-127, 127).astype("int8"), strict=True))
    with index.writing():
        rows = [(one, by_text[text].tobytes()) for one, text in without_vector(index).items() if text in by_text]
        index.database.executemany("INSERT INTO vectors VALUES (?, ?)", rows)


def has_vectors(index: SearchIndex) -> bool:
    return bool(index.database.execute("SELECT 1 FROM vectors LIMIT 1").fetchone())


def cosines_to(index: SearchIndex, query: bytes) -> dict[int, float]:
    """Of each passage that has a vector, to a unit vector of 32-bit floats."""
    import numpy as np

    rows = index.database.execute("SELECT passage, vector FROM vectors").fetchall()
    wanted = np.frombuffer(query, np.float32)
    cosines = np.frombuffer(b"".join(vector for _, vector in rows), np.int8).reshape(-1, len(wanted)) @ wanted / _SCALE
    return dict(zip((passage for passage, _ in rows), cosines.tolist(), strict=True))
