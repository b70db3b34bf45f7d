"""What is in a knowledge base."""
