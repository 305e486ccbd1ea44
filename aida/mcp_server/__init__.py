"""The MCP front end: the same operations as the command line, over stdio."""
