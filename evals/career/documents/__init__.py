"""CVs, tandem sets and intros, measured on invented people and jobs."""
