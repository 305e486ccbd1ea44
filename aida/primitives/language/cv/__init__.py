"""The languages that documents are written in: one module each, named by its ISO 639 code."""
