"""A person's choices for the look of their documents, made ready for rendering."""

from collections.abc import Sequence
from pathlib import Path

from aida.primitives.career.render.looks import THEMES
from aida.primitives.career.writing.cv import CvStyle
from aida.primitives.career.writing.document import Look
from aida.primitives.career.writing.facts import Facts
from aida.primitives.core.errors import FileError

_LETTER_COUNTRIES = ("US", "CA", "MX", "PH")


def cv_style(facts: Facts, root: Path, theme: str | None, paper: str | None, show: Sequence[str]) -> CvStyle:
    person, file, photo = facts.person, facts.record.path(facts.person), None
    values = {"photo": person.image, "address": person.address.get("address"), "born": person.born}
    if missing := next((one for one in show if not values[one]), None):
        field = {"photo": "image", "address": "address: {address: …}"}.get(missing, missing)
        raise FileError(file, None, f"`{field}` is empty or private", f"Fill it in, or leave out --show {missing}.")
    if "photo" in show:
        from aida.primitives.career.render.photo import portrait

        photo = portrait(root, person.image or "", file)
    usual = "letter" if str(person.address.get("countryCode")).upper() in _LETTER_COUNTRIES else "a4"
    return CvStyle(Look(theme or THEMES[0], paper or usual, photo), "address" in show, "born" in show)
