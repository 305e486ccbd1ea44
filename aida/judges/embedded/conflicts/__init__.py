"""The embedded judge's shallow search: pairs of English sentences that are worded alike."""
