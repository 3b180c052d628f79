"""Recognisers and voices, each behind one small protocol."""
