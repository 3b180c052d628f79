"""Fits the ear, and the weights and thresholds of the verdict, from a folder of recordings."""
