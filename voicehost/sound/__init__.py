"""Devices, routing by audience, mixing, echo cancelling and voice activity."""
