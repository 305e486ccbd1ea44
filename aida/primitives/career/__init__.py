"""The career record, and the documents written from it."""
