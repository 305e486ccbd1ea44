"""The graphs of `aida knowledge`."""
