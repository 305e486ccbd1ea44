"""LangGraph graphs: the work that judges or asks."""
