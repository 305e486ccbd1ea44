"""Composing CVs, tandem applications and intros from the record, with the source of every line."""
