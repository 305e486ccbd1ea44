"""Judges that ask a language model over HTTP."""
