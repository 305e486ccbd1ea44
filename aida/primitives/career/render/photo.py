"""A portrait as a CV shows it."""

import io
from pathlib import Path

from PIL import Image, ImageOps

from aida.primitives.core.errors import FileError
from aida.primitives.core.root import inside
from aida.primitives.core.text import MIB, read_limited

_SIZE = (413, 531)  # 35 by 45 mm at 300 dpi
_MOST_BYTES = 30 * MIB


def portrait(root: Path, image: str, profile: str) -> bytes:
    """Upright, cropped and small, and without the camera's notes of time and place."""
    if "://" in image:
        raise FileError(profile, None, "`image` is a web address", "Save the photo in the root, and give its path.")
    data, stream = read_limited(root / inside(root, image), _MOST_BYTES, image), io.BytesIO()
    try:
        upright = ImageOps.exif_transpose(Image.open(io.BytesIO(data), formats=["JPEG", "PNG", "WEBP"]))
        fitted = ImageOps.fit(upright.convert("RGBA"), _SIZE, centering=(0.5, 0.3))
    except (OSError, ValueError, Image.DecompressionBombError):
        raise FileError(image, None, "it cannot be read as a photo", "Save it as JPEG, PNG or WebP.") from None
    paper = Image.new("RGB", _SIZE, "white")
    paper.paste(fitted, mask=fitted)
    paper.save(stream, "JPEG", quality=90)
    return stream.getvalue()
