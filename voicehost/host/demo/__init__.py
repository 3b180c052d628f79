"""The host with synthetic players."""
