"""Text as people save it: encodings, line ends and names."""

import codecs
import hashlib
import re
import unicodedata
from pathlib import Path

from aida.primitives.core.errors import FileError

MIB = 1024 * 1024
BOM = codecs.BOM_UTF8
_WIDE_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def marked_encoding(data: bytes) -> str | None:
    """The encoding that a byte order mark declares."""
    if data.startswith(BOM):
        return "utf-8-sig"
    return next((name for mark, name in _WIDE_MARKS if data.startswith(mark)), None)


def encoding_of(data: bytes) -> str:
    """By the byte order mark, else UTF-8, else what Windows calls ANSI."""
    if marked := marked_encoding(data):
        return marked
    try:
        data.decode()
    except UnicodeDecodeError:
        # One well-formed UTF-8 letter shows a damaged UTF-8 file, which ANSI would garble in silence.
        return "utf-8" if re.search(rb"[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}", data) else "cp1252"
    return "utf-8"


def decode(data: bytes, file: str) -> str:
    try:
        text = data.decode(encoding_of(data))
    except UnicodeDecodeError as error:
        raise FileError(file, line_at(data, error.start), "this is not UTF-8 text", "Save it as UTF-8.") from None
    if "\0" in text:
        raise FileError(file, None, "this is binary data, not text", "Save it as UTF-8 text.")
    return text


def read_limited(path: Path, limit: int, file: str | None = None) -> bytes:
    """A file's bytes; one that is absent, unreadable or over the limit is refused."""
    file = file or str(path)
    try:
        with path.open("rb") as stream:
            data = stream.read(limit + 1)
    except OSError as error:
        raise FileError(file, None, f"cannot be read ({error.strerror})", "Check the path and its rights.") from None
    if len(data) > limit:
        raise FileError(file, None, f"is over the limit of {limit // MIB} MiB", "Split or shorten it.")
    return data


def line_at(data: bytes, offset: int) -> int:
    """Only LF, CRLF and CR end a line, as in CommonMark."""
    return 1 + data.count(b"\n", 0, offset) + data.count(b"\r", 0, offset) - data.count(b"\r\n", 0, offset)


def without_lone_returns(data: bytes) -> bytes:
    """A line feed for each CR that ends a line alone. Offsets stay the same."""
    return re.sub(rb"\r(?!\n)", b"\n", data) if b"\r" in data else data


def newline_of(data: bytes) -> bytes:
    return b"\r\n" if data.count(b"\r\n") * 2 > data.count(b"\n") else b"\n"


def in_style_of(data: bytes, text: str) -> bytes:
    """New text, with the line ends of the file that it goes into."""
    return text.encode().replace(b"\n", newline_of(data))


def digest(data: bytes | str, length: int = 32) -> str:
    raw = data.encode(errors="surrogatepass") if isinstance(data, str) else data
    return hashlib.sha256(raw).hexdigest()[:length]


def estimate_tokens(text: str) -> int:
    """On the high side for English. It counts bytes, since other scripts take more tokens a character."""
    return round(len(text.encode(errors="replace")) / 3.5)


def one_line(text: str) -> str:
    return " ".join(_CONTROL.sub(" ", text).split())


def printable(text: str) -> str:
    """Without the control characters by which outside text could drive a terminal."""
    return _CONTROL.sub("", text)


def shorten(text: str, limit: int) -> str:
    text = one_line(text)
    return text if len(text) <= limit else text[: limit - 1].rsplit(" ", 1)[0].rstrip(",;:") + "…"


def slugify(text: str, limit: int = 60) -> str:
    """Lower-case ASCII words joined by hyphens; empty when the text has none."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    slug = "-".join(re.findall(r"[a-z0-9]+", bare))
    return slug if len(slug) <= limit else slug[: limit + 1].rsplit("-", 1)[0][:limit]


def escape_markdown(text: str) -> str:
    """One line that renders as the very characters given."""
    return re.sub(r"[\\`*\[\]<|]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|%(?=%)", r"\\\g<0>", one_line(text))


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def appended(data: bytes, block: str) -> bytes:
    """What to add to a file so that the block stands at its end, after a blank line."""
    breaks = data[len(data.rstrip(b"\r\n")) :].count(b"\n")
    return in_style_of(data, "\n" * max(0, 2 - breaks if data.removeprefix(BOM) else 0) + block)
