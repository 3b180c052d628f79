"""Hears any word by its pronunciation."""
