"""Fetching: the guard, limits, retries, the cache, and finding the pages of a site."""
