"""What an assistant is told about using aida: one folder for each skill, in the Agent Skills format."""
