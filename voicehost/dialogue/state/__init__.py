"""What the parts of one conversation share, each piece with one owner."""
