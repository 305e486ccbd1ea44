"""Notes that share most of their text, found by their runs of four words rather than by comparing all pairs."""
