"""What a whole sentence means: by template, then by rule, then by likeness to examples."""
