"""The rules of `aida kb check`."""
