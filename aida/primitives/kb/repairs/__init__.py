"""Changes that mend a knowledge base. Each is a value; nothing here writes."""
