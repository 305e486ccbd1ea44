"""The graphs of `aida kb`."""
