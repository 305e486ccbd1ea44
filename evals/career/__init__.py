"""Measuring the career record."""
