"""Reading Markdown notes."""
