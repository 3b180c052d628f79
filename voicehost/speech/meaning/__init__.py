"""The sentence-embedding model."""
