"""A check's report in the formats that other programs read."""
