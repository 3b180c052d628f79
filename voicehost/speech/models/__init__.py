"""Fetching and installing models."""
