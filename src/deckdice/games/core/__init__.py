"""What every game builds on. It knows no one game."""
