"""Measurements of `aida kb`."""
