"""Reading a fetched page: its main text, and its Markdown."""
