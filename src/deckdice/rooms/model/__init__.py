"""What a room is: plain data, and ways to look things up in it."""
