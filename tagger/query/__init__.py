"""SQL over the knowledge base and tagged tweets."""
