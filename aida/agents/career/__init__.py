"""The graphs of `aida career`."""
