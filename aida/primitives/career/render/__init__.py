"""A document as Markdown, PDF or DOCX."""
