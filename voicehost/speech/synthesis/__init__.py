"""From lines to samples."""
