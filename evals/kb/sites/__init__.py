"""Published sites, with the real generator as the oracle."""
