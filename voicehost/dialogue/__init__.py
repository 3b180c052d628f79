"""The conversation as a state machine, with no device, file or clock."""
