"""The names of what a person may choose for a document's look. The command line lists them, so this imports nothing."""

THEMES = ("classic", "modern", "academic")
PAPERS = ("a4", "letter")
EXTRAS = ("photo", "address", "born")
"""What a CV shows only on request, as countries differ on it."""
