"""One Markdown note: parsing it, and splicing into it."""
