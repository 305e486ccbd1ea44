"""aida keeps file-based knowledge true."""

__version__ = "0.1.0"
