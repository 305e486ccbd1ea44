"""The English words that deny or set aside what follows."""

import re

NEGATION = re.compile(r"\b(?:no|not|never|none|nobody|nothing|neither|nor|cannot|without)\b|n['’]t\b", re.IGNORECASE)
CONTRAST = re.compile(r"\b(?:unlike|except|other than|instead of|rather than)\b", re.IGNORECASE)
