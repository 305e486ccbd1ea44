"""Text, errors, dates, YAML, settings and caches. It imports no other part of aida."""
