"""What aida knows of human languages."""
