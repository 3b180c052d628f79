"""Finds people, with their names and ages, in a sentence such as "it's me and Lily, she's four"."""
