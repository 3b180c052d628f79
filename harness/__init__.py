"""What tests and benchmarks share: stand-ins for a room, a table, players and their phones."""
