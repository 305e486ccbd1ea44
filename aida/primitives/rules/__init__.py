"""The rules of `aida kb check`, the profiles that choose them, and the scores."""
