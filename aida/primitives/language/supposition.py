"""The English words after which a thing is named without the claim that it exists."""

import re

_EXAMPLE = r"e\.g\b|examples?|such as|like|for instance"
_CONDITION = r"if|unless|optional(?:ly)?|would|could|might"
_TO_BE_MADE = r"new|creat(?:e|es|ing)|add|generat(?:e|es|ed)|writes?|saves?|outputs?"
_GONE = r"old|former(?:ly)?|previously|removed|deleted|renamed|moved|legacy"
SUPPOSITION = re.compile(rf"\b(?:{_EXAMPLE}|{_CONDITION}|{_TO_BE_MADE}|{_GONE})\b", re.IGNORECASE)
