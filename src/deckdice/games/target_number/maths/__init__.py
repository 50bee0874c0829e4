"""Exact arithmetic under a game's rules, and the terms that steps build."""
