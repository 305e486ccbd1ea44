"""What a dream asks, and the change that each answer stands for."""
