"""The career record, and what is chosen and checked from it."""
