"""Measurements of aida on real data: `make eval` and `make bench`."""
