"""Rooms on an event loop: loading, storing, waking devices, and work that falls due."""
