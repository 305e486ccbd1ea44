"""The text of a base in short passages, and the batches of related ones that a language model reads."""
