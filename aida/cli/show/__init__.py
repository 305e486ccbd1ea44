"""Results, worded for a person."""
