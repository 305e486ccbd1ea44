"""What a client is told about each kind of tool."""

from mcp.types import ToolAnnotations

READS = ToolAnnotations(read_only_hint=True, open_world_hint=False)
READS_THE_WEB = ToolAnnotations(read_only_hint=True, open_world_hint=True)
ADDS = ToolAnnotations(read_only_hint=False, destructive_hint=False, open_world_hint=False)
ADDS_FROM_THE_WEB = ToolAnnotations(read_only_hint=False, destructive_hint=False, open_world_hint=True)
# Destructive only ever with the person's own yes.
ASKS = ToolAnnotations(read_only_hint=False, destructive_hint=True, open_world_hint=False)
ASKS_AND_FETCHES = ToolAnnotations(read_only_hint=False, destructive_hint=True, open_world_hint=True)
