"""The curator, measured through the real pipeline on manuals that are served on loopback."""
