"""Reports and documents, as text."""
